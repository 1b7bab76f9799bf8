//! The classic Goose table and Snail Race.

use parlour_app::Error;
use parlour_games::goose::table::TableRefusal;

use crate::support::*;

#[test]
fn a_goose_table_holds_100_players_with_the_longest_names() {
    let (site, table) = (Site::private(), name("table"));
    let join = |player: &str| site.join_goose_table(&table, &name(player)).done();
    for number in 0..100 {
        join(&format!("{}{number:02}", "𠮷".repeat(30))).unwrap();
    }

    join("Latecomer").fails_with(|error| matches!(error, Error::Table(TableRefusal::Full))).mentions("100");

    assert_eq!(site.goose_table(&table).done().unwrap().players().count(), 100);
}

#[test]
fn the_computer_is_ranked_once_it_has_finished_a_race() {
    let site = Site::private();
    let (ada, computer) = (site.racer("Ada").unwrap(), Name::computer());
    let ranking = || -> Vec<_> {
        let racers = all_pages(1, |page| site.racer_rankings(page).done()).unwrap();
        racers.into_iter().map(|racer| (racer.name, racer.games, racer.won, racer.score)).collect()
    };
    let race = site.new_race(&ada, Some(&computer)).done().unwrap();
    assert_eq!(ranking(), [(ada.clone(), 0, 0, 0)]);

    // With a 5 each time against a 1, Ada wins with her eleventh move.
    for (player, pips) in [(&ada, 5), (&computer, 1)].into_iter().cycle().take(21) {
        site.make_race_move(&race.id, player, die(pips)).done().unwrap();
    }

    assert_eq!(ranking(), [(ada, 1, 1, 600), (computer, 1, 0, 50)]);
}
