//! `POST /v1/games`: its defaults, its terms, and what it refuses.

use crate::support::*;

#[test]
fn a_kind_alone_starts_a_game_against_a_medium_bot() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    let game = pippo.create(json!({"kind": "goose"}));

    game.has(json!({
        "kind": "goose", "version": 1, "status": "playing", "options": {"bridgeFromStart": true},
        "dice": "server", "rated": false, "turnSeconds": null, "customPosition": false, "creator": pippo.name,
        "seats": [
            {"type": "player", "name": pippo.name, "player": pippo.name, "left": false},
            {"type": "bot", "name": "computer", "level": "medium"},
        ],
        "turn": {"seat": 0, "canRoll": true, "moves": [], "deadline": null},
        "lastRoll": null, "result": null, "rematch": null,
    }));
    assert_eq!(game.story(), ["created", "started"]);
    assert_eq!(game.event("started")["board"], game["board"]);
    assert_eq!(game["createdAt"].time(), game["updatedAt"].time());
    assert!(game.id().len() >= 20 && encoded(game.id()) == game.id(), "{}", game.id());
}

#[test]
fn one_player_may_hold_several_seats_with_or_without_labels() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let labelled = json!({"player": pippo.name.to_uppercase(), "label": " Nonna  Pia "});
    let seats = json!([pippo.seat(), pippo.seat(), labelled, {"bot": "easy"}, {"bot": "hard"}]);

    let game = pippo.create(json!({"kind": "goose", "seats": seats}));

    game["seats"].has(json!([
        {"name": pippo.name, "player": pippo.name},
        {"name": format!("{} 2", pippo.name), "player": pippo.name},
        {"name": "Nonna Pia", "player": pippo.name},
        {"name": "computer", "level": "easy"},
        {"name": "computer 2", "level": "hard"},
    ]));
    assert_eq!(game["turnSeconds"], Value::Null);
}

#[test]
fn a_player_with_the_longest_name_can_share_a_screen() {
    let app = TestApp::shared();
    let pippo = app.sign_up(&"P".repeat(20));

    let game = pippo.try_table("goose", 3, json!({})).is(201);

    assert_eq!(distinct(game["seats"].list().iter().map(|seat| seat["name"].text())).len(), 3);
}

#[test]
fn a_label_is_a_valid_name_that_is_unique_in_the_game() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for labels in [["Horse", "<Car>"], ["Horse", "HORSE"], ["Horse", "computer"]] {
        let seats = labels.map(|label| json!({"player": pippo.name, "label": label}));
        pippo
            .try_create(json!({"kind": "goose", "seats": seats}))
            .invalid()
            .mentions_one_of(&["label", "seats"]);
    }
}

#[test]
fn the_caller_needs_a_seat_and_each_seat_is_one_thing() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let with_seats = |seats: Value| pippo.try_create(json!({"kind": "goose", "seats": seats}));

    with_seats(json!([{"bot": "easy"}, {"open": true}])).invalid().mentions("seat");
    for odd in json!([{}, {"open": false}, {"bot": "easy", "open": true}, "easy"]).list() {
        with_seats(json!([pippo.seat(), odd])).invalid().mentions("seats");
    }
}

#[test]
fn each_kind_takes_the_number_of_seats_that_it_declares() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for kind in kinds() {
        let most = app.kind(kind)["maxSeats"].int() as usize;
        pippo.try_table(kind, most, json!({})).is(201);
        for wrong in [0, 1, most + 1, 300] {
            pippo.try_table(kind, wrong, json!({})).invalid().mentions("seat");
        }
    }
}

#[test]
fn a_number_out_of_range_is_refused_with_its_limit() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for (kind, key, least, most) in [
        ("kalah", "pits", 1, 10),
        ("kalah", "stones", 1, 12),
        ("monopoly", "rounds", 1, 200),
        ("monopoly", "startingCash", 0, 100_000),
        ("monopoly", "incomeTaxPercent", 0, 100),
    ] {
        let create = |value: i64| pippo.try_table(kind, 2, json!({"options": {key: value}}));
        create(least - 1).invalid().mentions(key);
        create(most + 1).invalid().mentions(key).mentions_one_of(&[&most.to_string(), "100,000"]);
        assert_eq!([least, most].map(|value| create(value).is(201)["options"][key].int()), [least, most]);
    }
}

#[test]
fn a_turn_lasts_from_5_seconds_to_two_weeks_and_a_day_by_default_among_people() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let create = |seconds: i64| pippo.try_create(json!({"kind": "goose", "turnSeconds": seconds}));

    for seconds in [4, 1_209_601, -1] {
        create(seconds).invalid().mentions("turnSeconds");
    }
    for seconds in [5, 1_209_600] {
        assert_eq!(create(seconds).is(201)["turnSeconds"], seconds);
    }
    assert_eq!(
        pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), {"open": true}]}))["turnSeconds"],
        86_400
    );
}

#[test]
fn a_rated_game_needs_different_players_server_dice_random_order_and_the_standard_game() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let rated = json!({"kind": "kalah", "rated": true, "seats": [pippo.seat(), pluto.seat()]});

    for spoiler in [
        json!({"seats": [pippo.seat(), {"bot": "easy"}]}),
        json!({"seats": [pippo.seat(), pippo.seat()]}),
        json!({"dice": "manual"}),
        json!({"order": "given"}),
        json!({"options": {"stones": 4}}),
        json!({"position": {"seat": 1}}),
    ] {
        pippo.try_create(rated.with(spoiler)).invalid().mentions("rated");
    }

    assert_eq!(pippo.create(rated.with(json!({"options": {"stones": 6}})))["rated"], true);
}

#[test]
fn a_rated_game_seats_its_players_in_random_order() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let starter =
        || start_game(json!({"kind": "kalah", "rated": true}), &[&pippo, &pluto])["seats"][0].clone();

    let first = starter();

    assert!((0..40).any(|_| starter() != first));
}

#[test]
fn a_position_needs_the_given_order_and_defaults_to_it() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let labels = ["A", "B", "C", "D", "E", "F", "G", "H"];
    let seats = labels.map(|label| json!({"player": pippo.name, "label": label}));
    let setup = json!({"kind": "monopoly", "seats": seats, "position": {"round": 2}});

    pippo.try_create(setup.with(json!({"order": "random"}))).invalid().mentions("order");

    assert_eq!(pippo.create(setup)["seats"].pluck("name"), json!(labels));
}
