//! What time does to a tournament.

use crate::support::*;

#[test]
fn at_its_time_a_tournament_starts_or_is_cancelled_for_want_of_players() {
    let app = ClockedApp::start();
    let players = app.players::<2>();
    let setup = json!({"startsAt": app.in_seconds(MINUTE)});
    let (full, lonely) =
        (players[0].organise(setup.clone(), &players), players[0].organise(setup, &players[..1]));
    app.wait(MINUTE - 1);
    assert_eq!(full.read()["status"], "waiting");

    app.wait(1);

    assert_eq!(full.games(1)[0]["status"], "playing");
    assert_eq!(lonely.read()["status"], "cancelled");
}

#[test]
fn a_no_show_in_either_seat_forfeits_unrated_and_is_withdrawn_until_they_join_again() {
    let app = ClockedApp::start();
    let players = app.players::<4>();
    let tournament = Tournament::started(&app, json!({"rated": true, "turnSeconds": MINUTE}), &players);
    let games = tournament.games(1);
    let ([absent_first, present], [starter, absent_second]) =
        (seated(&games[0], &players), seated(&games[1], &players));
    starter.play(&games[1], sow(1)).ok();

    app.wait(MINUTE);
    present.act(&games[0], "claim").ok();

    assert_eq!(tournament.pairings(1).pluck("points"), json!([[0, 1], [1, 0]]));
    assert_eq!(tournament.pairings(1).pluck("played"), json!([false, false]));
    assert_eq!(tournament.read()["nextRoundAt"].time(), app.in_seconds(MINUTE));
    for absent in [absent_first, absent_second] {
        tournament.standing(absent).has(json!({"withdrawn": true, "withdrawnBecause": "absent"}));
    }
    assert!(players.iter().all(|player| player.tally("kalah") == [0, 0, 0]));
    tournament.ask(absent_first, "join").ok();
    assert_eq!(tournament.standing(absent_first)["withdrawn"], false);
}

#[test]
fn who_runs_out_of_time_after_playing_loses_as_usual_and_stays_in() {
    let app = ClockedApp::start();
    let players = app.players::<2>();
    let tournament = Tournament::started(&app, json!({"rated": true, "turnSeconds": MINUTE}), &players);
    let game = tournament.games(1).remove(0);
    let [slow, other] = seated(&game, &players);
    slow.play(&game, sow(1)).ok();
    other.play(&game, sow(1)).ok();

    app.wait(MINUTE);

    tournament.standing(slow).has(json!({"rank": 2, "withdrawn": false}));
    assert_eq!(other.tally("kalah"), [1, 1, 0]);
}
