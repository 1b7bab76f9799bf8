//! A player's feed, on any stack. What needs a clock or the store is in `own_process::feed`.

use std::io::Write;

use crate::support::*;

/// `None` on a stack without sockets, where only the first test has something to check.
fn app_with_sockets() -> Option<TestApp> {
    let app = TestApp::shared();
    if app.live_url().is_none() {
        // Straight to the stream, since the test runner would hide `eprintln!` for a test that passes.
        let test = std::thread::current().name().unwrap_or_default().to_owned();
        std::io::stderr()
            .write_all(format!("skipped {test}: this stack has no sockets\n").as_bytes())
            .unwrap();
        return None;
    }
    Some(app)
}

fn told(game: &Value, your_turn: bool) -> Value {
    json!({"type": "game", "game": game, "yourTurn": your_turn})
}

#[track_caller]
fn assert_listens(feed: &mut Feed, player: &Player) {
    feed.hears_of(&player.create(json!({"kind": "goose"})));
    assert!(feed.heard.iter().all(|message| message["type"] == "game"), "{:?}", feed.heard);
}

#[test]
fn a_signed_in_player_gets_a_url_wherever_there_is_a_live_url() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    let url = pippo.feed_url();

    assert_eq!(url.as_deref().map(|url| url.split_once('?').unwrap().0), app.live_url().as_deref());
    app.request("POST", "/v1/me/feed").send().error(401, "unauthorized");
}

#[test]
fn one_socket_hears_of_each_version_of_all_of_a_players_games_and_of_no_other() {
    let Some(app) = app_with_sockets() else { return };
    let [pippo, pluto, minnie] = app.players();
    let (mut of_pippo, mut of_pluto) = (pippo.feed(), pluto.feed());
    let strangers = minnie.create(json!({"kind": "goose"}));

    let invited =
        pippo.create(json!({"kind": "kalah", "order": "given", "seats": [pippo.seat(), pluto.seat()]}));
    let started = pluto.act(&invited, "join").ok();
    let other = pluto.create(json!({"kind": "goose"}));
    let moved = pippo.play(&started, sow(2)).ok();
    let finished = pluto.act(&moved, "resign").ok();

    for (game, turns) in [
        (&invited, [false, false]),
        (&started, [true, false]),
        (&moved, [false, true]),
        (&finished, [false, false]),
    ] {
        assert_eq!([of_pippo.hears_of(game), of_pluto.hears_of(game)], turns.map(|turn| told(game, turn)));
    }
    assert_eq!(of_pluto.hears_of(&other)["game"], other);
    assert!(of_pluto.heard.iter().all(|message| message["game"]["id"] != strangers.id()));
    assert!(of_pippo.heard.iter().all(|message| message["game"]["id"] == invited.id()));
}

#[test]
fn a_tag_must_be_a_few_letters_and_digits() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));

    for tag in [json!(""), json!("a b"), json!("é"), json!("x".repeat(17)), json!(7)] {
        pippo.post("/v1/me/feed", json!({"tag": tag})).invalid().mentions("tag");
        pippo.post(&game.path("/rolls"), json!({"feedTag": tag})).invalid().mentions("feedTag");
    }
    pippo.post("/v1/me/feed", json!({"tag": "x".repeat(16)})).ok();
}

#[test]
fn the_version_that_ends_an_invitation_is_heard() {
    let Some(app) = app_with_sockets() else { return };
    let [pippo, pluto] = app.players();
    let mut feed = pluto.feed();
    let seats = json!([pippo.seat(), pluto.seat(), {"bot": "easy"}]);

    for (player, action) in [(&pluto, "decline"), (&pluto, "leave"), (&pippo, "start"), (&pippo, "cancel")] {
        let game = pippo.create(json!({"kind": "goose", "seats": seats}));
        let ended = player.act(&game, action).ok();

        assert_eq!(feed.hears_of(&ended), told(&ended, false), "{action}");
    }
}

#[test]
fn a_secret_bid_reaches_nobody_elses_feed() {
    let Some(app) = app_with_sockets() else { return };
    let [pippo, pluto] = app.players();
    let (mut of_pippo, mut of_pluto) = (pippo.feed(), pluto.feed());
    let game =
        start_game(json!({"kind": "monopoly_full", "dice": "manual", "order": "given"}), &[&pippo, &pluto]);
    pippo.roll(&game, &[1, 2]).ok();
    pippo.play(&game, json!({"type": "pass"})).ok();

    let bid = pluto.play(&game, json!({"type": "bid", "amount": 1234})).ok();

    assert_eq!(bid["board"]["auction"]["bid"], 1234);
    assert_eq!(of_pluto.hears_of(&bid), told(&bid, false));
    assert_eq!(of_pippo.hears_of(&bid), told(&pippo.read(&game), true));
    let overheard = json!(of_pippo.heard).to_string();
    assert!(!overheard.contains("\":1234") && !overheard.contains("$1234"), "{overheard}");
}

#[test]
fn the_organiser_and_the_entrants_hear_that_a_tournament_has_changed() {
    let Some(app) = app_with_sockets() else { return };
    let [organiser, pippo] = app.players();
    let setup = json!({"name": "Club evening", "kind": "kalah", "system": "roundRobin"});
    let tournament = organiser.post("/v1/tournaments", setup).is(201);
    let mut feeds = [organiser.feed(), pippo.feed()];

    pippo.post(&format!("/v1/tournaments/{}/join", tournament.id()), json!({})).ok();

    for feed in &mut feeds {
        assert_eq!(feed.hears(|_| true), json!({"type": "tournament", "id": tournament.id()}));
    }
}

#[test]
fn an_entrant_who_is_removed_before_the_start_hears_of_it() {
    let Some(app) = app_with_sockets() else { return };
    let [organiser, pippo] = app.players();
    let tournament = organiser.organise(json!({}), std::slice::from_ref(&pippo));
    let mut feed = pippo.feed();

    tournament.remove(&pippo).ok();

    assert_eq!(feed.hears(|_| true), json!({"type": "tournament", "id": tournament.id}));
}

#[test]
fn signing_out_closes_the_feeds_of_that_session_alone() {
    let Some(app) = app_with_sockets() else { return };
    let first = app.sign_up_with_password("Straße İ");
    let second = app.signed_in(&app.log_in(&first.name, PASSWORD).ok());
    let (mut staying, leaving, unused) = (first.feed(), [second.feed(), second.feed()], second.feed_url());

    app.post("/v1/sessions/revoke", json!({"refreshToken": second.refresh_token})).is(204);

    for feed in leaving {
        feed.assert_signed_out();
    }
    assert_listens(&mut staying, &first);
    assert!(Feed::connect(&unused.unwrap()).is_none());
    second.request("POST", "/v1/me/feed").send().error(401, "unauthorized");
}

#[test]
fn a_password_change_closes_the_other_sessions_feeds() {
    let Some(app) = app_with_sockets() else { return };
    let first = app.sign_up_with_password("Pippo");
    let second = app.signed_in(&app.log_in(&first.name, PASSWORD).ok());
    let (mut staying, leaving) = (first.feed(), second.feed());

    first.patch("/v1/me", json!({"password": "another long password", "currentPassword": PASSWORD})).ok();

    leaving.assert_signed_out();
    assert_listens(&mut staying, &first);
}

#[test]
fn deleting_the_account_closes_its_feed() {
    let Some(app) = app_with_sockets() else { return };
    let pippo = app.sign_up("Pippo");
    let feed = pippo.feed();

    pippo.delete("/v1/me").is(204);

    feed.assert_signed_out();
}

#[test]
fn an_eleventh_feed_closes_the_oldest() {
    let Some(app) = app_with_sockets() else { return };
    let pippo = app.sign_up("Pippo");
    let oldest = pippo.feed();

    let mut ten: Vec<Feed> = (0..10).map(|_| pippo.feed()).collect();

    assert!(oldest.until_closed().is_empty());
    let game = pippo.create(json!({"kind": "goose"}));
    for feed in &mut ten {
        assert_eq!(feed.hears_of(&game)["game"], game);
    }
}

#[test]
fn a_ticket_is_no_token_and_a_token_is_no_ticket() {
    let Some(app) = app_with_sockets() else { return };
    let pippo = app.sign_up("Pippo");
    let url = pippo.feed_url().unwrap();
    let (address, ticket) = url.rsplit_once('=').unwrap();

    app.with_token(ticket).get("/v1/me").error(401, "unauthorized");
    app.refresh(ticket).error(401, "unauthorized");
    for wrong in [pippo.access_token.as_str(), pippo.refresh_token.as_str(), &ticket[1..]] {
        assert!(Feed::connect(&format!("{address}={wrong}")).is_none());
    }
    assert!(Feed::connect(&url).is_some());
}

#[test]
fn a_message_reaches_the_feeds_of_all_at_the_table_but_one_who_has_blocked_its_author() {
    let Some(app) = app_with_sockets() else { return };
    let players @ [pippo, pluto, minnie] = &app.players();
    let game = start_game(json!({"kind": "goose"}), &players.each_ref());
    minnie.block(pippo).is(204);
    let mut feeds = players.each_ref().map(|player| player.feed());
    let told = |said: Value| json!({"type": "message", "gameId": game.id(), "message": said});

    let [first, second] = [pippo, pluto].map(|player| told(player.say(&game, "Hello").is(201)));

    for feed in &mut feeds {
        feed.hears(|message| *message == second);
        feed.heard.retain(|message| message["type"] == "message");
    }
    let both = vec![first, second.clone()];
    assert_eq!(feeds.map(|feed| feed.heard), [both.clone(), both, vec![second]]);
}
