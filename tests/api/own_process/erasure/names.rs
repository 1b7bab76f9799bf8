use super::*;

#[test]
fn all_that_belongs_to_an_account_goes_and_using_its_name_or_token_brings_nothing_back() {
    let (app, store) = Store::with_parlour();
    let (pippo, [pluto, minnie]) = (app.sign_up_with_password("Pippo"), app.players());
    pippo.beats(&pluto, json!({"kind": "kalah"}));
    let creation = pippo.request("POST", "/v1/games").header("idempotency-key", "once");
    pippo.act(&creation.json(&json!({"kind": "goose"})).send().is(201), "cancel").ok();
    pluto.befriend(&pippo).is(204);
    pluto.befriend(&minnie).is(204);
    minnie.block(&pippo).is(204);
    app.log_in(&pippo.name, PASSWORD).ok();
    app.log_in(&pippo.name, "not the password").is(401);
    pippo.get("/v1/games?sort=finished").ok();
    pippo.befriend(&minnie).is(204);
    let tournament = minnie.organise(json!({}), std::slice::from_ref(&pippo));
    tournament.remove(&pippo).ok();
    let invitation =
        pluto.create(json!({"kind": "goose", "seats": [pluto.seat(), pippo.seat(), {"open": true}]}));
    pippo.act(&invitation, "decline").ok();
    let _unused_ticket = pippo.feed_url();
    let feed = pippo.feed();

    erase(&store, &pippo);

    feed.assert_signed_out();
    app.log_in(&pippo.name, PASSWORD).is(401);
    app.refresh(&pippo.refresh_token).is(401);
    pippo.get("/v1/games?sort=finished").is(401);
    pippo.try_create(json!({"kind": "goose"})).is(401);
    assert_not_stored(&store, &pippo.name);
    assert_eq!(pluto.items("/v1/friends").list().len(), 1);
    assert_eq!(pluto.tally("kalah"), [1, 0, 0]);
}
