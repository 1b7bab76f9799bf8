//! The timers by which `parlour` claims with nobody waiting.

use std::{thread, time::Duration};

use super::clocks::WON_GAME;
use crate::{
    support::*,
    with_worker::flags::{assert_flag_falls_on_time, claiming_game, once_finished},
};

/// Several ticks of the timers.
const A_MOMENT: Duration = Duration::from_millis(400);

fn minute_a_turn(pippo: &Player, pluto: &Player) -> Value {
    claiming_game(json!({"turnSeconds": MINUTE}), [pippo, pluto])
}

/// Moves the clock on, and waits until the server has noted that it was running then.
fn run_for(app: &ClockedApp, store: &Store, seconds: i64) {
    let key = json!({"TableName": "parlour", "Key": {"pk": {"S": "heartbeat"}, "sk": {"S": "-"}}});
    let before = store.call("GetItem", key.clone());
    app.wait(seconds);
    eventually("a heartbeat", || (store.call("GetItem", key.clone()) != before).then_some(()));
}

#[test]
fn a_flag_falls_at_its_deadline_however_moves_and_pauses_have_moved_that() {
    let app = ClockedApp::start();
    let [pippo, pluto] = app.players();
    let game = minute_a_turn(&pippo, &pluto);
    let is_still = |status: &str| {
        thread::sleep(A_MOMENT);
        assert_eq!(app.read(&game)["status"], status);
    };

    app.wait(40);
    pluto.play(&game, sow(4)).ok();
    app.wait(30);
    is_still("playing");
    pippo.act(&game, "pause").ok();
    app.wait(10 * MINUTE);
    is_still("paused");
    pippo.act(&game, "resume").ok();
    app.wait(29);
    is_still("playing");
    app.wait(1);

    assert_eq!(
        once_finished(&app, &game)["result"],
        json!({"places": [2, 1], "outcomes": ["lost", "won"], "reason": "timeout"})
    );
}

#[test]
fn a_flag_falls_after_a_crash_that_outlasted_the_clock() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    let game = claiming_game(json!({"turnSeconds": 5}), [&pippo, &pluto]);

    app.process().kill();
    thread::sleep(Duration::from_secs(6));
    app.crash_and_restart();

    let restored = app.read(&game);
    assert_eq!(restored.story(), ["timeGivenBack"]);
    assert_flag_falls_on_time(&app, &restored);
}

#[test]
fn each_outage_is_given_back_once_to_every_sort_of_clock() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pluto] = app.players();
    let game = minute_a_turn(&pippo, &pluto);
    let plain = start_game(json!({"kind": "kalah", "turnSeconds": MINUTE}), &[&pippo, &pluto]);
    run_for(&app, &store, 20);

    // No time passes while it is up, so each start finds the same old heartbeat.
    let app = app.restart_after(10 * MINUTE).restart_after(0).restart_after(5 * MINUTE);

    let restored = app.read(&game);
    assert_eq!(restored["turn"]["deadline"].time(), app.in_seconds(40));
    assert_eq!(restored.version(), game.version() + 2);
    assert_eq!(app.read(&plain)["turn"]["deadline"].time(), app.in_seconds(40));
    app.wait(40);
    assert_flag_falls_on_time(&app, &restored);
}

#[test]
fn a_slow_clock_costs_a_beat_a_minute_and_gets_back_the_time_since_the_last() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah", "turnSeconds": 24 * HOUR}), &[&pippo, &pluto]);
    run_for(&app, &store, MINUTE);

    let ((), calls) = store.record(|| {
        app.wait(30);
        thread::sleep(A_MOMENT);
    });
    assert!(calls.is_empty(), "{:?}", calls.iter().map(|call| &call.operation).collect::<Vec<_>>());
    assert_eq!(app.another().read(&game).version(), game.version());

    let app = app.restart_after(10 * MINUTE);
    assert_eq!(app.read(&game)["turn"]["deadline"].time(), app.in_seconds(24 * HOUR - MINUTE));
}

#[test]
fn a_slow_game_that_is_newer_than_the_last_beat_shows_that_a_server_ran() {
    let store = Store::start();
    let mut app = store.clocked_app();

    // First there has never been a beat, and then the last is from before an idle hour.
    for _ in 0..2 {
        let [pippo, pluto] = app.players();
        let game = start_game(json!({"kind": "kalah", "turnSeconds": 24 * HOUR}), &[&pippo, &pluto]);
        app.wait(30);
        assert_eq!(app.another().read(&game).version(), game.version());

        run_for(&app, &store, MINUTE);
        pippo.act(&game, "resign").ok();
        app = app.restart_after(HOUR);
    }
}

#[test]
fn a_second_server_gives_no_time_back_and_claims_in_the_games_that_it_serves() {
    let store = Store::start();
    let secret = "a key that both of the servers sign with";
    let first = ClockedApp::with(&[("AWS_ENDPOINT_URL_DYNAMODB", store.url()), ("TOKEN_SECRET", secret)]);
    let second = first.another();
    let [pippo, pluto] = first.players();
    let game = minute_a_turn(&pippo, &pluto);
    run_for(&first, &store, 20);

    assert_eq!(first.another().read(&game).version(), game.version());

    drop(first);
    second.with_token(&pluto.access_token).play(&game, sow(4)).ok();
    second.wait(MINUTE);
    assert_eq!(once_finished(&second, &game)["result"]["reason"], "timeout");
}

#[test]
fn a_claim_that_the_store_fails_is_tried_again() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pluto] = app.players();
    let game = minute_a_turn(&pippo, &pluto);

    store.misbehave(|_| Some(Fault::Throttle));
    app.wait(MINUTE);
    eventually("a failure", || app.log().contains("A job failed").then_some(()));
    store.recover();

    assert_flag_falls_on_time(&app, &game);
}

#[test]
fn a_last_move_and_an_automatic_claim_at_once_give_one_result() {
    let store = Store::start();
    let app = store.clocked_app();
    let (last_pit, pits) = WON_GAME.split_last().unwrap();
    let setup = json!({"kind": "kalah", "order": "given", "turnSeconds": MINUTE, "autoClaim": true});

    for head_start in [0, 70, 140].map(Duration::from_millis) {
        let [pippo, pluto] = app.players();
        let game = sow_all(&start_game(setup.clone(), &[&pippo, &pluto]), &[&pippo, &pluto], pits);
        // A write takes longer than a tick, so each reads the game before the other has written.
        store.misbehave(|operation| is_write(operation).then_some(Fault::Delay));

        app.wait(MINUTE);
        thread::sleep(head_start);
        let reply = pippo.play(&game, sow(*last_pit));
        thread::sleep(A_MOMENT);
        store.recover();

        let ended = once_finished(&app, &game);
        let (reason, wins) = match reply.status {
            200 => ("completed", 1),
            403 | 409 => ("timeout", 0),
            _ => panic!("{reply}"),
        };
        assert_eq!((ended.version(), ended["result"]["reason"].text()), (game.version() + 1, reason));
        assert_eq!([pippo.tally("kalah"), pluto.tally("kalah")], [[1, wins, 0], [1, 1 - wins, 0]]);
    }
}

#[test]
fn a_warm_move_is_still_one_put_and_the_timers_cost_nothing_after_the_game() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pluto] = app.players();
    let mut game = claiming_game(json!({"clock": {"seconds": HOUR, "increment": 2}}), [&pippo, &pluto]);

    for _ in 0..6 {
        let (next, calls) = store.record(|| to_act(&game, &[&pippo, &pluto]).step(&game).ok());
        let cost: Vec<_> = calls.iter().map(|call| call.operation.as_str()).collect();
        assert_eq!((cost, calls[0].capacity_units), (vec!["PutItem"], 1.0));
        game = next;
    }

    pippo.act(&game, "resign").ok();
    eventually("the timers to rest", || {
        let ((), calls) = store.record(|| {
            app.wait(2);
            thread::sleep(A_MOMENT);
        });
        calls.is_empty().then_some(())
    });
}

#[cfg(unix)]
#[test]
fn the_server_stops_cleanly_while_an_alarm_is_set() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    claiming_game(json!({"turnSeconds": HOUR}), [&pippo, &pluto]);

    let exit = app.process().stop(rustix::process::Signal::TERM);

    assert!(exit.success && !exit.stderr.contains("ERROR"), "{}", exit.stderr);
}
