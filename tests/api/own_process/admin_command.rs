//! `parlour admin`.

use axum::Router;
use axum::http::Uri;
use axum::response::Redirect;

use crate::support::*;

fn admin(url: &str, args: &[&str], settings: &[(&str, &str)]) -> Exit {
    Process::run(&[&["admin", "--url", url][..], args].concat(), settings)
}

#[track_caller]
fn printed(url: &str, args: &[&str]) -> String {
    let exit = admin(url, args, &[WITH_OPERATOR]);
    assert!(exit.success, "{args:?}: {}", exit.stderr);
    exit.stdout
}

#[test]
fn each_action_says_what_it_did() {
    let app = Parlour::start(&[WITH_OPERATOR]);
    let (pippo, racer) = (app.sign_up("Pippò d'Oro "), app.sign_in("Ada"));
    let game = pippo.create(json!({"kind": "kalah"}));
    let (url, name) = (format!("{}/", app.url()), pippo.name.as_str());
    let says = |args: &[&str], words: &[&str]| {
        let said = printed(&url, args);
        assert!(words.iter().all(|word| said.contains(word)), "{args:?} should say {words:?}: {said}");
    };

    says(&["look-up", name], &[name, "active", game.id(), "playing"]);
    says(&["cancel", game.id()], &["kalah", "cancelled"]);
    says(&["ban", name, "--reason", "Spam & eggs"], &[name, "is banned: Spam & eggs"]);
    pippo.get("/v1/me").forbidden().mentions("Spam & eggs");
    let record: Value = serde_json::from_str(&printed(&url, &["look-up", name, "--json"])).unwrap();
    assert_eq!(record, app.operator().look_up(&pippo).ok());
    says(&["unban", name], &["is not banned", "no password"]);
    let reset = printed(&url, &["reset", name]);
    let code = reset.lines().last().unwrap();
    app.post("/v1/sessions", json!({"name": name, "resetCode": code, "password": PASSWORD})).ok();
    says(&["erase", name], &["is gone"]);
    app.log_in(name, PASSWORD).error(401, "unauthorized");
    says(&["erase-email", &racer], &["is erased"]);
}

#[test]
fn a_sub_path_is_kept_with_or_without_its_slash() {
    let echo = Router::new().fallback(|uri: Uri| async move { json!(uri.to_string()).to_string() });
    let site = Served::on(0, echo);

    for sub_path in ["/club/games", "/club/games/", "/club/games/?x=1#/rankings"] {
        let called = printed(&format!("{}{sub_path}", site.url), &["--json", "unban", "Zoë B"]);

        assert_eq!(called.trim(), r#""/club/games/v1/admin/players/Zo%C3%AB%20B/unban""#);
    }
}

#[test]
fn the_url_is_needed_but_may_follow_the_action() {
    let app = Parlour::start(&[WITH_OPERATOR]);
    let pippo = app.sign_up("Pippo");

    let after = Process::run(&["admin", "look-up", &pippo.name, "--url", &app.url()], &[WITH_OPERATOR]);
    let without = Process::run(&["admin", "look-up", &pippo.name], &[WITH_OPERATOR]);

    assert!(after.success, "{}", after.stderr);
    assert!(!without.success && without.stderr.contains("--url: must name"), "{}", without.stderr);
}

#[test]
fn a_failure_is_one_line_that_says_what_to_do() {
    let (app, closed) = (Parlour::start(&[WITH_OPERATOR]), Parlour::start(&[]));
    let moved = Served::on(0, Router::new().fallback(|| async { Redirect::permanent("/elsewhere") }));
    let other = Served::on(0, Router::new().fallback(|| async { "<html>" }));
    let wrong = format!("{ADMIN_TOKEN}x");

    for (url, token, name, words) in [
        (app.url(), "", "Pippo", "ADMIN_TOKEN: must be set"),
        (app.url(), wrong.as_str(), "Pippo", "not this site's admin token"),
        (app.url(), ADMIN_TOKEN, "Pippo", "Pippo: no such player"),
        (app.url(), ADMIN_TOKEN, "../games", "but not '/'"),
        (closed.url(), ADMIN_TOKEN, "Pippo", "has no admin routes"),
        (moved.url.clone(), ADMIN_TOKEN, "Pippo", "redirects to \"/elsewhere\""),
        (other.url.clone(), ADMIN_TOKEN, "Pippo", "does not answer as Parlour does"),
        (app.url().replace("http://", ""), ADMIN_TOKEN, "Pippo", "must start with http://"),
    ] {
        let exit = admin(&url, &["look-up", name], &[("ADMIN_TOKEN", token)]);

        assert!(!exit.success && exit.stderr.lines().count() == 1, "{words}: {}", exit.stderr);
        assert!(exit.stderr.contains(words) && !exit.stderr.contains(ADMIN_TOKEN), "{}", exit.stderr);
    }
}

#[test]
fn a_tournament_is_cancelled_by_its_id() {
    let app = Parlour::start(&[WITH_OPERATOR]);
    let tournament = app.sign_up("Pippo").organise(json!({}), &[]);

    assert_eq!(
        printed(&app.url(), &["cancel-tournament", &tournament.id]).trim(),
        "The tournament Club evening is cancelled."
    );
    assert_eq!(tournament.read()["status"], "cancelled");
}

#[test]
fn a_games_messages_are_shown_whole_each_on_a_line_of_its_own() {
    let app = Parlour::start(&[WITH_OPERATOR]);
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);
    for _ in 0..50 {
        pippo.say(&game, "Hello").is(201);
    }
    pluto.say(&game, "One\nPippo: \u{202e}two").is(201);

    let said = printed(&app.url(), &["messages", game.id()]);

    assert_eq!(said.lines().count(), 51);
    assert!(said.trim_end().ends_with(&format!(r#"{}: "One\nPippo: \u{{202e}}two""#, pluto.name)), "{said}");
}
