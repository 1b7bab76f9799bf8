//! One account cannot spoil the site for the others.

use super::OPENING;
use crate::support::*;

fn table_of(host: &Player) -> Result<Game> {
    host.create(with_seats(Setup { turn_seconds: Some(60), ..public(kalah()) }, [host.seat(), Open]))
}

fn sit_down(guest: &Player, host: &Player) -> Game {
    guest.act(&table_of(host).unwrap(), Join).unwrap()
}

#[test]
fn three_walkouts_of_any_sort_close_the_lobby_and_matchmaking_for_an_hour() {
    let site = Site::public();
    let [host, pest] = site.people();
    pest.act(&sit_down(&pest, &host), Cancel).unwrap();
    host.find_match("kalah").unwrap();
    pest.act(&pest.find_match("kalah").unwrap(), Resign).unwrap();
    let before_pests_second_move = sow_all(&sit_down(&pest, &host), &[&host, &pest], &OPENING[..3]);
    site.wait(MINUTE);
    host.act(&before_pests_second_move, Claim).unwrap();

    let table = table_of(&host).unwrap();
    for attempt in [pest.act(&table, Join), pest.find_match("kalah"), table_of(&pest)] {
        attempt.over_quota(59 * MINUTE).mentions("before your second move");
    }
    start_game(kalah(), &[&host, &pest]);
    host.find_match("kalah").unwrap();
    site.wait(59 * MINUTE);
    pest.act(&table, Join).unwrap();
}

#[test]
fn leaving_a_friend_a_waiting_table_or_a_game_that_is_under_way_is_no_walkout() {
    let [host, guest] = Site::public().people();
    for _ in 0..3 {
        guest.act(&start_game(kalah(), &[&host, &guest]), Cancel).unwrap();
        let waiting = host.create(with_seats(public(goose()), [host.seat(), Open, Open])).unwrap();
        guest.act(&waiting, Join).unwrap();
        guest.act(&waiting, Leave).unwrap();
        host.act(&waiting, Cancel).unwrap();
        guest.act(&sow_all(&sit_down(&guest, &host), &[&host, &guest], &OPENING), Resign).unwrap();
    }

    sit_down(&guest, &host);
}

#[test]
fn nobody_joins_the_whole_lobby_first_and_walks_out_afterwards() {
    let [host, pest] = Site::public().people();
    let games: Vec<_> = (0..10).map(|_| sit_down(&pest, &host)).collect();
    let table = table_of(&host).unwrap();

    pest.act(&table, Join).over_quota(MINUTE).mentions("play in those first");

    sow_all(&games[0], &[&host, &pest], &OPENING);
    pest.act(&table, Join).unwrap();
}

#[test]
fn somebody_who_has_said_no_three_times_is_not_asked_again_that_day() {
    let site = Site::public();
    let [pest, pippo, other] = site.people();
    let finished = pest.beats(&pippo, goose());
    let table = pest.create(with_seats(goose(), [pest.seat(), Open, Open])).unwrap();
    pippo.act(&pest.challenge(&pippo).unwrap(), Decline).unwrap();
    pippo.act(&pest.invite(&table, &pippo).unwrap(), Leave).unwrap();
    pippo.act(&pest.rematch(&finished).unwrap(), Decline).unwrap();

    for attempt in [pest.challenge(&pippo), pest.invite(&table, &pippo), pest.rematch(&finished)] {
        attempt.over_quota(DAY).mentions("turned you down").mentions("24 hours");
    }
    pest.challenge(&other).unwrap();
    pippo.challenge(&pest).unwrap();
    site.wait(DAY);
    pest.challenge(&pippo).unwrap();
}

#[test]
fn a_goose_table_in_play_cannot_be_cleared() {
    let (site, pippo) = (Site::public(), name("Pippo"));
    let [idle, left, won] = ["idle", "left", "won"].map(name);
    for table in [&idle, &left, &won] {
        site.join_goose_table(table, &pippo).done().unwrap();
    }
    let clear = |table: &Name| site.clear_goose_table(table).done();
    site.roll_at_goose_table(&left, &pippo, Some([die(1); 2])).done().unwrap();
    site.wait(HOUR - 1);
    site.join_goose_table(&left, &name("Pluto")).done().unwrap();
    while site.roll_at_goose_table(&won, &pippo, None).done().is_ok() {}

    clear(&left).wrong_status().mentions("within the hour");

    clear(&idle).unwrap();
    clear(&won).unwrap();
    site.wait(1);
    clear(&left).unwrap();
}
