//! Whole games against bots, by a client that knows no rules.

use crate::support::*;

#[track_caller]
fn play_to_the_end(kind: &str, level: &str, options: Value) {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let seats = json!([pippo.seat(), {"bot": level}]);
    let mut game = pippo.create(json!({"kind": kind, "seats": seats, "options": options}));
    let mut events = game["events"].list().to_vec();

    while game["status"] == "playing" {
        assert!(game.version() < 3_000, "the game does not end: {game}");
        assert_eq!(game.acting_player(), pippo.name);
        let next = pippo.step(&game).ok();
        assert_eq!(next.version(), game.version() + 1);
        events.extend_from_slice(next["events"].list());
        game = next;
    }

    game.has(json!({"status": "finished", "turn": null, "result": {"reason": "completed"}}));
    assert!([json!([1, 2]), json!([2, 1]), json!([1, 1])].contains(&game["result"]["places"]), "{game}");
    assert_eq!(game.event("finished")["places"], game["result"]["places"]);
    for event in &events {
        assert!(event.get("seat").is_some() && !event["text"].text().is_empty(), "{event}");
    }
    let history = app.history(&game);
    assert!(history.list().iter().flat_map(|item| item["events"].list()).eq(&events));
    assert_eq!(pippo.tally(kind)[0], 1);
}

#[test]
fn a_whole_game_of_goose() {
    play_to_the_end("goose", "easy", json!({}));
}

#[test]
fn a_whole_game_of_snail() {
    play_to_the_end("snail", "hard", json!({}));
}

#[test]
fn a_whole_game_of_ashta() {
    play_to_the_end("ashta", "medium", json!({}));
}

#[test]
fn a_whole_game_of_chowka_bhara() {
    play_to_the_end("chowka_bhara", "hard", json!({}));
}

#[test]
fn a_whole_game_of_monopoly() {
    play_to_the_end("monopoly", "hard", json!({"rounds": 20}));
}

#[test]
fn a_whole_game_of_kalah() {
    play_to_the_end("kalah", "hard", json!({}));
}

#[test]
fn bots_that_start_play_inside_the_request_that_creates_the_game() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for kind in kinds() {
        for level in ["easy", "medium", "hard"] {
            let game = pippo
                .create(json!({"kind": kind, "order": "given", "seats": [{"bot": level}, pippo.seat()]}));

            game.has(json!({"version": 1, "turn": {"seat": 1}}));
            let first_action = game.events_of(if kind == "kalah" { "sowed" } else { "rolled" });
            assert_eq!(first_action[0]["seat"], 0, "{game}");
        }
    }
}

#[test]
fn a_bot_answers_an_offer_for_its_jail_card_at_once() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let position = json!({"players": [{"square": 10, "jailTurns": 0}, {"jailCards": 1}]});
    let game = pippo.create(json!({"kind": "monopoly", "position": position}));

    let game = pippo.play(&game, json!({"type": "offer", "seat": 1, "price": 1000})).ok();

    assert_eq!(game.event("accepted")["seat"], 1);
    game["turn"].has(json!({"seat": 0, "canRoll": true}));
}

#[test]
fn a_full_table_of_hard_bots_plays_its_round_in_one_request() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for (kind, bots) in [("goose", 7), ("ashta", 3), ("chowka_bhara", 3), ("monopoly", 7)] {
        let seats = [vec![json!({"bot": "hard"}); bots], vec![pippo.seat()]].concat();

        let game = pippo.create(json!({"kind": kind, "order": "given", "seats": seats}));

        let rolls = game.events_of("rolled");
        assert_eq!(distinct(rolls.list().iter().map(|roll| roll["seat"].int())).len(), bots);
        assert_eq!(game.acting_seat(), bots);
    }
}
