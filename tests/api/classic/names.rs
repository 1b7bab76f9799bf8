//! The rules for names, which every route shares. A Goose table lets a test use any name it likes.

use crate::support::*;

#[test]
fn a_name_is_trimmed_collapsed_and_composed() {
    let app = TestApp::shared();

    let joined = GooseTable::new(&app).join("  Jose\u{301}    Li ").is(201);

    assert_eq!(joined, json!({"players": [{"name": "Jos\u{e9} Li"}]}));
}

#[test]
fn names_of_any_script_are_welcome() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);
    let longest = "é".repeat(32);
    let names = ["李雷", "Ольга", "अनुष्का", "محمد", "O'Brien", "D’Arcy", "J. R_R-T", "7", &longest];

    for name in names {
        table.join(name).is(201);
    }

    assert_eq!(table.players().pluck("name"), json!(names));
}

#[test]
fn other_names_are_refused() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    for name in
        ["", "   ", "...", "_-'", "<b>Pippo</b>", "a/b", "a#b", "a\0b", "a\u{202e}b", "🙂", &"x".repeat(33)]
    {
        table.join(name).classic_error(400).mentions("name");
    }
    for name in json!([null, ["Pippo"], {"first": "Pippo"}]).list() {
        app.post(&table.path("/players"), json!({"name": name})).classic_error(400).mentions("name");
    }

    assert_eq!(table.players(), json!([]));
}

#[test]
fn case_and_unicode_form_make_no_other_name_and_replies_use_the_first_spelling() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("José", 0), ("Οδυσσέας", 0)]);

    for same in ["JOSÉ", "jose\u{301}", " José ", "ΟΔΥΣΣΈΑΣ"] {
        table.join(same).classic_error(409).mentions("already existing player");
    }

    assert_eq!(table.roll("JOSE\u{301}", 1, 2).ok()["playerName"], "José");
    table.join("Jose").is(201);
}

#[test]
fn bots_names_are_reserved_except_at_a_goose_table() {
    let app = TestApp::shared();

    for name in ["computer", "Computer 2"] {
        GooseTable::new(&app).join(name).is(201);
        app.post("/signin", json!({"username": name, "email": "bot@example.com"})).classic_error(409);
        app.post("/v1/players", json!({"name": name})).error(409, "name_taken");
    }
}
