use crate::support::*;

fn goose(players: &[&Player]) -> Value {
    start_game(json!({"kind": "goose"}), players)
}

fn inbox(player: &Player) -> Value {
    player.get("/v1/me/inbox").ok()
}

#[test]
fn those_with_a_seat_talk_during_the_game_and_after_and_make_no_version() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat()]}));
    pippo.say(&game, "Anybody?").error(409, "wrong_status");
    pluto.say(&game, "Only invited").forbidden();
    let game = pluto.act(&game, "join").ok();
    let marked = "<img src=x> \u{202e}olleh\n=1+1";

    let said = pippo.say(&game, " Hello\r\nthere ").is(201);
    pluto.say(&game, marked).is(201);
    assert_eq!(app.read(&game).version(), game.version());
    pluto.act(&game, "resign").ok();
    pluto.post(&game.path("/messages"), json!({"phrase": "Good game!"})).is(201);

    assert_eq!(said.keys(), ["at", "by", "id", "text"]);
    assert_eq!(pluto.items(&game.path("/messages"))[0], said);
    assert_eq!(pippo.messages(&game), json!(["Hello\nthere", marked, "Good game!"]));
    stranger.say(&game, "Hello").forbidden();
    stranger.get(&game.path("/messages")).forbidden();
    stranger.act(&game, "messages/read").forbidden();
    app.get(&game.path("/messages")).error(401, "unauthorized");
}

#[test]
fn a_bad_message_is_refused_with_its_cause() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = goose(&[&pippo, &pluto]);

    for (body, word) in [
        (json!({}), "phrase"),
        (json!({"text": "Hello!", "phrase": "Hello!"}), "phrase"),
        (json!({"phrase": "You fool"}), "phrase"),
        (json!({"text": " \n"}), "500"),
        (json!({"text": "é".repeat(501)}), "500"),
        (json!({"text": "\u{1b}[2J"}), "text"),
    ] {
        pippo.post(&game.path("/messages"), body).invalid().mentions(word);
    }
    assert_eq!(pluto.messages(&game), json!([]));
}

#[test]
fn a_retry_says_it_once_and_rivals_lose_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = goose(&[&pippo, &pluto]);
    let keyed = |by: &Player, text: &str| {
        by.request("POST", &game.path("/messages"))
            .header("idempotency-key", "one")
            .json(&json!({"text": text}))
            .send()
    };

    let sent = at_once([(&pippo, "Hi"), (&pippo, "Hi"), (&pippo, "Hi"), (&pluto, "Ho")], |(by, text)| {
        keyed(by, text).is(201)
    });

    assert!(sent[0] == sent[1] && sent[1] == sent[2]);
    assert_eq!(sorted(pippo.messages(&game).list().iter().map(Json::text)), ["Hi", "Ho"]);
    keyed(&pippo, "Other words").is(422);
}

#[test]
fn strangers_have_phrases_until_each_has_the_other_as_a_friend() {
    let app = TestApp::shared();
    let players @ [pippo, pluto] = &app.players();
    let offered =
        pippo.create(json!({"kind": "goose", "public": true, "seats": [pippo.seat(), {"open": true}]}));
    let paired = |public: bool| {
        let setup = json!({"kind": "goose", "system": "roundRobin", "public": public});
        Tournament::started(&app, setup, players).games(1).remove(0)
    };
    let rematch = |game: &Value| {
        pluto.act(game, "resign").ok();
        pippo.act(game, "rematch").ok();
        pluto.act(game, "rematch").ok()
    };
    let joined = pluto.act(&offered, "join").ok();
    let games = [rematch(&rematch(&joined)), joined, paired(true)];
    let phrase = json!({"phrase": app.get("/v1/config").ok()["phrases"][0]});
    pippo.befriend(pluto).is(204);

    pippo.say(&paired(false), "In the club").is(201);
    for game in &games {
        pippo.say(game, "Hello").forbidden().mentions("phrase");
        assert_eq!(pippo.post(&game.path("/messages"), phrase.clone()).is(201)["text"], phrase["phrase"]);
        assert_eq!(pluto.get(&game.path("/messages")).ok()["phrasesOnly"], true);
    }
    pluto.befriend(pippo).is(204);
    for game in &games {
        pippo.say(game, "Hello").is(201);
        assert_eq!(pluto.get(&game.path("/messages")).ok()["phrasesOnly"], false);
    }
}

#[test]
fn a_game_is_unread_until_it_is_read_unless_it_is_muted_or_the_author_blocked() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie, paperino] = app.players();
    let game = goose(&[&pippo, &pluto, &minnie, &paperino]);
    let (none, it) = (json!([]), json!([game.id()]));
    minnie.post(&game.path("/messages/read"), json!({"muted": true})).ok();
    paperino.block(&pippo).is(204);

    pippo.say(&game, "One").is(201);
    pippo.say(&game, "Two").is(201);

    assert_eq!(inbox(&pluto), json!({"unread": it, "muted": none}));
    assert_eq!(inbox(&minnie), json!({"unread": none, "muted": it}));
    assert_eq!([&inbox(&pippo)["unread"], &inbox(&paperino)["unread"]], [&none, &none]);
    assert_eq!([minnie.messages(&game), paperino.messages(&game)], [json!(["One", "Two"]), json!([])]);
    assert_eq!(pluto.act(&game, "messages/read").ok()["unread"], none);
    assert_eq!(inbox(&pluto)["unread"], none);
    assert_eq!(minnie.act(&game, "messages/read").ok()["muted"], it);
}
