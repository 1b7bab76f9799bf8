//! Turn clocks, pauses and claims.

use parlour_domain::{Outcome, Places};

use crate::support::*;

/// A minute a turn, in the given order.
fn timed(setup: Setup, players: &[&Player]) -> Game {
    start_game(Setup { turn_seconds: Some(60), order: Some(Order::Given), ..setup }, players)
}

#[track_caller]
fn assert_time_left(site: &Site, game: &Game, seconds: i64) {
    assert_eq!(game.deadline_of(game.turn().unwrap().seat), Some(site.in_seconds(seconds)));
}

#[test]
fn the_clock_starts_with_the_game_and_again_with_each_turn() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let setup = Setup { turn_seconds: Some(60), ..kalah() };
    let game = pippo.create(with_seats(setup, [pippo.seat(), pluto.seat()])).unwrap();

    site.wait(10 * MINUTE);
    assert_time_left(&site, &pluto.act(&game, Join).unwrap(), MINUTE);

    site.wait(40);
    assert_time_left(&site, &site.read(&game), 20);
    assert_time_left(&site, &pippo.sow(&game, 2).unwrap(), MINUTE);
}

#[test]
fn a_roll_restarts_the_clock_but_mortgaging_does_not() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(monopoly_with_a_street(), &[&pippo, &pluto]);
    let stall = |action: &str| pippo.play(&game, json!({"type": action, "square": 1})).unwrap();

    site.wait(50);
    assert_time_left(&site, &stall("mortgage"), 10);
    assert_time_left(&site, &pippo.roll(&game, [4, 6]).unwrap(), MINUTE);
    site.wait(50);
    assert_time_left(&site, &stall("redeem"), 10);
    site.wait(11);
    stall("mortgage");

    let places = Places::by([0, 1]);
    let pluto_wins =
        Outcome::new(places.clone(), parlour_domain::Outcomes::following(&places), EndReason::Timeout);
    assert_eq!(pluto.act(&game, Claim).unwrap().outcome(), Some(&pluto_wins));
}

#[test]
fn the_clock_restarts_for_a_seat_that_must_answer_an_offer() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let position = json!({"players": [{"square": 10, "jailTurns": 0}, {"jailCards": 1}]});
    let game = timed(Setup { position: Some(position), ..game_of("monopoly") }, &[&pippo, &pluto]);

    site.wait(59);
    let offered = pippo.play(&game, json!({"type": "offer", "seat": 1, "price": 5})).unwrap();

    assert_time_left(&site, &offered, MINUTE);
}

#[test]
fn a_pause_keeps_the_time_that_was_left() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(kalah(), &[&pippo, &pluto]);

    site.wait(45);
    pippo.act(&game, Pause).unwrap();
    site.wait(30 * MINUTE);
    pluto.act(&game, Claim).wrong_status();

    assert_time_left(&site, &pippo.act(&game, Resume).unwrap(), 15);
}

#[test]
fn a_rated_game_cannot_be_paused() {
    let [pippo, pluto] = Site::private().people();

    pippo.act(&start_game(rated(kalah()), &[&pippo, &pluto]), Pause).forbidden();
}

#[test]
fn a_late_player_cannot_pause() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(kalah(), &[&pippo, &pluto]);

    site.wait(MINUTE + 1);

    pippo.act(&game, Pause).wrong_status();
}

#[test]
fn anothers_pause_gives_a_late_player_no_new_time() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = sow_all(&timed(kalah(), &[&pippo, &pluto]), &[&pippo, &pluto], &[5, 5, 4]);

    site.wait(MINUTE + 10);
    pippo.act(&game, Pause).unwrap();
    pluto.act(&game, Resume).unwrap();
    site.wait(1);

    assert_eq!(pippo.act(&game, Claim).unwrap().outcome().unwrap().reason, EndReason::Timeout);
}

#[test]
fn a_game_without_a_clock_cannot_be_claimed() {
    let site = Site::private();
    let pippo = site.person("Pippo");
    let game = pippo.create(goose()).unwrap();

    site.wait(30 * MINUTE);

    pippo.act(&game, Claim).too_early();
}

#[test]
fn anothers_resignation_does_not_restart_the_clock() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let game = timed(goose(), &[&pippo, &pluto, &minnie]);

    site.wait(45);

    assert_time_left(&site, &minnie.act(&game, Resign).unwrap(), 15);
}

#[test]
fn a_claim_before_anyone_has_moved_cancels_the_game() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(goose(), &[&pippo, &pluto]);

    site.wait(MINUTE + 1);

    assert_eq!(pluto.act(&game, Claim).unwrap().status(), Status::Cancelled);
    assert_eq!(pluto.tally("goose"), [0, 0, 0]);
}

#[test]
fn until_a_claim_a_late_move_still_counts() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(goose(), &[&pippo, &pluto]);

    site.wait(30 * MINUTE);

    assert_time_left(&site, &pippo.step(&game).unwrap(), MINUTE);
    pippo.act(&game, Claim).too_early();
}

#[test]
fn a_bot_takes_over_from_a_late_player_so_that_the_table_plays_on() {
    let site = Site::private();
    let [pippo, pluto, minnie] = site.people();
    let game = pippo.step(&timed(goose(), &[&pippo, &pluto, &minnie])).unwrap();

    site.wait(MINUTE + 1);
    let game = pippo.act(&game, Claim).unwrap();

    assert_eq!(game.last_roll.as_ref().unwrap().seat.index(), 1);
    assert!(game.is_turn_of(&minnie.name));
    assert_time_left(&site, &game, MINUTE);
    pippo.act(&game, Claim).too_early();
    pluto.step(&game).forbidden();
}
