//! Requests to `/v1` as people really send them.

use crate::support::*;

#[test]
fn json_is_read_whatever_its_content_type_and_after_a_byte_order_mark() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let create = || pippo.request("POST", "/v1/games");

    create()
        .header("content-type", "application/x-www-form-urlencoded")
        .body(r#"{"kind":"goose"}"#)
        .send()
        .is(201);
    create().header("content-type", "text/plain").body("\u{feff}{\"kind\":\"goose\"}\r\n").send().is(201);
    create().body(r#"{"kind":"goose"}"#).send().is(201);
}

#[test]
fn an_empty_body_is_an_empty_object() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    pippo.request("POST", "/v1/games").send().invalid().mentions("kind");
    pippo.act(&pippo.create(json!({"kind": "goose"})), "rolls").ok();
}

#[test]
fn a_body_that_is_no_json_object_is_refused() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let too_deep = format!(r#"{{"kind":"goose","options":{}"#, "[".repeat(20_000));

    for body in
        ["kind=goose", r#"{"kind":"goose""#, r#"{"kind":"goose"}}"#, r#"["goose"]"#, "null", &too_deep]
    {
        pippo.request("POST", "/v1/games").body(body).send().invalid();
    }
    // Without this type, cargo-lambda takes the bytes for text and refuses them before any function runs.
    let binary = pippo.request("POST", "/v1/games").header("content-type", "application/octet-stream");
    binary.body(b"{\"kind\":\"\xff\"}").send().invalid();

    assert_eq!(pippo.items("/v1/games"), json!([]));
}

#[test]
fn a_body_over_64_kb_is_too_large() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let create = |padding| {
        pippo
            .request("POST", "/v1/games")
            .body(format!(r#"{{"kind":"goose"{}}}"#, " ".repeat(padding)))
            .send()
    };

    create(66_000).error(413, "too_large");
    create(63_000).is(201);
}

#[test]
fn an_unknown_key_is_refused_by_name_at_any_depth() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "kalah"}));

    for (path, body) in [
        ("/v1/players", json!({"name": unique("Pluto"), "typo": 1})),
        ("/v1/sessions", json!({"refreshToken": pippo.refresh_token, "typo": 1})),
        ("/v1/games", json!({"kind": "kalah", "typo": 1})),
        ("/v1/games", json!({"kind": "kalah", "options": {"typo": 1}})),
        ("/v1/games", json!({"kind": "snail", "options": {"typo": 1}})),
        ("/v1/games", json!({"kind": "monopoly", "position": {"players": [{"typo": 1}, {}]}})),
        ("/v1/games", json!({"kind": "kalah", "seats": [pippo.seat(), {"bot": "easy", "typo": 1}]})),
        ("/v1/matchmaking", json!({"kind": "kalah", "typo": 1})),
        ("/v1/analysis", json!({"kind": "kalah", "typo": 1})),
        ("/v1/simulations", json!({"kind": "goose", "seats": ["easy", "easy"], "typo": 1})),
        (&game.path("/moves"), json!({"move": sow(0), "typo": 1})),
        (&game.path("/moves"), json!({"move": {"type": "sow", "pit": 0, "typo": 1}})),
        (&game.path("/pause"), json!({"typo": 1})),
    ] {
        pippo.post(path, body).invalid().mentions("typo");
    }

    assert_eq!(app.read(&game), game);
}

#[test]
fn a_value_of_the_wrong_type_is_refused_by_its_fields_name() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "kalah"}));

    app.post("/v1/players", json!({"name": 7})).invalid().mentions("name");
    app.post("/v1/players", json!({"name": "<b>Pippo</b>"})).invalid().mentions("name");
    pippo.try_create(json!({"kind": "kalah", "rated": "yes"})).invalid().mentions("rated");
    pippo.try_create(json!({"kind": "kalah", "options": {"pits": "six"}})).invalid().mentions("pits");
    pippo.post(&game.path("/moves"), json!({"version": "1", "move": sow(0)})).invalid().mentions("version");
    pippo.post(&game.path("/moves"), json!({})).invalid().mentions("move");
    pippo.play(&game, json!({"type": "sow"})).invalid().mentions("pit");
}

#[test]
fn a_kind_is_read_in_any_letter_case() {
    let app = TestApp::shared();

    assert_eq!(app.sign_up("Pippo").create(json!({"kind": "KaLaH"}))["kind"], "kalah");
    app.get("/v1/rankings/Monopoly").ok();
    app.get("/v1/lobby?kind=GOOSE").ok();
}

#[test]
fn a_wrong_word_gets_the_list_of_right_ones() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "kalah"}));
    let create = |terms: Value| pippo.try_create(json!({"kind": "kalah"}).with(terms));

    for (reply, words) in [
        (create(json!({"kind": "chess"})), &kinds()[..]),
        (app.get("/v1/lobby?kind=chess"), &kinds()[..]),
        (create(json!({"dice": "loaded"})), &["server", "manual"]),
        (create(json!({"order": "oldest"})), &["given", "random"]),
        (create(json!({"seats": [pippo.seat(), {"bot": "expert"}]})), &["easy", "medium", "hard"]),
        (create(json!({"options": {"capture": "sometimes"}})), &["always", "nonEmpty", "never"]),
        (pippo.play(&game, json!({"type": "plant", "pit": 0})), &["sow"]),
        (pippo.get("/v1/games?status=old"), &["active", "finished"]),
        (app.get("/v1/rankings/goose?by=luck"), &["wins", "rating"]),
    ] {
        for word in words {
            reply.invalid().mentions(word);
        }
    }
}

#[test]
fn an_oversized_id_or_name_in_a_path_is_no_server_error() {
    let app = TestApp::shared();

    for route in ["/v1/games", "/v1/players"] {
        for segment in ["x".repeat(3_000), "a%20b".into(), "%E2%80%AE".into()] {
            let reply = app.get(&format!("{route}/{segment}"));
            assert!([400, 404].contains(&reply.status) && reply.body["code"].is_string(), "{reply}");
        }
    }
}
