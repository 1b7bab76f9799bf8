//! A player sets a new password with a code from an operator.

use super::provider::Provider;
use super::{enter, link};
use crate::support::*;

const OPERATORS_TOKEN: &str = "a-token-that-only-the-operator-has";
const SETTINGS: [(&str, &str); 1] = [("ADMIN_TOKEN", OPERATORS_TOKEN)];
const NEW_PASSWORD: &str = "a brand new password";

fn code_for(app: &Client, player: &Player) -> String {
    let path = format!("/v1/admin/players/{}/reset", player.name);
    app.with_token(OPERATORS_TOKEN).request("POST", &path).send().ok()["code"].text().into()
}

fn reset(app: &Client, name: &str, code: &str) -> Reply {
    app.post("/v1/sessions", json!({"name": name, "resetCode": code, "password": NEW_PASSWORD}))
}

#[test]
fn a_reset_sets_the_password_and_closes_every_other_way_in() {
    let (app, provider) = Provider::with_site(&SETTINGS);
    let (pippo, token) = (app.sign_up_with_password("Pippo"), provider.token("pippo"));
    link(&pippo, &token).is(204);
    let code = code_for(&app, &pippo);
    pippo.get("/v1/me").ok();
    app.post("/v1/sessions", json!({"name": pippo.name, "resetCode": code})).invalid().mentions("password");

    let as_typed = format!(" {} ", code.to_lowercase().replace('-', " "));
    let renewed = app.signed_in(&reset(&app, &pippo.name.to_lowercase(), &as_typed).ok());

    assert_eq!(renewed.get("/v1/me").ok()["name"], pippo.name);
    app.log_in(&pippo.name, NEW_PASSWORD).ok();
    app.log_in(&pippo.name, PASSWORD).error(401, "unauthorized");
    pippo.get("/v1/me").error(401, "unauthorized");
    app.refresh(&pippo.refresh_token).error(401, "unauthorized");
    enter(&app, &token).error(409, "identity_unlinked").mentions(&pippo.name);
    assert!(!app.log().contains(&code));
}

#[test]
fn neither_a_code_nor_an_identity_lets_a_banned_player_in() {
    let (app, provider) = Provider::with_site(&SETTINGS);
    let (pippo, token) = (app.sign_up("Pippo"), provider.token("pippo"));
    link(&pippo, &token).is(204);
    let (code, operator) = (code_for(&app, &pippo), app.with_token(OPERATORS_TOKEN));
    let path = |action: &str| format!("/v1/admin/players/{}/{action}", pippo.name);

    operator.post(&path("ban"), json!({"reason": "Spamming"})).ok();
    enter(&app, &token).forbidden().mentions("Spamming");
    reset(&app, &pippo.name, &code).forbidden().mentions("Spamming");

    operator.post(&path("unban"), json!({})).ok();
    enter(&app, &token).ok();
    reset(&app, &pippo.name, &code).ok();
}
