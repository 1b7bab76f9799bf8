//! What only a server can show of each kind of game. The rules are tested in `shared/games`.

use crate::support::*;

#[test]
fn every_kind_is_played_and_reads_back_as_it_was_left() {
    let app = TestApp::shared();
    let host = app.sign_up("Host");

    for facts in app.items("/v1/kinds").list() {
        let seats = facts["minSeats"].int() as usize;
        let mut game = host.try_table(facts["kind"].text(), seats, json!({"dice": "server"})).is(201);

        for version in 2..=10 {
            game = host.step(&game).ok();

            game.has(json!({"kind": facts["kind"], "version": version}));
            assert_eq!(host.read(&game), game);
            if game["status"] == "finished" {
                break;
            }
        }
    }
}

#[test]
fn a_game_starts_from_a_position_and_says_so() {
    let table = Table::at("goose", json!({"positions": [10, 22], "seat": 1}));

    table.has(json!({"customPosition": true, "board": {"positions": [10, 22]}, "turn": {"seat": 1}}));
}

#[test]
fn a_position_that_is_refused_makes_no_game() {
    let app = TestApp::shared();
    let host = app.sign_up("Host");

    for facts in app.items("/v1/kinds").list() {
        let (kind, seats) = (facts["kind"].text(), facts["minSeats"].int() as usize);
        for position in [json!({"seat": seats}), json!("opening")] {
            host.try_table(kind, seats, json!({"position": position})).invalid().mentions("position");
        }
    }

    assert_eq!(host.items("/v1/games"), json!([]));
}

#[test]
fn ashta_story_1_1_a_player_is_identified_by_the_name_they_gave() {
    let app = TestApp::shared();
    let name = unique("Anjali");

    let player = app.signed_in(&app.post("/v1/players", json!({"name": name})).is(201));

    assert_eq!(player.get("/v1/me").ok()["name"], name);
    assert_eq!(player.create(json!({"kind": "ashta"}))["seats"][0]["name"], name);
}

#[test]
fn ashta_story_1_2_a_name_gives_access_to_the_game() {
    let app = TestApp::shared();

    app.try_create(json!({"kind": "ashta"})).error(401, "unauthorized");

    assert_eq!(app.sign_up("Anjali").create(json!({"kind": "ashta"}))["status"], "playing");
}

#[test]
fn each_game_is_shuffled_afresh() {
    let app = TestApp::shared();
    let host = app.sign_up("Host");
    let seats = ["Horse", "Car"].map(|label| json!({"player": host.name, "label": label}));
    let order = || host.create(json!({"kind": "monopoly", "seats": seats}))["seats"].pluck("name");

    let first = order();

    assert!((1..100).any(|_| order() != first));
}

#[test]
fn no_reply_shows_the_order_of_a_deck() {
    let stacked = Table::at("monopoly", json!({"decks": {"chance": [13, 6, 14], "chest": [12, 3, 7]}}));

    for reply in [stacked.game.clone(), stacked.host.read(&stacked), stacked.host.history(&stacked)] {
        let text = reply.to_string();
        assert!(["deck", "13,6,14", "12,3,7"].iter().all(|secret| !text.contains(secret)), "{text}");
    }
}

#[test]
fn a_bid_is_shown_only_to_its_seat_and_is_made_once() {
    const SECRET: i64 = 1234;
    let bid = |amount: i64| json!({"type": "bid", "amount": amount});
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game =
        start_game(json!({"kind": "monopoly_full", "dice": "manual", "order": "given"}), &[&pippo, &pluto]);
    pippo.roll(&game, &[1, 2]).ok();
    pippo.play(&game, json!({"type": "pass"})).ok();

    let own = pluto.play(&game, bid(SECRET)).ok();

    assert_eq!(own["board"]["auction"], json!({"square": 3, "waiting": [0], "bid": SECRET}));
    assert_eq!(own.event("bid")["amount"], SECRET);
    for view in [pippo.read(&game), app.read(&game)] {
        assert_eq!(view["board"]["auction"], json!({"square": 3, "waiting": [0]}));
        assert_eq!(view.event("bid")["amount"], Value::Null);
        assert!(!view["events"].to_string().contains("$1234"));
    }
    assert!(pluto.history(&game).to_string().contains(r#""amount":1234"#));
    assert!(!pippo.history(&game).to_string().contains(r#""amount":1234"#));
    pluto.play(&game, bid(5)).error(409, "not_your_turn");
}

#[test]
fn an_answer_to_an_earlier_offer_does_not_accept_one_that_has_changed() {
    let deeds = json!([{"square": 3, "owner": 0}, {"square": 39, "owner": 1}]);
    let mut table = Table::at("monopoly_full", json!({"properties": deeds}));
    let offer = |give: Value| json!({"type": "trade", "seat": 1, "give": give, "take": {"squares": [39]}});
    let seen = table.play(offer(json!({"cash": 50, "squares": [3]}))).version();
    table.play(json!({"type": "decline"})).play(offer(json!({})));

    let late = json!({"version": seen, "move": {"type": "accept"}});
    table.host.post(&table.path("/moves"), late).error(409, "stale_version");

    assert_eq!(table.host.read(&table)["board"]["properties"].pluck("owner"), json!([0, 1]));
}
