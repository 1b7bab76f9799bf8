//! Nobody acts for another player.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};

use crate::support::*;

const CHANGES: [&str; 10] =
    ["rolls", "pause", "resume", "resign", "cancel", "claim", "leave", "start", "rematch", "moves"];

fn change(client: &Client, game: &Value, action: &str) -> Reply {
    if action == "moves" { client.play(game, sow(0)) } else { client.act(game, action) }
}

fn parts(player: &Player) -> [&str; 3] {
    player.access_token.split('.').collect::<Vec<_>>().try_into().unwrap()
}

#[test]
fn every_private_route_needs_a_token() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "kalah"}));
    let friend = format!("/v1/friends/{}", pippo.name);

    let mut replies = vec![
        app.get("/v1/me"),
        app.patch("/v1/me", json!({"password": PASSWORD})),
        app.delete("/v1/me"),
        app.get("/v1/friends"),
        app.put(&friend, json!({})),
        app.delete(&friend),
        app.get("/v1/games"),
        app.try_create(json!({"kind": "goose"})),
        app.act(&game, "join"),
        app.find_match("goose"),
        app.post("/v1/analysis", json!({"kind": "kalah"})),
        app.post("/v1/simulations", json!({"kind": "goose", "seats": ["easy", "easy"]})),
    ];
    replies.extend(CHANGES.map(|action| change(&app, &game, action)));

    for reply in replies {
        reply.error(401, "unauthorized");
    }
    assert_eq!(app.read(&game), game);
}

#[test]
fn an_altered_unsigned_or_foreign_token_is_refused() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pippo.create(json!({"kind": "kalah"}));
    let ([header, claims, _], [_, _, plutos_signature]) = (parts(&pippo), parts(&pluto));
    let no_algorithm = URL_SAFE_NO_PAD.encode(r#"{"alg":"none","typ":"JWT"}"#);
    let same_claims: Value = serde_json::from_slice(&URL_SAFE_NO_PAD.decode(claims).unwrap()).unwrap();

    for token in [
        format!("{header}.{claims}.{plutos_signature}"),
        format!("{header}.{claims}."),
        format!("{no_algorithm}.{claims}."),
        signed_token(&same_claims, b"another key that is long enough to be one"),
        signed_token(&same_claims, &[0; 32]),
        pippo.name.clone(),
    ] {
        app.with_token(&token).play(&game, sow(0)).error(401, "unauthorized");
    }

    assert_eq!(app.read(&game), game);
}

#[test]
fn a_stranger_may_watch_but_change_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    for action in CHANGES {
        change(&stranger, &game, action).forbidden();
    }

    assert_eq!(stranger.read(&game), game);
}

#[test]
fn an_opponent_cannot_move_for_the_player_whose_turn_it_is() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    let refusal = pluto.play(&game, sow(0)).is(409);

    assert_eq!(refusal, json!({"code": "not_your_turn", "message": format!("It is {}'s turn", pippo.name)}));
}

#[test]
fn a_label_that_spells_anothers_name_gives_them_no_seat() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let seats = json!([{"player": pippo.name, "label": pluto.name}, {"bot": "easy"}]);

    let game = pippo.create(json!({"kind": "kalah", "seats": seats}));

    pluto.play(&game, sow(0)).forbidden();
    assert_eq!(pluto.items("/v1/games"), json!([]));
}

#[test]
fn public_routes_ignore_a_bad_token() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "kalah"}));
    let stale = app.with_token("not.a.token");

    for path in
        [&game.path(""), &game.path("/history"), &pippo.profile_path(), "/v1/lobby", "/v1/rankings/goose"]
    {
        stale.get(path).ok();
    }
    stale.refresh(&pippo.refresh_token).ok();
    stale.sign_up("Pluto");
}

#[test]
fn a_classic_route_cannot_reach_a_v1_game_or_player() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "snail", "dice": "manual"}), &[&pippo, &pluto]);
    app.get(&format!("/get_user_games?username={}", pippo.name)).classic_error(404);

    app.post("/signin", json!({"username": pippo.name, "email": "twin@example.com"})).ok();
    let race =
        Race::created(&app, &json!({"urlsafekey": game.id(), "player": pippo.name, "opponent": pluto.name}));

    race.make_a_move(&pippo.name, 3).classic_error(404);
    race.call("GET", "/get_game_history", json!({})).classic_error(404);
    race.call("PUT", "/save_game", json!({})).classic_error(404);
    race.call("DELETE", "/cancel_game", json!({})).classic_error(404);
    assert_eq!(app.races_of(&pippo.name), json!([]));
    assert_eq!(app.read(&game), game);
}

#[test]
fn a_classic_game_is_nothing_to_a_v1_player_of_the_same_name() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    let twin = app.signed_in(&app.post("/v1/players", json!({"name": race.player})).is(201));
    let game = json!({"id": race.key});

    app.get(&game.path("")).error(404, "not_found");
    twin.roll(&game, &[3]).error(404, "not_found");
    race.run(RACE_MOVES);

    assert_eq!(twin.tally("snail"), [0, 0, 0]);
    assert_eq!(twin.items("/v1/games?status=finished"), json!([]));
}
