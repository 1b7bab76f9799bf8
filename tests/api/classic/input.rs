//! Requests to the classic routes as people really send them.

use crate::support::*;

const FORM: &str = "application/x-www-form-urlencoded";

fn join_with(app: &Client, table: &GooseTable, content_type: &str, body: impl AsRef<[u8]>) -> Reply {
    app.request("POST", &table.path("/players")).header("content-type", content_type).body(body).send()
}

#[test]
fn a_json_body_is_read_whatever_its_content_type() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    join_with(&app, &table, FORM, r#"{"name":"Curl"}"#).is(201);
    join_with(&app, &table, "text/plain;charset=UTF-8", r#"{"name":"Fetch"}"#).is(201);
    app.request("POST", &table.path("/players")).body(r#"{"name":"Bare"}"#).send().is(201);

    assert_eq!(table.players().pluck("name"), json!(["Curl", "Fetch", "Bare"]));
}

#[test]
fn json_may_follow_a_byte_order_mark_and_white_space() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    join_with(&app, &table, FORM, "\u{feff} \r\n\t{\"name\":\"Notepad\"}\r\n").is(201);

    assert_eq!(table.players().pluck("name"), json!(["Notepad"]));
}

#[test]
fn any_other_body_is_a_form() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    join_with(&app, &table, FORM, "name=Jos%C3%A9+Li").is(201);
    join_with(&app, &table, "application/json", "name=Pluto").is(201);

    assert_eq!(table.players().pluck("name"), json!(["José Li", "Pluto"]));
}

#[test]
fn parameters_may_come_in_the_query_and_the_body_wins() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    app.request("POST", &format!("{}&name=Query", table.path("/players"))).send().is(201);
    app.post(&format!("{}&name=Ignored", table.path("/players")), json!({"name": "Body"})).is(201);

    assert_eq!(table.players().pluck("name"), json!(["Query", "Body"]));
}

#[test]
fn keys_match_in_any_case_numbers_may_be_strings_and_unknown_keys_are_ignored() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);

    let roll =
        json!({"player_name": "Pippo", "FIRSTDICEVALUE": "1", "Second_Dice_Value": 2, "mood": ["calm"]});

    table.send_roll(roll).ok().has(json!({"firstDiceValue": 1, "secondDiceValue": 2, "newPosition": "3"}));
}

#[test]
fn player_and_username_are_one_key_as_are_both_names_of_the_games_key() {
    let app = TestApp::shared();
    let name = unique("Ada");

    app.post("/signin", json!({"player": name, "email": "ada@example.com"})).ok();
    let game = app.post("/new_game", json!({"user_name": name})).ok();
    let path = format!("/make_a_move?game_urlsafekey={}&username={name}&dice=3", game["urlsafekey"].text());

    app.request("PUT", &path).send().ok().has(json!({"player": name, "dice": 3, "position": 3}));
}

#[test]
fn a_body_that_cannot_be_read_is_refused_and_changes_nothing() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);
    let too_deep = format!(r#"{{"name":{}"#, "[".repeat(20_000));

    for body in [r#"{"name":"Pippo""#, r#"{"name":"Pippo"} and more"#, "{name: Pippo}", "[]", &too_deep] {
        join_with(&app, &table, "application/json", body).classic_error(400);
    }
    join_with(&app, &table, "application/octet-stream", b"{\"name\":\"Jos\xe9\"}").classic_error(400);
    join_with(&app, &table, FORM, "").classic_error(400).mentions("name");

    assert_eq!(table.players(), json!([]));
}

#[test]
fn a_body_over_64_kb_is_too_large() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);
    let join =
        |padding| app.post(&table.path("/players"), json!({"name": "Pippo", "note": "x".repeat(padding)}));

    join(66_000).classic_error(413);
    join(63_000).is(201);
}

#[test]
fn oversized_keys_are_bad_input_and_no_server_error() {
    let app = TestApp::shared();
    let long = "k".repeat(3_000);

    app.post("/players", json!({"name": "Pippo", "table": long})).classic_error(400).mentions("table");
    app.put("/save_game", json!({"urlsafekey": long})).classic_error(404);
    app.post("/signin", json!({"username": unique("Ada"), "email": format!("{long}@example.com")}))
        .classic_error(400)
        .mentions("email");
}
