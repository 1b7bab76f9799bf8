//! Web Push. A test that an alert is not sent ends with one that is, which must come alone.

use crate::support::*;

const KALAH: fn() -> Value = || json!({"kind": "kalah"});

fn site() -> (ClockedApp, PushService) {
    let service = PushService::start();
    (ClockedApp::with(&[service.setting(), WITH_OPERATOR]), service)
}

/// After a wait that has outlasted their access token.
fn renewed(app: &Client, player: &Player) -> Player {
    app.signed_in(&app.refresh(&player.refresh_token).ok())
}

fn invite(host: &Player, guest: &Player) -> Value {
    host.create(KALAH().with(json!({"seats": [host.seat(), guest.seat()]})))
}

#[test]
fn a_player_hears_of_an_invitation_their_turn_and_the_end_but_not_of_their_own_acts() {
    let (app, service) = site();
    let [pippo, pluto] = app.players();
    let (pippos, plutos) = (service.phone_of(&pippo), service.phone_of(&pluto));

    let game = invite(&pippo, &pluto);
    let invited = plutos.gets("invited");
    pluto.act(&game, "join").ok();
    let turn = pippos.gets("yourTurn");
    // The first of these earns another move.
    let game = sow_all(&app.read(&game), &[&pippo], &[0, 1]);
    let topic = plutos.gets("yourTurn")["topic"].clone();
    pippo.propose(&game, "draw").ok();
    pippo.set_auto(&game, true).ok();
    pippo.act(&game, "resign").ok();

    plutos.gets("finished").has(json!({"title": format!("{} wins", pluto.name), "topic": topic}));
    assert_eq!(turn.keys(), ["body", "title", "topic", "type", "url"]);
    turn.has(json!({"title": "Your turn", "body": format!("Kalah with {}", pluto.name)}));
    invited.has(json!({"url": format!("#/game/{}", game.id()), "topic": topic}));
    assert!(!topic.text().contains(game.id()));
    invite(&pluto, &pippo);
    assert_ne!(pippos.gets("invited")["topic"], topic);
}

#[test]
fn both_players_hear_of_a_tournaments_round() {
    let (app, service) = site();
    let players = app.players::<2>();
    let phones = players.each_ref().map(|player| service.phone_of(player));

    let game =
        Tournament::started(&app, KALAH().with(json!({"system": "roundRobin"})), &players).games(1).remove(0);

    for phone in phones {
        assert_eq!(phone.gets("round")["url"], format!("#/game/{}", game.id()));
    }
}

#[test]
fn somebody_with_a_feed_who_has_just_played_is_left_alone() {
    let (app, service) = site();
    let players @ [pippo, pluto] = &app.players();
    let players = players.each_ref();
    let game = start_game(KALAH(), &players);
    let (phone, _feed) = (service.phone_of(pippo), pippo.feed());

    let game = sow_all(&game, &players, &[1]);
    app.wait(5 * MINUTE - 1);
    sow_all(&game, &players, &[1]);
    app.wait(1);
    pluto.say(&game, "Still there?").is(201);
    phone.gets("message");

    pippo.say(&game, "Yes").is(201);
    pluto.say(&game, "Good").is(201);
    invite(pluto, pippo);
    phone.gets("invited");
}

#[test]
fn time_is_low_once_with_a_quarter_of_a_long_turn_left_even_after_a_restart() {
    let (app, service) = site();
    let [pippo, pluto] = app.players();
    let (pippos, plutos) = (service.phone_of(&pippo), service.phone_of(&pluto));
    let game =
        pippo.create(KALAH().with(json!({"seats": [pippo.seat(), {"open": true}], "turnSeconds": 4 * DAY})));
    let game = pluto.act(&game, "join").ok();
    pippos.gets("yourTurn");
    app.wait(DAY);
    renewed(&app, &pippo).play(&game, sow(1)).ok();
    plutos.gets("yourTurn");

    // Past the time for the first player's reminder, and a second short of the other's.
    app.wait(3 * DAY - 1);
    let (pippo, pluto) = (renewed(&app, &pippo), renewed(&app, &pluto));
    pippo.say(&game, "Well?").is(201);
    plutos.gets("message");
    // The server may not have beaten since the clock jumped. Without a newer version, it would give those days back.
    let before = pippo.set_auto(&game, true).ok();
    let app = app.restart_after(0);
    assert_eq!(app.read(&game)["turn"]["deadline"], before["turn"]["deadline"]);
    app.wait(1);
    plutos.gets("timeLow");

    pippo.propose(&app.read(&game), "draw").ok();
    app.wait(MINUTE);
    pluto.act(&game, "resign").ok();
    pippos.gets("finished");
    pippo.say(&game, "Thanks").is(201);
    plutos.gets("message");
}

#[test]
fn servers_that_share_a_store_remind_a_player_once_between_them() {
    let (store, service) = (Store::start(), PushService::start());
    let app = ClockedApp::with(&[service.setting(), ("AWS_ENDPOINT_URL_DYNAMODB", store.url())]);
    let [pippo, pluto] = app.players();
    let phone = service.phone_of(&pippo);
    let game = start_game(KALAH(), &[&pippo, &pluto]);
    phone.gets("yourTurn");
    let alarm = json!({"TableName": "parlour", "Key": {"pk": {"S": "alarms"}, "sk": {"S": format!("reminder#{}", game.id())}}});
    eventually("the reminder to be set", || store.call("GetItem", alarm.clone()).get("Item").cloned());
    let _others = [app.another(), app.another()];

    app.wait(18 * HOUR);

    phone.gets("timeLow");
    renewed(&app, &pluto).say(&game, "Well?").is(201);
    phone.gets("message");
}

#[test]
fn a_turn_of_an_hour_has_no_reminder() {
    let (app, service) = site();
    let [pippo, pluto] = app.players();
    let phone = service.phone_of(&pippo);
    let [_, longer] = [HOUR, HOUR + 4].map(|seconds| {
        let game = start_game(KALAH().with(json!({"turnSeconds": seconds})), &[&pippo, &pluto]);
        phone.gets("yourTurn");
        game
    });

    app.wait(45 * MINUTE + 3);

    assert_eq!(phone.gets("timeLow")["url"], format!("#/game/{}", longer.id()));
}

#[test]
fn a_message_is_text_that_cannot_turn_its_title_and_is_silent_if_muted_or_blocked() {
    let (app, service) = site();
    let [pippo, pluto, minnie] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto, &minnie]);
    let phone = service.phone_of(&pluto);
    let mute = |muted: bool| pluto.post(&game.path("/messages/read"), json!({"muted": muted})).ok();

    pippo.say(&game, "<b>\"hi\"</b> \u{202e}שלום\u{2066}").is(201);
    let title = format!("Message from {}", pippo.name);
    phone.gets("message").has(json!({"title": title, "body": "<b>\"hi\"</b> שלום"}));

    mute(true);
    minnie.say(&game, "Muted").is(201);
    mute(false);
    pluto.block(&pippo).is(204);
    pippo.say(&game, "Blocked").is(201);
    let longest = "\u{1f3b2}".repeat(500);
    minnie.say(&game, &longest).is(201);
    assert_eq!(phone.gets("message")["body"], longest);
}

#[test]
fn alerts_end_with_their_session() {
    let (app, service) = site();
    let (pippo, pluto) = (app.sign_up_with_password("Pippo"), app.sign_up("Pluto"));
    let sessions: [_; 3] = std::array::from_fn(|_| app.signed_in(&app.log_in(&pippo.name, PASSWORD).ok()));
    let [_, _, other] = sessions.each_ref().map(|session| service.phone_of(session));
    service.phone_of(&pippo);
    let own = service.phone_of(&pippo);

    app.post("/v1/sessions/revoke", json!({"refreshToken": sessions[0].refresh_token})).is(204);
    sessions[1].delete("/v1/me/push").is(204);
    sessions[0].put("/v1/me/push", other.subscription.clone()).error(401, "unauthorized");
    // By then the list of ended sessions has forgotten the sign-out.
    app.wait(2 * HOUR);
    let (pippo, pluto) = (renewed(&app, &pippo), renewed(&app, &pluto));
    invite(&pluto, &pippo);
    own.gets("invited");
    other.gets("invited");

    pippo.patch("/v1/me", json!({"password": "another long password", "currentPassword": PASSWORD})).ok();
    invite(&pluto, &pippo);
    own.gets("invited");
    invite(&pluto, &pippo);
    own.gets("invited");
    assert_eq!(service.count(), 0);
}

#[test]
fn a_banned_or_deleted_player_hears_nothing_and_an_expired_subscription_is_not_used() {
    let (app, service) = site();
    let [pippo, banned, deleted, expired] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &banned, &deleted, &expired]);
    deleted.act(&game, "resign").ok();
    let (phone, _, _) = (service.phone_of(&pippo), service.phone_of(&banned), service.phone_of(&deleted));
    let ends = json!({"expirationTime": app.in_seconds(1).as_millisecond()});
    expired.put("/v1/me/push", service.phone_answering(201).subscription.with(ends)).is(204);
    let operator = Operator(app.with_token(ADMIN_TOKEN));

    app.wait(1);
    deleted.delete("/v1/me").is(204);
    operator.ban(&banned, "Rude").ok();
    eventually("the ban to empty a seat", || (app.read(&game)["seats"][1]["left"] == true).then_some(()));
    operator.cancel(&game).ok();

    assert_eq!(phone.gets("finished")["title"], "The game is cancelled");
    invite(&expired, &pippo);
    phone.gets("invited");
    assert_eq!(service.count(), 0);
}

#[test]
fn an_eleventh_subscription_ends_the_oldest() {
    let (app, service) = site();
    let (pippo, pluto) = (app.sign_up_with_password("Pippo"), app.sign_up("Pluto"));
    let in_a_new_session = |_| service.phone_of(&app.signed_in(&app.log_in(&pippo.name, PASSWORD).ok()));
    let phones: Vec<_> = (0..11).map(in_a_new_session).collect();

    for _ in 0..2 {
        invite(&pluto, &pippo);
        for phone in &phones[1..] {
            phone.gets("invited");
        }
    }

    assert_eq!(service.count(), 0);
}

#[test]
fn a_service_that_hangs_fails_or_redirects_spoils_nothing_and_one_that_disowns_a_phone_is_not_asked_again() {
    let (app, service) = site();
    let host = app.sign_up("Host");
    for (status, is_kept) in [(0, true), (500, true), (307, true), (404, false), (410, false)] {
        let guest = app.sign_up_with_password("Guest");
        let faulty = service.phone_answering(status).given_to(&guest);
        let sound = service.phone_of(&app.signed_in(&app.log_in(&guest.name, PASSWORD).ok()));

        let alert = || {
            invite(&host, &guest);
            sound.gets("invited");
        };

        alert();
        faulty.gets("invited");
        if is_kept {
            alert();
            faulty.gets("invited");
        } else {
            eventually("the subscription to go", || {
                (0..3).for_each(|_| alert());
                faulty.take().is_empty().then_some(())
            });
        }
        assert!(!app.log().contains(faulty.subscription["endpoint"].text()));
    }
    assert!(app.log().contains("An alert was not delivered") && !app.log().contains("ERROR"));
    assert_eq!(service.count(), 0, "a redirect was followed");
}

/// Nobody here is in a game, so nothing is sent.
#[test]
fn only_the_browsers_push_services_can_be_subscribed_to() {
    let (app, service) = (ClockedApp::start(), PushService::start());
    let (pippo, good) = (app.sign_up("Pippo"), service.phone_answering(201).subscription);
    let at = |endpoint: &str| pippo.put("/v1/me/push", good.with(json!({"endpoint": endpoint})));

    for host in [
        "fcm.googleapis.com",
        "updates.push.services.mozilla.com:443",
        "WEB.push.apple.com",
        "db5p.notify.windows.com",
    ] {
        at(&format!("https://{host}/a?token=b")).is(204);
    }
    for endpoint in [
        good["endpoint"].text(),
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com.example/a",
        "https://fcm.googleapis.com@push.example/a",
        "https://user@web.push.apple.com/a",
        "https://push.example\\.push.apple.com/a",
        "https://push.example#.push.apple.com",
        "https://notpush.apple.com/a",
        "file://web.push.apple.com/a",
        &format!("https://fcm.googleapis.com/{}", "a".repeat(2_048)),
        "",
    ] {
        at(endpoint).invalid().mentions("endpoint");
    }
    let short = json!({"endpoint": "https://fcm.googleapis.com/a", "keys": good["keys"].with(json!({"auth": "AAAA"}))});
    pippo.put("/v1/me/push", short).invalid().mentions("keys.auth");
}

#[test]
fn the_key_is_the_sites_own_and_outlasts_a_restart() {
    let key_of = |app: &Client| app.get("/v1/config").ok()["pushKey"].text().to_owned();
    let app = ClockedApp::start();
    let key = key_of(&app);

    assert_eq!(key.len(), 87);
    assert_eq!(key_of(&app.restart_after(1)), key);
    assert_ne!(key_of(&ClockedApp::start()), key);
}

#[test]
fn a_list_of_push_services_that_would_allow_any_is_refused() {
    for origins in ["*", "https://*", "https://*example.com", "push.example.com"] {
        assert_one_clear_line(Process::run(&["--port", "0"], &[("PUSH_ORIGINS", origins)]), "PUSH_ORIGINS");
    }
}
