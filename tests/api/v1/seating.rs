//! Invitations, open seats, and starting without those who are missing.

use crate::support::*;

fn host(creator: &Player, others: Value) -> Value {
    let seats = [&[creator.seat()], others.list()].concat();
    creator.create(json!({"kind": "goose", "seats": seats}))
}

#[test]
fn a_game_waits_until_no_seat_is_open_or_invited() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();

    let game = host(&pippo, json!([{"open": true}, {"player": pluto.name.to_uppercase()}]));
    game.has(json!({
        "status": "waiting", "board": null, "turn": null,
        "seats": [
            {"type": "player"},
            {"type": "open"},
            {"type": "invited", "name": pluto.name, "player": pluto.name},
        ],
    }));

    let accepted = pluto.act(&game, "join").ok();
    accepted.has(json!({"status": "waiting", "seats": [{}, {"type": "open"}, {"type": "player"}]}));
    assert_eq!(accepted.event("joined")["seat"], 2);

    let started = minnie.act(&game, "join").ok();
    started.has(json!({"version": 3, "status": "playing", "board": {"positions": [0, 0, 0]}}));
    assert_eq!(started["seats"].pluck("player"), json!([pippo.name, minnie.name, pluto.name]));
    assert_eq!(started.story(), ["joined", "started"]);
}

#[test]
fn only_a_known_player_can_be_invited() {
    let app = TestApp::shared();
    let (pippo, nobody) = (app.sign_up("Pippo"), unique("Nobody"));

    let reply = pippo.try_create(json!({"kind": "goose", "seats": [pippo.seat(), {"player": nobody}]}));

    assert!([400, 404].contains(&reply.status) && reply.body["message"].text().contains(&nobody), "{reply}");
}

#[test]
fn joining_again_changes_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = host(&pippo, json!([{"open": true}, {"open": true}]));

    let joined = pluto.act(&game, "join").ok();
    assert_eq!(pluto.act(&game, "join").ok(), joined);
    assert_eq!(pippo.act(&game, "join").ok(), joined);

    let started = minnie.act(&game, "join").ok();
    assert_eq!(minnie.act(&game, "join").ok(), started);
}

#[test]
fn an_invited_seat_or_a_full_game_has_no_seat_for_a_stranger() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let game = host(&pippo, json!([pluto.seat()]));

    stranger.act(&game, "join").error(409, "no_seat");
    pluto.act(&game, "join").ok();
    stranger.act(&game, "join").error(409, "no_seat");
}

#[test]
fn leaving_or_declining_opens_the_seat_and_unlists_the_game() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = host(&pippo, json!([pluto.seat(), {"open": true}]));
    minnie.act(&game, "join").ok();

    assert_eq!(minnie.act(&game, "leave").ok().event("left")["seat"], 2);
    let game = pluto.act(&game, "leave").ok();

    assert_eq!(game["seats"].pluck("type"), json!(["player", "open", "open"]));
    assert_eq!((pluto.items("/v1/games"), minnie.items("/v1/games")), (json!([]), json!([])));
    assert_eq!(minnie.act(&game, "join").ok()["seats"][1]["player"], minnie.name);
}

#[test]
fn the_creator_leaving_cancels_the_game() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = host(&pippo, json!([pluto.seat()]));

    assert_eq!(pippo.act(&game, "leave").ok()["status"], "cancelled");

    assert_eq!(pluto.items("/v1/games"), json!([]));
}

#[test]
fn a_game_that_has_started_cannot_be_left() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();

    pluto.act(&start_game(json!({"kind": "goose"}), &[&pippo, &pluto]), "leave").error(409, "wrong_status");
}

#[test]
fn the_creator_may_start_without_the_missing_players_once_there_are_enough() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = host(&pippo, json!([minnie.seat(), {"open": true}, {"open": true}]));

    pippo.act(&game, "start").error(409, "too_early");
    pluto.act(&game, "join").ok();
    pluto.act(&game, "start").forbidden();

    pippo.act(&game, "start").ok().has(json!({
        "status": "playing", "board": {"positions": [0, 0]},
        "seats": [{"player": pippo.name}, {"player": pluto.name}],
    }));
    assert_eq!(minnie.items("/v1/games"), json!([]));
    minnie.act(&game, "join").error(409, "no_seat");
}

#[test]
fn bots_can_fill_the_missing_seats_unless_the_game_is_rated() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = host(&pippo, json!([pluto.seat(), {"bot": "hard"}, {"open": true}]));
    let rated =
        pippo.create(json!({"kind": "goose", "rated": true, "seats": [pippo.seat(), {"open": true}]}));

    let started = pippo.post(&game.path("/start"), json!({"bots": "easy"})).ok();

    assert_eq!(started["seats"].pluck("level"), json!([null, "easy", "hard", "easy"]));
    assert_eq!(distinct(started["seats"].list().iter().map(|seat| seat["name"].text())).len(), 4);
    let refusal = pippo.post(&rated.path("/start"), json!({"bots": "easy"}));
    assert!([400, 403].contains(&refusal.status) && refusal.text.contains("rated"), "{refusal}");
}

#[test]
fn dropping_seats_cannot_spoil_a_position() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let seats = json!([pippo.seat(), {"bot": "easy"}, {"open": true}]);
    let game = pippo.create(json!({"kind": "goose", "seats": seats, "position": {"positions": [1, 2, 3]}}));

    let refusal = pippo.act(&game, "start");

    assert!([400, 409].contains(&refusal.status), "{refusal}");
    assert_eq!(app.read(&game), game);
}

#[test]
fn an_invitation_gives_no_rights_until_it_is_accepted() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = host(&pippo, json!([pluto.seat(), {"bot": "easy"}]));

    for action in ["start", "cancel"] {
        pluto.act(&game, action).forbidden();
    }
    pippo.act(&game, "start").ok();
    for action in ["pause", "resign", "cancel"] {
        pluto.act(&game, action).forbidden();
    }
}
