//! A result that took no effort gains nothing.

use parlour_app::RankingRequest;
use parlour_app::ports::RankBy;
use parlour_domain::NotCounted::{Repeated, TooShort, WeakBot};

use super::OPENING;
use crate::support::*;

#[test]
fn resignations_win_nothing_until_both_players_have_moved_twice() {
    let site = Site::public();
    let [pippo, puppet] = site.people();
    let reason_after = |moves: usize| {
        let game = start_game(rated(kalah()), &[&pippo, &puppet]);
        let game = sow_all(&game, &[&pippo, &puppet], &OPENING[..moves]);
        puppet.act(&game, Resign).unwrap().why_not_counted()
    };

    for moves in 0..OPENING.len() {
        assert_eq!(reason_after(moves), Some(TooShort));
    }
    assert_eq!([pippo.tally("kalah"), puppet.tally("kalah")], [[0; 3]; 2]);
    let by_wins =
        RankingRequest { kind: kalah().kind, by: RankBy::Wins, among_friends_of: None, around: None };
    assert!(all_pages(50, |page| site.rankings(&by_wins, page).done()).unwrap().is_empty());
    let listed: Vec<_> = pippo.games(PlayerGames::Finished).iter().map(Game::why_not_counted).collect();
    assert_eq!(listed, [Some(TooShort); 4]);

    assert_eq!(reason_after(OPENING.len()), None);
    assert_eq!([pippo.tally("kalah"), puppet.tally("kalah")], [[1, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_sole_players_game_counts_after_two_rolls_against_hard_bots_alone() {
    let pippo = Site::public().person("Pippo");
    let reason_after = |rolls: usize, bots: &[Level]| {
        let seats = [pippo.seat()].into_iter().chain(bots.iter().copied().map(Bot));
        let game = pippo.create(with_seats(goose(), seats)).unwrap();
        let game = (0..rolls).fold(game, |game, _| pippo.step(&game).unwrap());
        pippo.act(&game, Resign).unwrap().why_not_counted()
    };

    assert_eq!(reason_after(2, &[Level::Medium]), Some(WeakBot));
    assert_eq!(reason_after(2, &[Level::Hard, Level::Easy]), Some(WeakBot));
    assert_eq!(reason_after(1, &[Level::Hard]), Some(TooShort));
    assert_eq!(pippo.tally("goose"), [0; 3]);

    assert_eq!(reason_after(2, &[Level::Hard]), None);
    assert_eq!(pippo.tally("goose"), [1, 0, 0]);
}

#[test]
fn a_game_keeps_the_rules_that_the_site_had_when_it_was_created() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let [public_pippo, public_pluto] =
        [&pippo, &pluto].map(|player| player.through(&site.reached_from("192.0.2.1")));

    let earlier = start_game(kalah(), &[&pippo, &pluto]);
    assert!(public_pluto.act(&earlier, Resign).unwrap().counts());

    public_pippo.rematch(&earlier).unwrap();
    let strict = public_pluto.rematch(&earlier).unwrap();
    assert_eq!(pluto.act(&strict, Resign).unwrap().why_not_counted(), Some(TooShort));

    pippo.rematch(&strict).unwrap();
    let later = pluto.rematch(&strict).unwrap();
    assert!(pluto.act(&later, Resign).unwrap().counts());

    assert_eq!(pippo.tally("kalah"), [2, 2, 0]);
}

#[test]
fn two_players_have_three_conceded_games_a_day_that_count() {
    let site = Site::public();
    let [farmer, spare, other] = site.people();
    let concede = |loser: &Player, winner: &Player| {
        let game = start_game(rated(kalah()), &[winner, loser]);
        loser.act(&sow_all(&game, &[winner, loser], &OPENING), Resign).unwrap().why_not_counted()
    };
    assert_eq!([concede(&spare, &farmer), concede(&farmer, &spare), concede(&spare, &farmer)], [None; 3]);
    let standing = farmer.standing("kalah");

    assert_eq!(concede(&spare, &farmer), Some(Repeated));

    assert_eq!(farmer.standing("kalah"), standing);
    let listed: Vec<_> =
        farmer.games(PlayerGames::Finished).iter().filter_map(Game::why_not_counted).collect();
    assert_eq!(json!(listed), json!(["repeated"]));
    assert_eq!(concede(&other, &farmer), None);
    let mut played_out = start_game(kalah(), &[&farmer, &spare]);
    while played_out.is_active() {
        played_out = to_act(&played_out, &[&farmer, &spare]).step(&played_out).unwrap();
    }
    assert!(played_out.counts());
    site.wait(DAY);
    assert_eq!(concede(&spare, &farmer), None);
}

#[test]
fn a_win_by_the_rules_counts_however_soon_it_comes() {
    let [pippo, pluto] = Site::public().with_dice(&[[4, 5], [1, 1], [5, 5]]).people();
    let setup = Setup { order: Some(Order::Given), ..game_of("goose_traditional") };
    let mut game = start_game(setup, &[&pippo, &pluto]);

    for _ in 0..3 {
        game = to_act(&game, &[&pippo, &pluto]).step(&game).unwrap();
    }

    assert_eq!((game.status(), game.why_not_counted()), (Status::Finished, None));
    assert_eq!(pippo.tally("goose_traditional"), [1, 1, 0]);
}
