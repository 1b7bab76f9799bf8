use crate::support::*;

const REASON: &str = "Flooding <b>everybody</b> with \"invitations\"";

#[test]
fn a_banned_player_is_told_the_reason_at_every_door() {
    let app = TestApp::shared();
    let (pippo, pluto) = (app.sign_up_with_password("Pippo"), app.sign_up("Pluto"));
    let open = pluto.create(json!({"kind": "goose", "seats": [pluto.seat(), {"open": true}]}));
    let code = app.operator().act_on(&pippo, "reset").ok()["code"].take();

    app.operator().ban(&pippo, REASON).ok().has(json!({"state": "banned", "ban": {"reason": REASON}}));

    for reply in [
        app.log_in(&pippo.name, PASSWORD),
        app.refresh(&pippo.refresh_token),
        app.post("/v1/sessions", json!({"name": pippo.name, "resetCode": code, "password": PASSWORD})),
        pippo.get("/v1/me"),
        pippo.patch("/v1/me", json!({"password": PASSWORD, "currentPassword": PASSWORD})),
        pippo.delete("/v1/me"),
        pippo.delete("/v1/me?erase=true"),
        pippo.request("POST", "/v1/me/feed").send(),
        pippo.try_create(json!({"kind": "goose"})),
        pippo.act(&open, "join"),
        pippo.find_match("goose"),
        pippo.try_organise(json!({})),
        pippo.befriend(&pluto),
    ] {
        reply.forbidden().mentions("banned").mentions(REASON);
    }
    app.log_in(&pippo.name, "not the password").error(401, "unauthorized");
    app.post("/v1/players", json!({"name": pippo.name})).error(409, "name_taken");
    pluto.try_create(json!({"kind": "goose", "seats": [pluto.seat(), pippo.seat()]})).forbidden();
}

#[test]
fn the_server_takes_a_banned_player_out_of_every_game() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let with_seats = |seats: Value| json!({"kind": "goose", "seats": seats});
    let playing = start_game(json!({"kind": "kalah"}), &[&pluto, &pippo]);
    let paused = start_game(json!({"kind": "kalah"}), &[&pluto, &pippo]);
    pippo.act(&paused, "pause").ok();
    let of_three = start_game(json!({"kind": "goose"}), &[&pippo, &pluto, &minnie]);
    let own = pippo.create(with_seats(json!([pippo.seat(), pluto.seat()])));
    let invited = pluto.create(with_seats(json!([pluto.seat(), pippo.seat()])));
    let joined = pluto.create(with_seats(json!([pluto.seat(), pippo.seat(), {"open": true}])));
    pippo.act(&joined, "join").ok();

    app.operator().ban(&pippo, REASON).ok();

    for game in [&playing, &paused] {
        assert_eq!(
            app.read(game)["result"],
            json!({"places": [1, 2], "outcomes": ["won", "lost"], "reason": "resigned"})
        );
    }
    assert_eq!(app.read(&of_three).acting_player(), pluto.name);
    pippo.act(&of_three, "rolls").forbidden();
    assert_eq!([&own, &invited].map(|game| app.read(game)["status"].take()), ["cancelled"; 2]);
    assert_eq!(app.read(&joined)["seats"].pluck("type"), json!(["player", "open", "open"]));
    for game in [&playing, &paused, &of_three, &own, &invited, &joined] {
        app.history(game).list().last().unwrap().has(json!({"automatic": true, "by": game["creator"]}));
    }
}

#[test]
fn a_ban_closes_feeds_and_ends_a_search_for_a_match() {
    let app = TestApp::alone();
    let [pippo, pluto] = app.players();
    let offered = pippo.find_match("chowka_bhara").ok();
    // A stack without sockets has no feeds.
    let feed = pippo.feed_url().map(|url| Feed::connect(&url).unwrap());

    app.operator().ban(&pippo, REASON).ok();

    if let Some(feed) = feed {
        // The news of the cancelled game may cross with this.
        assert!(feed.until_closed().contains(&json!({"type": "signedOut"})));
    }
    assert_eq!(app.read(&offered)["status"], "cancelled");
    let next = pluto.find_match("chowka_bhara").ok();
    assert_eq!(next["status"], "waiting");
    pluto.act(&next, "cancel").ok();
}

#[test]
fn a_ban_withdraws_from_tournaments() {
    let app = TestApp::shared();
    let players = app.players::<2>();
    let running = Tournament::started(&app, json!({}), &players);
    let game = running.games(1).remove(0);
    let [pippo, pluto] = seated(&game, &players);
    let (entered, own) = (pluto.organise(json!({}), &players), pippo.organise(json!({}), &players));

    app.operator().ban(pippo, REASON).ok();

    assert_eq!(app.read(&game)["result"]["places"], json!([2, 1]));
    assert_eq!(running.pairings(1).pluck("points"), json!([[0, 1]]));
    assert_eq!(running.standing(pippo)["withdrawn"], true);
    assert_eq!(entered.read()["standings"].pluck("name"), json!([pluto.name]));
    assert_eq!(own.read()["status"], "cancelled");
}

#[test]
fn standings_are_hidden_until_the_ban_is_lifted_even_those_that_come_meanwhile() {
    let app = TestApp::shared();
    let (operator, [pippo, pluto, minnie]) = (app.operator(), app.players());
    pluto.befriend(&pippo).is(204);
    pippo.beats(&pluto, json!({"kind": "kalah", "rated": true}));
    let before = pippo.standing("kalah");
    let of_three = start_game(json!({"kind": "goose"}), &[&pluto, &minnie, &pippo]);
    let is_ranked = |kind: &str| {
        let among_friends = pluto.items(&format!("/v1/rankings/{kind}?by=wins&friends=true")).pluck("name");
        let around = app.get(&format!("/v1/rankings/{kind}?by=wins&around={}", pippo.name));
        (among_friends.list().contains(&json!(pippo.name)), around.status)
    };

    operator.ban(&pippo, REASON).ok();
    minnie.act(&of_three, "resign").ok();

    assert_eq!(app.get(&pippo.profile_path()).ok()["standings"], json!({}));
    assert_eq!(["kalah", "goose"].map(is_ranked), [(false, 404); 2]);
    assert_eq!(operator.look_up(&pippo).ok()["standings"].keys(), ["goose", "kalah"]);

    operator.act_on(&pippo, "unban").ok();

    assert_eq!((pippo.standing("kalah"), pippo.tally("goose")), (before, [1, 0, 0]));
    assert_eq!(["kalah", "goose"].map(is_ranked), [(true, 200); 2]);
}

#[test]
fn after_an_unban_the_player_signs_in_afresh() {
    let app = TestApp::shared();
    let (operator, pippo) = (app.operator(), app.sign_up_with_password("Pippo"));
    operator.ban(&pippo, REASON).ok();

    operator.act_on(&pippo, "unban").ok().has(json!({"state": "active", "ban": null}));

    pippo.get("/v1/me").error(401, "unauthorized");
    app.refresh(&pippo.refresh_token).error(401, "unauthorized");
    let again = app.signed_in(&app.log_in(&pippo.name, PASSWORD).ok());
    operator.act_on(&pippo, "unban").ok();
    again.create(json!({"kind": "kalah"}));
}

#[test]
fn a_repeat_keeps_the_time_and_only_a_fit_reason_replaces_the_old_one() {
    let app = TestApp::shared();
    let (operator, pippo) = (app.operator(), app.sign_up("Pippo"));
    let first = operator.ban(&pippo, "Spam").ok()["ban"].take();

    for unfit in [" ", "two\nlines", "\u{1b}[2J", &"x".repeat(201)] {
        operator.ban(&pippo, unfit).invalid().mentions("reason");
    }

    assert_eq!(operator.act_on(&pippo, "ban").ok()["ban"], first);
    assert_eq!(operator.ban(&pippo, REASON).ok()["ban"], first.with(json!({"reason": REASON})));
}

#[test]
fn a_banned_players_token_is_refused_on_every_route() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);

    app.operator().ban(&pippo, "Spam").ok();

    app.let_ended_sessions_be_known();
    for reply in TokenRoutes::of(&app, &game, &pluto).replies_to(&pippo) {
        reply.forbidden().mentions("banned: Spam");
    }
}

#[test]
fn lifting_a_ban_gives_a_guest_back_their_only_way_in() {
    let app = TestApp::shared();
    let guest = app.sign_up("Pippo");
    app.operator().ban(&guest, "A mistake").ok();

    app.operator().act_on(&guest, "unban").ok();

    app.signed_in(&app.refresh(&guest.refresh_token).ok()).get("/v1/me").ok();
}
