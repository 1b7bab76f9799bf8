//! Playing Snail Race through the brief's endpoints. The track's rules are in `shared/games`.

use crate::support::*;

#[test]
fn the_briefs_six_steps_play_a_race_to_its_end() {
    let app = TestApp::shared();
    let name = unique("Ada");

    let welcome = app.post("/signin", json!({"username": name, "email": "ada@example.com"})).ok();
    assert_eq!(welcome.keys(), ["message"]);

    let game = app.post("/new_game", json!({"player": name})).ok();
    assert_eq!(game, json!({"player": name, "opponent": "computer", "urlsafekey": game["urlsafekey"]}));
    let race = Race::created(&app, &game);

    assert_eq!(race.call("PUT", "/set_first_player", json!({"player": name})).ok().keys(), ["message"]);

    let mut moves = Vec::new();
    for mover in [name.as_str(), "computer"].into_iter().cycle().take(2_000) {
        let die = app.get("/roll_dice").ok()["message"].text().parse().unwrap();
        let moved = race.make_a_move(mover, die).ok();
        moved.has(json!({"player": mover, "dice": die}));
        let is_over = moved["status"].text().starts_with("GAME OVER");
        moves.push(moved);
        if is_over {
            break;
        }
    }

    let last = moves.last().unwrap();
    let own_positions = moves.iter().step_by(2).map(|moved| moved["position"].int());
    assert_eq!(last["position"], 100);
    assert_eq!(race.history().pluck("position"), json!(moves).pluck("position"));
    assert_eq!(
        app.ranking_after(1, &name),
        json!({
            "player": name, "number_games": 1,
            "won": i64::from(last["player"] == name), "score": own_positions.sum::<i64>(),
        })
    );
    assert!(app.ranking_after(1, "computer")["score"].int() > 0);
}

#[test]
fn a_name_signs_in_once() {
    let app = TestApp::shared();
    let name = app.sign_in("Ada");

    app.post("/signin", json!({"username": name.to_uppercase(), "email": "a@example.com"}))
        .classic_error(409);
}

#[test]
fn signing_in_needs_a_name_and_an_email_of_the_right_shape() {
    let app = TestApp::shared();
    let name = unique("Ada");

    app.post("/signin", json!({"email": "a@example.com"}))
        .classic_error(400)
        .mentions_one_of(&["username", "player"]);
    for email in json!([null, "", "ada", "ada@", "@example.com", "a da@example.com"]).list() {
        app.post("/signin", json!({"username": name, "email": email})).classic_error(400).mentions("email");
    }

    app.post("/signin", json!({"username": name, "email": "ada+snail@mail.example.com"})).ok();
}

#[test]
fn an_email_is_never_shown() {
    let app = TestApp::shared();
    let name = unique("Ada");

    let welcome = app.post("/signin", json!({"username": name, "email": "ada@example.com"})).ok();
    let race = Race::between(&app, &name, "computer");
    race.run(1);

    for shown in [welcome, app.races_of(&name), race.history(), app.ranking_after(0, &name)] {
        assert!(!shown.to_string().contains("example.com"), "{shown}");
    }
}

#[test]
fn a_new_game_needs_two_different_known_players() {
    let app = TestApp::shared();
    let (ada, stranger) = (app.sign_in("Ada"), unique("Nobody"));

    app.post("/new_game", json!({"player": stranger})).classic_error(404).mentions(&stranger);
    app.post("/new_game", json!({"player": ada, "opponent": stranger}))
        .classic_error(404)
        .mentions(&stranger);
    app.post("/new_game", json!({"player": ada, "opponent": ada.to_lowercase()})).classic_error(400);
    app.post("/new_game", json!({})).classic_error(400).mentions_one_of(&["player", "username"]);

    assert_eq!(app.races_of(&ada), json!([]));
}

#[test]
fn an_empty_opponent_is_the_computer_and_names_keep_their_first_spelling() {
    let app = TestApp::shared();
    let ada = app.sign_in("Ada");

    let game = app.post("/new_game", json!({"player": ada.to_uppercase(), "opponent": ""})).ok();

    game.has(json!({"player": ada, "opponent": "computer"}));
}

#[test]
fn the_creator_starts_and_turns_are_enforced() {
    let app = TestApp::shared();
    let race = Race::new(&app);

    race.make_a_move(&race.opponent, 3).classic_error(409).mentions(&race.player);
    race.make_a_move(&race.player, 6).ok();
    race.make_a_move(&race.player, 3).classic_error(409).mentions(&race.opponent);

    assert_eq!(race.history().list().len(), 1);
}

#[test]
fn the_first_player_can_be_set_until_the_first_move() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    let set_first = |player: &str| race.call("PUT", "/set_first_player", json!({"player": player}));

    set_first(&unique("Nobody")).classic_error(404);
    set_first(&race.player).ok();
    set_first(&race.opponent).ok();
    race.make_a_move(&race.player, 3).classic_error(409);
    race.make_a_move(&race.opponent, 3).ok();
    set_first(&race.opponent).classic_error(409);

    app.races_of(&race.player).has(json!([{"player": race.player, "opponent": race.opponent}]));
}

#[test]
fn a_move_answers_with_the_position_and_the_score() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.run(2);

    let moved = race.make_a_move(&race.player, 2).ok();

    assert_eq!(moved.keys(), ["dice", "player", "position", "score", "status"]);
    moved.has(json!({"player": race.player, "dice": 2, "position": 9, "score": 14}));
    assert!(!moved["status"].text().starts_with("GAME OVER"));
}

#[test]
fn a_move_needs_a_die_and_one_of_the_games_players() {
    let app = TestApp::shared();
    let race = Race::new(&app);

    for dice in json!([null, 0, 7, "six"]).list() {
        let parameters = json!({"player": race.player, "dice": dice});
        race.call("PUT", "/make_a_move", parameters).classic_error(400).mentions("dice");
    }
    race.make_a_move(&unique("Nobody"), 3).classic_error(404);

    assert_eq!(race.history(), json!([]));
}

#[test]
fn a_finished_game_takes_no_further_change() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.run(RACE_MOVES - 1);

    let last = race.make_a_move(&race.player, 5).ok();

    last.has(json!({"position": 100, "score": WINNING_SCORE}));
    assert!(last["status"].text().starts_with("GAME OVER"), "{last}");
    race.make_a_move(&race.opponent, 1).classic_error(409);
    race.call("PUT", "/save_game", json!({})).classic_error(409);
    race.call("DELETE", "/cancel_game", json!({})).classic_error(409);
}

#[test]
fn a_saved_game_refuses_moves_until_it_is_resumed() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.run(1);

    assert_eq!(race.call("PUT", "/save_game", json!({})).ok().keys(), ["message"]);
    race.make_a_move(&race.opponent, 3).classic_error(409);
    assert_eq!(app.races_of(&race.opponent).pluck("status"), json!(["saved"]));

    assert_eq!(race.call("PUT", "/resume_game", json!({})).ok().keys(), ["message"]);
    race.make_a_move(&race.opponent, 3).ok();
    assert_eq!(app.races_of(&race.opponent).pluck("status"), json!(["playing"]));
    assert_eq!(race.history().pluck("position"), json!([5, 3]));
}

#[test]
fn a_cancelled_game_is_as_unknown_as_one_that_never_was() {
    let app = TestApp::shared();
    let mut race = Race::new(&app);
    race.run(2);

    assert_eq!(race.call("DELETE", "/cancel_game", json!({})).ok().keys(), ["message"]);

    for key in [race.key.clone(), "no-such-game".into()] {
        race.key = key;
        for route in ["/make_a_move", "/set_first_player", "/save_game", "/resume_game"] {
            race.call("PUT", route, json!({"player": race.player, "dice": 1})).classic_error(404);
        }
        race.call("GET", "/get_game_history", json!({})).classic_error(404);
        race.call("DELETE", "/cancel_game", json!({})).classic_error(404);
    }
    for name in [&race.player, &race.opponent] {
        assert_eq!(app.races_of(name), json!([]));
        app.ranking_after(0, name).has(json!({"number_games": 0, "won": 0, "score": 0}));
    }
}

#[test]
fn a_route_that_needs_a_game_names_the_missing_key() {
    let app = TestApp::shared();

    app.put("/save_game", json!({})).classic_error(400).mentions("urlsafekey");
    app.get("/get_game_history").classic_error(400).mentions("urlsafekey");
    app.delete("/cancel_game").classic_error(400).mentions("urlsafekey");
}
