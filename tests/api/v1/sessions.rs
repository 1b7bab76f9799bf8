//! Passwords and refresh tokens. What expires, and the limit on guesses, are in `tests/use_cases`.

use crate::support::*;

const NEW_PASSWORD: &str = "another long password";

#[test]
fn a_password_opens_a_session_under_any_spelling_of_the_name() {
    let app = TestApp::shared();
    let pippo = app.sign_up_with_password("Pippo");

    let session = app.log_in(&pippo.name.to_uppercase(), PASSWORD).ok();

    assert_eq!(session.keys(), ["accessToken", "expiresIn", "name", "refreshToken"]);
    assert_eq!(session["name"], pippo.name);
    assert_eq!(app.signed_in(&session).get("/v1/me").ok()["name"], pippo.name);
}

#[test]
fn a_wrong_password_an_unknown_name_and_an_account_without_a_password_are_unauthorized() {
    let app = TestApp::shared();

    app.log_in(&app.sign_up_with_password("Pippo").name, NEW_PASSWORD).error(401, "unauthorized");
    app.log_in(&unique("Nobody"), PASSWORD).error(401, "unauthorized");
    app.log_in(&app.sign_up("Pluto").name, PASSWORD).error(401, "unauthorized");
}

#[test]
fn a_session_needs_a_name_and_password_or_a_refresh_token() {
    let app = TestApp::shared();

    app.post("/v1/sessions", json!({})).invalid().mentions("refreshToken");
    app.post("/v1/sessions", json!({"name": "Pippo"})).invalid().mentions("password");
}

#[test]
fn a_refresh_token_stays_the_same() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for _ in 0..2 {
        let session = app.refresh(&pippo.refresh_token).ok();
        session.has(json!({"name": pippo.name, "refreshToken": pippo.refresh_token}));
        app.signed_in(&session).get("/v1/me").ok();
    }
}

#[test]
fn the_two_kinds_of_token_are_not_interchangeable() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    app.with_token(&pippo.refresh_token).get("/v1/me").error(401, "unauthorized");
    for wrong in [pippo.access_token.as_str(), "made-up", &"x".repeat(3_000)] {
        app.refresh(wrong).error(401, "unauthorized");
    }
}

#[test]
fn revoking_ends_one_session_and_can_be_repeated() {
    let app = TestApp::shared();
    let phone = app.sign_up_with_password("Pippo");
    let laptop = app.signed_in(&app.log_in(&phone.name, PASSWORD).ok());

    for _ in 0..2 {
        app.post("/v1/sessions/revoke", json!({"refreshToken": phone.refresh_token})).is(204);
    }

    app.refresh(&phone.refresh_token).error(401, "unauthorized");
    app.refresh(&laptop.refresh_token).ok();
}

#[test]
fn setting_a_password_revokes_all_refresh_tokens_and_opens_a_new_session() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    let renewed = app.signed_in(&pippo.patch("/v1/me", json!({"password": PASSWORD})).ok());

    app.refresh(&pippo.refresh_token).error(401, "unauthorized");
    app.refresh(&renewed.refresh_token).ok();
    app.log_in(&pippo.name, PASSWORD).ok();
    assert_eq!(renewed.get("/v1/me").ok()["hasPassword"], true);
}

#[test]
fn changing_a_password_needs_the_current_one() {
    let app = TestApp::shared();
    let pippo = app.sign_up_with_password("Pippo");

    pippo.patch("/v1/me", json!({"password": NEW_PASSWORD})).forbidden();
    pippo
        .patch("/v1/me", json!({"password": NEW_PASSWORD, "currentPassword": "not my password"}))
        .forbidden();
    pippo.patch("/v1/me", json!({"password": "short", "currentPassword": PASSWORD})).invalid();
    app.refresh(&pippo.refresh_token).ok();

    pippo.patch("/v1/me", json!({"password": NEW_PASSWORD, "currentPassword": PASSWORD})).ok();

    app.log_in(&pippo.name, PASSWORD).error(401, "unauthorized");
    app.log_in(&pippo.name, NEW_PASSWORD).ok();
}

#[test]
fn wrong_passwords_sent_at_once_get_no_more_than_ten_tries() {
    let app = TestApp::shared();
    let pippo = app.sign_up_with_password("Pippo");

    let replies = at_once(0..16, |_| app.log_in(&pippo.name, NEW_PASSWORD));

    assert_eq!((count_status(&replies, 401), count_status(&replies, 429)), (10, 6));
}
