//! Feeds through the `live` and `notify` functions, and the template's filter between the table and `notify`.

use std::sync::{Arc, Mutex};

use axum::extract::{Path, State};
use axum::http::{Method, StatusCode};
use axum::routing::any;
use parlour_adapters::keys::key_at;
use parlour_app::News;
use parlour_app::ports::{Change, Guard, Key, Space, Write};
use parlour_domain::GameId;
use parlour_functions::notify;
use serde_json::{Value, json};

use crate::live::{gateway, socket_event};
use crate::meter::Meter;
use crate::stack::Stack;
use crate::support::{list, template, text};

type Calls = Arc<Mutex<Vec<String>>>;

async fn ticket(stack: &Stack, token: &str) -> Value {
    let app = stack.app();
    json!({ "ticket": app.feed_ticket(&app.bearer_of(token).unwrap(), None).await.unwrap() })
}

async fn open(stack: &Stack, token: &str, connection: &str) {
    stack.clock.advance(1);
    assert_eq!(socket_event(stack, "$connect", connection, ticket(stack, token).await).await, 200);
}

fn record(event: &str, partition: &str, sort: &str) -> Value {
    json!({ "eventName": event, "dynamodb": { "Keys": { "pk": { "S": partition }, "sk": { "S": sort } } } })
}

fn version(game: &Value, number: u32) -> Value {
    record("INSERT", &format!("game#{}", text(&game["id"])), &format!("v#{number:010}"))
}

/// Runs `notify` on a batch, and returns what it did to each connection, in order for each.
async fn notified(stack: &Stack, records: &[Value]) -> Vec<String> {
    async fn receive(
        State(calls): State<Calls>,
        Path((_, to)): Path<(String, String)>,
        method: Method,
        body: String,
    ) -> StatusCode {
        let message: Value = serde_json::from_str(&body).unwrap_or_default();
        let call = match message["type"].as_str() {
            Some("game") => format!("v{}", message["game"]["version"]),
            Some(other) => other.to_owned(),
            None => method.to_string(),
        };
        calls.lock().unwrap().push(format!("{to} {call}"));
        match to.as_str() {
            "closed" => StatusCode::GONE,
            "forbidden" => StatusCode::FORBIDDEN,
            _ => StatusCode::OK,
        }
    }
    let calls = Calls::default();
    let push = gateway(stack, any(receive).with_state(calls.clone())).await;
    let batch: notify::Batch = serde_json::from_value(json!({ "Records": records })).unwrap();
    notify::handle(&stack.app(), &push, &batch.news(key_at)).await.unwrap();

    let mut calls = calls.lock().unwrap().clone();
    calls.sort_by_key(|call| call.split(' ').next().map(str::to_owned));
    calls
}

#[tokio::test]
async fn a_feed_gets_each_version_of_a_batch_once_until_it_disconnects_or_is_too_old() {
    let stack = Stack::start().await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    open(&stack, &token, "a=").await;
    open(&stack, &token, "b=").await;
    let game = api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await;
    api.step(&token, &game).await;
    let batch = [version(&game, 1), version(&game, 2), version(&game, 2)];

    assert_eq!(notified(&stack, &batch).await, ["a= v1", "a= v2", "b= v1", "b= v2"]);
    assert_eq!(socket_event(&stack, "$disconnect", "a=", Value::Null).await, 200);
    assert_eq!(notified(&stack, &batch).await, ["b= v1", "b= v2"]);
    stack.clock.advance(2 * 3600);
    assert!(notified(&stack, &batch).await.is_empty());
}

#[tokio::test]
async fn a_player_who_declines_gets_that_version_and_none_after_it() {
    let stack = Stack::start().await;
    let api = stack.api();
    let (pippo, pluto) = (api.sign_up("Pippo").await, api.sign_up("Pluto").await);
    open(&stack, &pluto, "pluto").await;
    let seats = json!([{ "player": "Pippo" }, { "player": "Pluto" }, { "bot": "easy" }]);
    let game = api.call(&pippo, "POST /v1/games", json!({ "kind": "goose", "seats": seats })).await;
    for (token, action) in [(&pluto, "decline"), (&pippo, "start")] {
        api.call(token, &format!("POST /v1/games/{}/{action}", text(&game["id"])), json!({})).await;
    }

    let batch = [1, 2, 3].map(|number| version(&game, number));

    assert_eq!(notified(&stack, &batch).await, ["pluto v1", "pluto v2"]);
}

#[tokio::test]
async fn a_move_between_two_players_costs_notify_four_reads_and_their_sessions() {
    let mut stack = Stack::start().await;
    let meter = Meter::on(&mut stack);
    let api = stack.api();
    let (pippo, pluto) = (api.sign_up("Pippo").await, api.sign_up("Pluto").await);
    let seats = json!([{ "player": "Pippo" }, { "player": "Pluto" }]);
    let game = api.call(&pippo, "POST /v1/games", json!({ "kind": "goose", "seats": seats })).await;
    api.call(&pluto, &format!("POST /v1/games/{}/join", text(&game["id"])), json!({})).await;
    open(&stack, &pippo, "pippo").await;
    open(&stack, &pluto, "pluto").await;
    meter.take_reads();

    assert_eq!(notified(&stack, &[version(&game, 2)]).await, ["pippo v2", "pluto v2"]);

    assert_eq!(
        meter.take_reads(),
        4 + 2 * 2,
        "the watchers, the version, each player's feeds, and two items for a session"
    );
}

#[tokio::test]
async fn a_tagged_feed_is_spared_only_the_version_that_named_it() {
    let stack = Stack::start().await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    let app = stack.app();
    let tag = "mine".to_owned().try_into().unwrap();
    let tagged = app.feed_ticket(&app.bearer_of(&token).unwrap(), Some(tag)).await.unwrap();
    assert_eq!(socket_event(&stack, "$connect", "tagged", json!({ "ticket": tagged })).await, 200);
    open(&stack, &token, "plain").await;
    let game = api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await;
    let rolls = format!("POST /v1/games/{}/rolls", text(&game["id"]));
    api.call(&token, &rolls, json!({ "feedTag": "mine" })).await;

    let told = notified(&stack, &[version(&game, 1), version(&game, 2)]).await;

    assert_eq!(told, ["plain v1", "plain v2", "tagged v1"]);
}

#[tokio::test]
async fn a_closed_feed_is_forgotten_after_its_handshake_and_a_failed_push_fails_no_batch() {
    let stack = Stack::start().await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    for connection in ["closed", "forbidden", "open"] {
        open(&stack, &token, connection).await;
    }
    let batch = [version(&api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await, 1)];
    let all = ["closed v1", "forbidden v1", "open v1"];

    assert_eq!(notified(&stack, &batch).await, all);
    stack.clock.advance(10);
    assert_eq!(notified(&stack, &batch).await, all);
    assert_eq!(notified(&stack, &batch).await, ["forbidden v1", "open v1"]);
}

#[tokio::test]
async fn ten_dead_connections_do_not_lock_a_player_out() {
    let stack = Stack::start().await;
    let token = stack.api().sign_up("Pippo").await;
    for number in 0..11 {
        open(&stack, &token, &number.to_string()).await;
    }
    let batch = [record("INSERT", "listeners#pippo", "001798804811000#10")];

    assert_eq!(notified(&stack, &batch).await, ["0 DELETE"]);
    assert!(notified(&stack, &batch).await.is_empty());
}

#[tokio::test]
async fn an_ended_session_is_told_closed_and_sent_nothing_else_of_that_batch() {
    let stack = Stack::start().await;
    let api = stack.api();
    let credentials = json!({ "name": "Pippo", "password": "correct horse" });
    let ended = api.call("", "POST /v1/players", credentials.clone()).await;
    let staying = api.call("", "POST /v1/sessions", credentials).await;
    open(&stack, text(&ended["accessToken"]), "ended").await;
    open(&stack, text(&staying["accessToken"]), "staying").await;
    let unused = ticket(&stack, text(&ended["accessToken"])).await;
    api.call("", "POST /v1/sessions/revoke", json!({ "refreshToken": ended["refreshToken"] })).await;
    let game = api.call(text(&staying["accessToken"]), "POST /v1/games", json!({ "kind": "goose" })).await;

    let batch = [version(&game, 1), record("INSERT", "player#pippo", "ended-sessions")];

    assert_eq!(notified(&stack, &batch).await, ["ended signedOut", "ended DELETE", "staying v1"]);
    assert_eq!(socket_event(&stack, "$connect", "late", unused).await, 401);
}

#[tokio::test]
async fn a_ticket_is_stored_only_as_a_hash_and_is_refused_after_a_minute() {
    let stack = Stack::start().await;
    let query = ticket(&stack, &stack.api().sign_up("Pippo").await).await;

    let items = stack.items().await;
    let stored = items.iter().find(|item| item.partition().starts_with("ticket#")).unwrap();
    assert!(!format!("{} {}", stored.attributes, stored.record).contains(text(&query["ticket"])));
    stack.clock.advance(61);
    assert_eq!(socket_event(&stack, "$connect", "late", query).await, 401);
}

#[tokio::test]
async fn without_a_live_url_there_is_no_feed() {
    let stack = Stack::start().await;
    let api = stack.api();

    let reply = api.call(&api.sign_up("Pippo").await, "POST /v1/me/feed", json!({})).await;

    assert_eq!(reply, json!({ "url": null }));
}

/// Understands the forms of Lambda's filter patterns that the template uses: values and prefixes.
fn passes(pattern: &Value, value: &Value) -> bool {
    match pattern {
        Value::Object(fields) => fields.iter().all(|(key, field)| passes(field, &value[key])),
        choices => list(choices).iter().any(|choice| match choice["prefix"].as_str() {
            Some(prefix) => text(value).starts_with(prefix),
            None => choice == value,
        }),
    }
}

#[tokio::test]
async fn the_streams_filter_lets_through_what_is_news_and_nothing_else() {
    let stack = Stack::start().await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    open(&stack, &token, "feed").await;
    api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await;
    let tournament = json!({ "name": "Club evening", "kind": "kalah", "system": "swiss" });
    api.call(&token, "POST /v1/tournaments", tournament).await;
    api.call(&token, "PATCH /v1/me", json!({ "password": "correct horse" })).await;
    let template = template();
    let filters = list(&template["Resources"]["NotifyMapping"]["Properties"]["FilterCriteria"]["Filters"]);
    let patterns: Vec<Value> =
        filters.iter().map(|filter| serde_json::from_str(text(&filter["Pattern"])).unwrap()).collect();

    let mut heard = Vec::new();
    for item in stack.items().await {
        let (partition, sort) = (item.partition(), text(&item.attributes["sk"]["S"]));
        let is_let_through =
            |event: &str| patterns.iter().any(|pattern| passes(pattern, &record(event, partition, sort)));
        let news = key_at(partition, sort).and_then(News::at);
        assert_eq!(is_let_through("INSERT"), news.is_some(), "{partition} {sort}");
        let is_rewritten = sort == "ended-sessions" || matches!(news, Some(News::Tournament(_)));
        assert_eq!(is_let_through("MODIFY"), is_rewritten, "{partition} {sort}");
        assert!(!is_let_through("REMOVE"), "{partition} {sort}");
        if news.is_some() {
            heard.push(partition.split_once('#').unwrap().0.to_owned());
        }
    }
    heard.sort();
    assert_eq!(heard, ["game", "listeners", "player", "tournament"]);
}

#[test]
fn the_gateway_logs_no_part_of_a_sockets_url() {
    let template = template();
    let stage = &template["Resources"]["LiveStage"]["Properties"];

    assert_eq!(stage["DefaultRouteSettings"]["DataTraceEnabled"], false);
    assert!(stage["AccessLogSettings"].is_null());
}

#[tokio::test]
async fn a_game_too_large_for_a_frame_is_pushed_without_its_events() {
    let stack = Stack::start().await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    let game = api.call(&token, "POST /v1/games", json!({ "kind": "goose_traditional" })).await;
    open(&stack, &token, "feed").await;
    assert_eq!(socket_event(&stack, "$connect", "watcher", json!({ "game": game["id"] })).await, 200);
    let mut entry = stack.app().game(&GameId::parse(text(&game["id"])).unwrap(), None).await.unwrap();
    entry.events = entry.events.iter().cycle().take(1_000).cloned().collect();
    let (json, key) = (serde_json::to_vec(&entry).unwrap(), Key::Version(Space::V1, entry.game.id, 1));
    stack.fill(vec![Write::new(key, Guard::None, Change::Put { json, expires: None, scores: None })]).await;
    assert!(
        api.call(&token, &format!("GET /v1/games/{}", text(&game["id"])), json!({})).await.to_string().len()
            > 32 * 1024
    );
    let pushed = Calls::default();
    let keep = async |State(pushed): State<Calls>, body: String| pushed.lock().unwrap().push(body);
    let push = gateway(&stack, any(keep).with_state(pushed.clone())).await;

    notify::handle(&stack.app(), &push, &[News::Version(GameId::parse(text(&game["id"])).unwrap(), 1)])
        .await
        .unwrap();

    let pushed = pushed.lock().unwrap();
    assert_eq!(pushed.len(), 2);
    for body in pushed.iter() {
        let message: Value = serde_json::from_str(body).unwrap();
        let cut = message.get("game").unwrap_or(&message);
        assert!(body.len() <= 32 * 1024);
        assert_eq!(
            [&cut["partial"], &cut["events"], &cut["board"]],
            [&json!(true), &json!([]), &game["board"]]
        );
    }
}
