//! Quick matches. Blocks, and the offer's minute, are in `tests/use_cases`.

use crate::support::*;

/// The stack with no offer of this kind, whatever an earlier test or run left.
pub(super) fn without_offers(kind: &str) -> TestApp {
    let app = TestApp::alone();
    let sweeper = app.sign_up("Sweeper");
    sweeper.act(&sweeper.find_match(kind).ok(), "cancel").ok();
    app
}

fn ask_again(player: &Player, game: &Value) -> Value {
    player.post("/v1/matchmaking", json!({"kind": game["kind"], "gameId": game.id()})).ok()
}

#[test]
fn the_second_caller_joins_the_firsts_rated_game() {
    let app = without_offers("kalah");
    let [pippo, pluto] = app.players();

    let offer = pippo.find_match("kalah").ok();
    offer.has(json!({
        "kind": "kalah", "status": "waiting", "rated": true, "turnSeconds": 120,
        "seats": [{"player": pippo.name}, {"type": "open"}],
    }));

    let game = pluto.find_match("Kalah").ok();
    game.has(json!({"id": offer.id(), "status": "playing"}));
    assert_eq!(ask_again(&pippo, &offer), game);

    let over = pluto.act(&game, "resign").ok();
    assert_eq!(ask_again(&pippo, &offer), over);
}

#[test]
fn a_player_is_never_paired_with_themselves() {
    let app = without_offers("goose");
    let pippo = app.sign_up("Pippo");

    let offers = at_once(0..4, |_| pippo.find_match("goose").ok());

    assert_eq!(distinct(offers.iter().map(Value::id)).len(), 1);
    assert_eq!(ask_again(&pippo, &offers[0])["status"], "waiting");
    assert_eq!(pippo.items("/v1/games").list().len(), 1);
}

#[test]
fn twenty_four_players_calling_at_once_start_twelve_games() {
    let app = without_offers("kalah");
    let players: [Player; 24] = app.players();

    let replies = at_once(&players, |player| player.find_match("kalah").ok());

    assert_eq!(distinct(replies.iter().map(Value::id)).len(), 12);
    for (player, reply) in players.iter().zip(&replies) {
        let games = player.items("/v1/games");
        games.has(json!([{"id": reply.id(), "status": "playing"}]));
        assert!(games[0]["seats"].pluck("player").list().contains(&json!(player.name)));
    }
}

#[test]
fn a_repeated_key_gets_the_first_game_again() {
    let app = without_offers("snail");
    let [pippo, pluto] = app.players();
    let find = |player: &Player| {
        let request = player.request("POST", "/v1/matchmaking").header("idempotency-key", "one search");
        request.json(&json!({"kind": "snail"})).send().ok()
    };
    let (offered, joined) = (find(&pippo), find(&pluto));
    assert_eq!(offered.id(), joined.id());

    for player in [&pippo, &pluto] {
        assert_eq!(find(player), joined);
        assert_eq!(player.items("/v1/games").pluck("id"), json!([joined.id()]));
    }
}

#[test]
fn the_server_claims_in_a_match_only_if_its_first_player_asks() {
    let app = without_offers("snail");
    let [pippo, pluto] = app.players();

    for (body, claims) in
        [(json!({"kind": "snail"}), false), (json!({"kind": "snail", "autoClaim": true}), true)]
    {
        let offered = pippo.post("/v1/matchmaking", body).ok();

        pluto.find_match("snail").ok().has(json!({"id": offered.id(), "autoClaim": claims}));
    }
}
