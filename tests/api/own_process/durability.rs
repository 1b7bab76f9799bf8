//! What is left after `kill -9`.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
};

use crate::support::*;

#[test]
fn persisting_players() {
    // The Goose brief's third scenario, on the default table.
    let app = Parlour::start(&[]);
    app.post("/players", json!({"name": "Pippo"})).is(201);
    app.post("/players", json!({"name": "Pluto"})).is(201);
    app.post("/rolls", json!({"playerName": "Pluto", "firstDiceValue": 2, "secondDiceValue": 2})).ok();

    app.crash_and_restart();

    assert_eq!(
        app.get("/players").ok(),
        json!({"players": [{"name": "Pippo", "position": "Start"}, {"name": "Pluto", "position": "4"}]})
    );
}

#[test]
fn accounts_tokens_standings_and_saved_games_outlive_the_process() {
    let app = Parlour::start(&[]);
    let (pippo, pluto) = (app.sign_up_with_password("Pippo"), app.sign_up("Pluto"));
    pippo.beats(&pluto, json!({"kind": "kalah"}));
    let before = pippo.create(json!({"kind": "goose"}));
    let rolled = pippo.step(&before).ok();
    let race = Race::new(&app);
    race.run(2);
    race.call("PUT", "/save_game", json!({})).ok();

    app.crash_and_restart();

    app.log_in(&pippo.name, PASSWORD).ok();
    app.refresh(&pluto.refresh_token).ok();
    assert_eq!(pippo.tally("kalah"), [1, 1, 0]);
    assert_eq!(pippo.step(&before).ok(), rolled);
    race.call("PUT", "/resume_game", json!({})).ok();
    assert_eq!(race.make_a_move(&race.player, 1).ok()["position"], 7);
}

#[test]
fn every_move_that_was_answered_is_still_there_after_a_kill_in_mid_play() {
    let app = Parlour::start(&[]);
    let host = app.sign_up("Host");
    let games: Vec<_> = (0..8).map(|_| host.endless_game()).collect();
    let (answers, killed) = (AtomicUsize::new(0), AtomicBool::new(false));
    let roll_until_killed = |game: &Value| {
        let mut answered = game.clone();
        while !killed.load(SeqCst) {
            let roll = host.request("POST", &game.path("/rolls")).json(&json!({"dice": [1]}));
            let Ok(reply) = roll.try_send() else { break };
            answered = reply.ok();
            answers.fetch_add(1, SeqCst);
        }
        answered
    };

    let last_answers = thread::scope(|scope| {
        let players = scope.spawn(|| at_once(&games, roll_until_killed));
        eventually("a hundred moves", || (answers.load(SeqCst) >= 100).then_some(()));
        app.crash_and_restart();
        killed.store(true, SeqCst);
        players.join().unwrap()
    });

    for answered in last_answers {
        assert_eq!(app.get(&answered.path(&format!("?version={}", answered.version()))).ok(), answered);
        assert_eq!(
            app.history(&answered).pluck("version"),
            (1..=app.read(&answered).version()).collect::<Value>()
        );
    }
}
