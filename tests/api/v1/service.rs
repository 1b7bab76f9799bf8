//! The routes that describe the service.

use crate::support::*;

#[test]
fn the_service_reports_its_health() {
    assert!(TestApp::shared().get("/health").ok().is_object());
}

#[test]
fn the_kinds_state_their_seats_and_dice() {
    let app = TestApp::shared();

    let listed = app.items("/v1/kinds");

    assert_eq!(sorted(listed.list().iter().map(|entry| entry["kind"].text())), sorted(kinds()));
    for (kind, most_seats, dice) in [
        ("goose", 8, 2),
        ("snail", 2, 1),
        ("ashta", 4, 1),
        ("monopoly", 8, 2),
        ("kalah", 2, 0),
        ("goose_traditional", 8, 2),
        ("chowka_bhara", 4, 4),
        ("monopoly_full", 8, 2),
    ] {
        let entry = app.kind(kind);
        entry.has(json!({"minSeats": 2, "maxSeats": most_seats, "diceCount": dice}));
        assert_eq!(
            entry.keys().join(" "),
            "diceCount faces family hasSecrets hasTakebacks kind layout maxSeats minSeats options title"
        );
    }
    app.kind("goose").has(json!({"family": "goose", "hasSecrets": false, "faces": [1, 2, 3, 4, 5, 6]}));
    app.kind("goose_traditional").has(json!({"family": "goose", "hasSecrets": false}));
    app.kind("chowka_bhara").has(json!({"family": "ashta", "hasSecrets": false, "faces": [0, 1]}));
    app.kind("monopoly_full").has(json!({"family": "monopoly", "hasSecrets": true}));
}

#[test]
fn a_kinds_options_are_a_schema_with_the_defaults_that_a_game_gets() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for kind in kinds() {
        let schema = app.kind(kind)["options"].clone();
        let properties = schema["properties"].as_object().into_iter().flatten();
        let defaults: serde_json::Map<_, _> =
            properties.map(|(key, option)| (key.clone(), option["default"].clone())).collect();

        assert_eq!(pippo.try_table(kind, 2, json!({})).is(201)["options"], Value::Object(defaults));
    }
    app.kind("kalah")["options"]["properties"].has(json!({
        "pits": {"minimum": 1, "maximum": 10},
        "capture": {"enum": ["always", "nonEmpty", "never"]},
    }));
}

#[test]
fn the_tracks_of_goose_and_snail_are_laid_out() {
    let app = TestApp::shared();

    assert_eq!(
        app.kind("goose")["layout"],
        json!({"last": 63, "bridge": {"from": 6, "to": 12}, "geese": [5, 9, 14, 18, 23, 27]})
    );
    assert_eq!(
        app.kind("snail")["layout"],
        json!({
            "last": 100,
            "triple": [10, 20, 30, 40, 50, 60, 70, 80, 90],
            "double": [5, 15, 25, 35, 45, 55, 65, 75, 85],
            "stuck": [7, 14, 21, 28, 42, 49, 56, 63, 77, 84],
        })
    );
    assert_eq!(app.kind("kalah")["layout"], json!({}));
}

#[test]
fn each_path_of_ashta_is_the_one_before_turned_by_a_quarter() {
    let bottom_steps =
        [[10, 9, 8, 7, 6], [11, 18, 19, 20, 5], [12, 17, 24, 21, 4], [13, 16, 23, 22, 3], [14, 15, 0, 1, 2]];

    let layout = TestApp::shared().kind("ashta")["layout"].clone();

    for (row, steps) in bottom_steps.into_iter().enumerate() {
        for (column, step) in steps.into_iter().enumerate() {
            let mut cell = [row, column];
            for side in 0..4 {
                assert_eq!(layout["paths"][side][step as usize], json!(cell), "side {side}, step {step}");
                cell = [4 - cell[1], cell[0]];
            }
        }
    }
    assert_eq!(layout["sides"], json!({"2": [0, 2], "3": [0, 1, 2], "4": [0, 1, 2, 3]}));
}

#[test]
fn the_forty_squares_of_monopoly_are_laid_out() {
    let squares = TestApp::shared().kind("monopoly")["layout"]["squares"].clone();

    assert_eq!(squares.list().len(), 40);
    assert_eq!(squares.list().iter().filter_map(|square| square["price"].as_i64()).sum::<i64>(), 5_690);
    squares[0].has(json!({"name": "Go", "kind": "go", "price": null}));
    squares[4].has(json!({"name": "Income Tax", "kind": "tax", "price": null, "rent": 200}));
    squares[39].has(json!({"name": "Boardwalk", "kind": "street", "price": 400, "rent": 50}));
    assert!(squares[39]["group"].is_string() && squares[39]["group"] == squares[37]["group"]);
}

#[test]
fn the_api_is_described_and_its_explorer_names_no_other_host() {
    let app = TestApp::shared();

    let document = app.get("/openapi.json").ok();
    let explorer = app.get("/docs");

    assert!(document["openapi"].text().starts_with("3."));
    assert!(document["paths"]["/v1/games/{id}/moves"]["post"].is_object());
    explorer.ok();
    assert!(explorer.header("content-type").starts_with("text/html"));
    assert!(["=\"http", "=\"//"].iter().all(|link| !explorer.text.contains(link)), "{explorer}");
}

#[test]
fn the_home_page_is_the_web_client() {
    let home = TestApp::shared().get("/");

    home.ok();
    assert!(home.header("content-type").starts_with("text/html"));
    assert!(home.header("content-security-policy").contains("default-src"));
}

#[test]
fn the_explorer_is_also_at_the_address_that_a_click_in_it_leaves() {
    let app = TestApp::shared();

    let explorer = app.get("/docs/");

    explorer.ok();
    assert_eq!(explorer.text, app.get("/docs").text);
}

/// The script, which is all that the home page may name of the client's files.
fn script_path(app: &Client) -> String {
    let page = app.get("/").text;
    let named: Vec<_> = page.split('"').filter(|part| part.starts_with("/client/")).collect();
    let [script] = named[..] else { panic!("{named:?}") };
    script.into()
}

#[test]
fn the_page_names_one_script_that_is_kept_for_good() {
    let app = TestApp::shared();

    let script = app.get(&script_path(&app));

    script.ok();
    assert!(script.header("content-type").starts_with("text/javascript"));
    assert_eq!(script.header("cache-control"), "public, max-age=31536000, immutable");
    assert_eq!(app.get("/").header("cache-control"), "no-cache");
}

#[test]
fn a_page_of_another_version_is_told_to_reload_by_a_script_that_it_must_not_keep() {
    let app = TestApp::shared();

    let script = app.get("/client/linked/chunk-00000000.js");

    script.ok();
    assert!(script.text.contains("location.reload()"), "{script}");
    assert_eq!(script.header("cache-control"), "no-store");
    app.get("/client/linked/chunk-00000000.png").is(404);
}

#[test]
fn the_clients_source_files_are_served_too() {
    let app = TestApp::shared();

    for (name, content_type) in [
        ("main.js", "text/javascript"),
        ("boards/kalah.js", "text/javascript"),
        ("styles/base.css", "text/css"),
        ("icon.svg", "image/svg+xml"),
    ] {
        let file = app.get(&format!("/client/{name}"));

        let source = format!("{}/functions/client/{name}", env!("CARGO_MANIFEST_DIR"));
        assert!(file.text == std::fs::read_to_string(source).unwrap(), "{file}");
        assert!(file.header("content-type").starts_with(content_type), "{name}");
        assert_eq!(file.header("cache-control"), "no-cache");
    }
    app.get("/client/boards/chess.js").is(404);
}
