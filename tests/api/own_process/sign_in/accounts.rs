//! Which account an identity leads to.

use super::provider::Provider;
use super::{assert_is_first_visit, enter, enter_as, link};
use crate::support::*;

#[test]
fn a_first_visit_takes_a_name_and_later_ones_need_none() {
    let (app, provider) = Provider::with_site(&[]);
    let token = provider.token("mira");
    assert_is_first_visit(&app, &token);

    let mira = app.signed_in(&enter_as(&app, &token, "Mira").ok());
    mira.get("/v1/me").ok().has(json!({"name": "Mira", "hasPassword": false, "linked": true}));
    app.refresh(&mira.refresh_token).ok();

    assert_eq!(enter(&app, &token).ok()["name"], "Mira");
    assert_eq!(enter_as(&app, &token, "Other").ok()["name"], "Mira");
    app.get("/v1/players/Other").error(404, "not_found");
    // Every token of this provider has the same email address.
    assert_is_first_visit(&app, &provider.token("Mira"));
}

#[test]
fn a_first_visit_follows_the_rules_for_names() {
    let (app, provider) = Provider::with_site(&[]);
    let token = provider.token("mira");
    app.post("/v1/players", json!({"name": "Pippo"})).is(201);

    enter_as(&app, &token, "pippo").error(409, "name_taken");
    enter_as(&app, &token, "Pipp\u{43e}").error(409, "name_taken").mentions("looks like");
    enter_as(&app, &token, "<b>").invalid().mentions("name");
    enter_as(&app, &token, "Mira").ok();
    app.post("/v1/players", json!({"name": "Mir\u{430}"})).error(409, "name_taken");
}

#[test]
fn on_a_public_site_a_first_visit_counts_as_a_sign_up_and_a_return_does_not() {
    let (app, provider) = Provider::with_site(&[("PUBLIC_SITE", "on")]);
    let token = provider.token("mira");
    enter_as(&app, &token, "Moderator").error(409, "name_taken").mentions("reserved");
    let _others: [Player; 29] = app.players();

    enter_as(&app, &token, "Mira").ok();

    enter_as(&app, &provider.token("vera"), "Vera").error(429, "too_many_requests");
    enter_as(&app, &token, "Mira").ok();
}

#[test]
fn first_visits_at_once_make_one_account() {
    let (app, provider) = Provider::with_site(&[]);
    let (client, token) = (Client::clone(&app), provider.token("mira"));

    let replies = at_once(["Mira", "Mira", "Mira", "Vera", "Vera"], |name| enter_as(&client, &token, name));

    let names = distinct(replies.iter().map(|reply| reply.ok()["name"].text().to_owned()));
    assert_eq!(names.len(), 1, "{names:?}");
    let profiles = ["Mira", "Vera"].map(|name| app.get(&format!("/v1/players/{name}")));
    assert_eq!((count_status(&profiles, 200), count_status(&profiles, 404)), (1, 1));
}

#[test]
fn linking_needs_the_password_if_there_is_one() {
    let (app, provider) = Provider::with_site(&[]);
    let (pippo, token) = (app.sign_up_with_password("Pippo"), provider.token("pippo"));
    let body = json!({"idToken": token});

    app.post("/v1/me/identity", body.clone()).error(401, "unauthorized");
    pippo.post("/v1/me/identity", body.clone()).forbidden().mentions("currentPassword");
    pippo.post("/v1/me/identity", body.with(json!({"currentPassword": "not my password"}))).forbidden();
    assert_is_first_visit(&app, &token);
    assert_eq!(pippo.get("/v1/me").ok().get("linked"), None);

    link(&pippo, &token).is(204);
    link(&pippo, &token).is(204);
    assert_eq!(enter(&app, &token).ok()["name"], pippo.name);
    app.log_in(&pippo.name, PASSWORD).ok();

    app.sign_up("Pluto").post("/v1/me/identity", json!({"idToken": provider.token("pluto")})).is(204);
}

#[test]
fn an_identity_has_one_account_and_an_account_one_identity() {
    let (app, provider) = Provider::with_site(&[]);
    let [pippo, pluto] = app.players();
    let [first, second] = ["first", "second"].map(|subject| provider.token(subject));
    link(&pippo, &first).is(204);

    link(&pluto, &first).error(409, "wrong_status").mentions("another account");
    link(&pippo, &second).is(204);
    assert_is_first_visit(&app, &first);
    link(&pluto, &first).is(204);

    assert_eq!(enter(&app, &first).ok()["name"], pluto.name);
    assert_eq!(enter(&app, &second).ok()["name"], pippo.name);
}

fn stored_links(store: &Store) -> Vec<Value> {
    let scan = store.call("Scan", json!({"TableName": "parlour-credentials"}));
    scan["Items"].list().iter().filter(|item| item["pk"]["S"].text().starts_with("link#")).cloned().collect()
}

#[test]
fn a_new_password_or_a_deletion_unlinks_even_if_the_link_is_left_behind() {
    let (store, provider) = (Store::start(), Provider::start());
    let app = store.parlour(&provider.settings());
    let tokens = ["mira", "vera"].map(|subject| provider.token(subject));
    let mira = app.signed_in(&enter_as(&app, &tokens[0], "Mira").ok());
    let vera = app.signed_in(&enter_as(&app, &tokens[1], "Vera").ok());
    let links = stored_links(&store);
    assert_eq!(links.len(), 2);

    mira.patch("/v1/me", json!({"password": PASSWORD})).ok();
    vera.delete("/v1/me").is(204);
    assert_eq!(stored_links(&store).len(), 0);
    assert_eq!(mira.get("/v1/me").ok().get("linked"), None);

    // A restore can bring these back without their accounts.
    for item in links {
        store.call("PutItem", json!({"TableName": "parlour-credentials", "Item": item}));
    }
    for (token, name) in tokens.iter().zip(["Mira II", "Vera II"]) {
        assert_is_first_visit(&app, token);
        assert_eq!(enter_as(&app, token, name).ok()["name"], name);
    }
}

#[test]
fn the_same_subject_at_another_issuer_is_somebody_else() {
    let (store, old, new) = (Store::start(), Provider::start(), Provider::start());
    let (before, after) = (store.parlour(&old.settings()), store.parlour(&new.settings()));
    let mira = before.signed_in(&enter_as(&before, &old.token("mira"), "Mira").ok());

    assert_is_first_visit(&after, &new.token("mira"));
    let mira = after.signed_in(&after.refresh(&mira.refresh_token).ok());
    assert_eq!(mira.get("/v1/me").ok().get("linked"), None);
}

#[test]
fn with_sign_up_through_the_provider_nobody_takes_a_name_otherwise() {
    let (app, provider) = Provider::with_site(&[("SIGN_UP", "oidc")]);

    app.post("/v1/players", json!({"name": "Mira"})).forbidden().mentions("provider");
    app.post("/v1/players", json!({"name": "Mira", "bot": true})).forbidden();
    app.post("/signin", json!({"username": "Mira", "email": "mira@example.com"})).classic_error(403);

    let mira = app.signed_in(&enter_as(&app, &provider.token("mira"), "Mira").ok());
    mira.patch("/v1/me", json!({"password": PASSWORD})).ok();
    app.log_in("Mira", PASSWORD).ok();
}
