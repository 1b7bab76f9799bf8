//! A total of time for each seat.

use jiff::SignedDuration;
use parlour_domain::{Command, ProposalType, TotalClock};

use crate::support::*;

const CLOCK: TotalClock = TotalClock { seconds: 60, increment: 5 };

fn timed(setup: Setup, players: &[&Player]) -> Game {
    start_game(Setup { clock: Some(CLOCK), order: Some(Order::Given), ..setup }, players)
}

#[track_caller]
fn assert_totals(game: &Game, seconds: [i64; 2]) {
    assert_eq!(game.time_left(), seconds.map(SignedDuration::from_secs));
}

/// Also asserts that the seat that is asked has its deadline when its time runs out.
#[track_caller]
fn assert_left(site: &Site, game: &Game, seconds: [i64; 2]) {
    let asked = game.turn().unwrap().seat;
    assert_totals(game, seconds);
    assert_eq!(game.deadline_of(asked), Some(site.in_seconds(seconds[asked.index()])));
}

#[test]
fn each_seat_pays_for_its_own_turns_and_gains_the_increment() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(kalah(), &[&pippo, &pluto]);
    assert_eq!(
        (game.terms.turn_seconds, game.terms.clock, game.terms.auto_claim),
        (None, Some(CLOCK), false)
    );
    assert_left(&site, &game, [60, 60]);

    site.wait(10);
    // The last stone reaches the store, so Pippo moves again.
    assert_left(&site, &pippo.sow(&game, 0).unwrap(), [55, 60]);
    site.wait(20);
    assert_left(&site, &pippo.sow(&game, 2).unwrap(), [40, 60]);
    site.wait(3);
    let game = pluto.sow(&game, 3).unwrap();
    assert_left(&site, &game, [40, 62]);

    site.wait(39);
    assert_eq!(site.read(&game), game, "a version reads the same at any time");
    pluto.act(&game, Claim).too_early();
    site.wait(2);
    let over = pluto.act(&game, Claim).unwrap();
    assert_totals(&over, [0, 62]);
    assert_eq!(over.outcome().unwrap().reason, EndReason::Timeout);
}

#[test]
fn a_roll_earns_the_increment_but_mortgaging_does_not() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(monopoly_with_a_street(), &[&pippo, &pluto]);

    site.wait(20);

    assert_left(&site, &pippo.play(&game, json!({"type": "mortgage", "square": 1})).unwrap(), [40, 60]);
    assert_left(&site, &pippo.roll(&game, [4, 6]).unwrap(), [45, 60]);
}

#[test]
fn a_pause_keeps_the_totals_and_a_takeback_restores_them() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(kalah(), &[&pippo, &pluto]);
    site.wait(30);
    pippo.sow(&game, 2).unwrap();

    site.wait(10);
    assert_totals(&pippo.act(&game, Pause).unwrap(), [35, 50]);
    site.wait(30 * MINUTE);
    let game = pluto.act(&game, Resume).unwrap();
    assert_left(&site, &game, [35, 50]);

    site.wait(4);
    let game = pippo.act_on_seen(&game, Command::Propose(ProposalType::Takeback)).unwrap();
    assert_left(&site, &game, [35, 46]);
    site.wait(6);
    assert_left(&site, &pluto.act_on_seen(&game, Command::AcceptProposal).unwrap(), [60, 60]);
}

#[test]
fn taking_a_move_back_again_and_again_gains_no_time() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(kalah(), &[&pippo, &pluto]);

    for _ in 0..3 {
        pippo.sow(&game, 2).unwrap();
        pippo.act(&game, Command::Propose(ProposalType::Takeback)).unwrap();
        assert_left(&site, &pluto.act(&game, Command::AcceptProposal).unwrap(), [60, 60]);
    }
}

#[test]
fn a_total_that_has_run_out_gains_nothing_by_a_late_move_and_can_still_be_claimed() {
    for auto_claim in [false, true] {
        let site = Site::private();
        let [pippo, pluto] = site.people();
        let game = timed(Setup { auto_claim, ..kalah() }, &[&pippo, &pluto]);
        site.wait(61);

        assert_totals(&pippo.sow(&game, 2).unwrap(), [0, 60]);
        pippo.act(&game, Pause).wrong_status();
        pippo.act(&game, Claim).forbidden();
        if auto_claim {
            site.run_due_jobs()
        } else {
            drop(pluto.act(&game, Claim).unwrap())
        }

        let outcome = site.read(&game).outcome().unwrap().clone();
        assert_eq!((outcome.reason, outcome.places.winner().unwrap().index()), (EndReason::Timeout, 1));
    }
}

#[test]
fn a_rematch_keeps_the_clock_and_automatic_claims_with_fresh_totals() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let game = timed(Setup { auto_claim: true, ..kalah() }, &[&pippo, &pluto]);
    site.wait(30);
    pippo.act(&game, Resign).unwrap();

    let offered = pippo.rematch(&game).unwrap();

    assert_eq!(offered.status(), Status::Waiting);
    assert_eq!((offered.terms.auto_claim, offered.terms.clock), (true, Some(CLOCK)));
    assert_totals(&offered, [60, 60]);
    assert_left(&site, &pluto.act(&offered, Join).unwrap(), [60, 60]);
}

#[test]
fn a_clock_is_within_its_limits_and_in_place_of_turn_seconds() {
    let pippo = Site::private().person("Pippo");

    for (clock, turn_seconds, field) in [
        (TotalClock { seconds: 4, ..CLOCK }, None, "clock.seconds"),
        (TotalClock { increment: 86_401, ..CLOCK }, None, "clock.increment"),
        (CLOCK, Some(60), "turnSeconds"),
    ] {
        pippo.create(Setup { clock: Some(clock), turn_seconds, ..goose() }).invalid().mentions(field);
    }
}
