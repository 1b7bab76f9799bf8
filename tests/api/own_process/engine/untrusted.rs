//! A game's code that panics or never returns spoils nothing else.

use super::take;
use crate::support::*;

#[track_caller]
fn logged(app: &Parlour, words: &[&str]) {
    let has_all = |line: &str| words.iter().all(|word| line.contains(word));
    eventually(&format!("a line with {words:?}"), || app.log().lines().any(has_all).then_some(()));
}

#[cfg(unix)]
#[test]
fn with_four_bots_stuck_every_game_goes_on_and_the_server_stops_when_told() {
    let app = Parlour::with_faulty_games();
    let players: [Player; 4] = app.players();
    let levels = ["medium", "hard", "medium", "hard"];

    let games = at_once(players.iter().zip(levels), |(player, level)| {
        let game = player.create(json!({"kind": "stuck", "seats": [player.seat(), {"bot": level}]}));
        player.play(&game, take(1)).ok()
    });

    for (player, mut game) in players.iter().zip(games) {
        game.has(json!({"version": 2, "turn": {"seat": 0}}));
        while game["status"] == "playing" {
            game = player.play(&game, take(1)).ok();
        }
    }
    logged(&app, &["ERROR", r#""kind":"stuck""#, "Unanswered"]);
    let pippo = app.sign_up_with_password("Pippo");
    app.log_in(&pippo.name, PASSWORD).ok();
    for level in ["medium", "hard"] {
        let game = pippo.create(json!({"kind": "pile", "seats": [pippo.seat(), {"bot": level}]}));
        let game = pippo.play(&game, take(1)).ok();
        assert_eq!(game["events"].list().iter().filter(|event| event["type"] == "take").count(), 2);
    }
    assert!(!app.log().contains(r#""kind":"pile""#), "the other game's bots have answered");
    assert!(app.process().stop(rustix::process::Signal::TERM).success);
}

#[test]
fn a_panic_is_a_500_whose_log_line_names_the_game() {
    let app = Parlour::with_faulty_games();
    let pippo = app.sign_up("Pippo");

    for kind in ["bad_play", "bad_habit", "bad_describe"] {
        let game = pippo.create(json!({"kind": kind}));

        pippo.play(&game, take(2)).error(500, "internal");

        logged(&app, &[r#""status":500"#, game.id(), &format!("the game {kind} panicked: on purpose")]);
        if kind != "bad_describe" {
            assert_eq!(pippo.read(&game), game);
        }
        pippo.act(&game, "resign").ok();
    }
    logged(&app, &["A panic", "faulty_games.rs"]);
    assert!(app.process().stderr().lines().all(|line| serde_json::from_str::<Value>(line).is_ok()));
}

#[test]
fn rules_that_panic_on_a_stored_game_do_not_keep_the_server_from_starting() {
    let app = Parlour::with_faulty_games();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "pile", "turnSeconds": 60}), &[&pippo, &pluto]);
    app.process().kill();
    // An outage that is long enough for clocks to get it back.
    std::thread::sleep(std::time::Duration::from_millis(2_500));

    app.restart_with_rules("bad_turn");

    pippo.get(&game.path("")).error(500, "internal");
    logged(&app, &["did not get its time back", "the game pile panicked"]);
}
