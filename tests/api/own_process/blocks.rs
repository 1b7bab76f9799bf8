//! What blocks do over time, and what they leave in the store.

use crate::support::*;

/// How many items have this text as their `attribute`.
fn count(store: &Store, attribute: &str, text: &str) -> usize {
    let scan = store.call("Scan", json!({"TableName": "parlour"}));
    scan["Items"].list().iter().filter(|item| item[attribute]["S"] == text).count()
}

#[test]
fn one_of_several_offers_lapses_alone() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pest, minnie] = app.players();
    pippo.block(&pest).is(204);
    let lapsed = pippo.find_match("kalah").ok();
    let renewed = pest.find_match("kalah").ok();
    assert_eq!(count(&store, "pk", "offer#kalah"), 1);

    app.wait(50);
    pest.post("/v1/matchmaking", json!({"kind": "kalah", "gameId": renewed.id()})).ok();
    app.wait(50);

    minnie.find_match("kalah").ok().has(json!({"id": renewed.id(), "status": "playing"}));
    assert_eq!(app.read(&lapsed)["status"], "cancelled");
    assert_eq!(count(&store, "pk", "offer#kalah"), 0);
}

#[test]
fn a_ninth_player_who_fits_nobody_must_try_again_and_cancels_no_search() {
    let app = ClockedApp::start();
    let players: [Player; 9] = app.players();
    for (index, player) in players.iter().enumerate() {
        for earlier in &players[..index] {
            player.block(earlier).is(204);
        }
    }
    let offers: Vec<_> = players[..8].iter().map(|player| player.find_match("snail").ok()).collect();

    players[8].find_match("snail").error(429, "too_many_requests");

    assert_eq!(app.sign_up("Newcomer").find_match("snail").ok().id(), offers[0].id());
    assert_eq!(players[8].find_match("snail").ok()["status"], "waiting");
    assert!(offers[1..].iter().all(|offer| app.read(offer)["status"] == "waiting"));
}

#[test]
fn deleting_an_account_removes_its_list() {
    let (app, store) = Store::with_parlour();
    let [pippo, pest] = app.players();
    pippo.block(&pest).is(204);
    assert_eq!(count(&store, "sk", "blocks"), 1);

    pippo.delete("/v1/me").is(204);

    assert_eq!(count(&store, "sk", "blocks"), 0);
}
