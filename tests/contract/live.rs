//! The `live` and `notify` functions, with a stand-in for the gateway's management API.

use std::cell::RefCell;

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use async_trait::async_trait;
use axum::Router;
use axum::body::{Body, Bytes};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use axum::routing::{MethodRouter, post};
use parlour_adapters::GatewayPush;
use parlour_adapters::keys::key_at;
use parlour_app::ports::Clock;
use parlour_app::{App, Connections, News, Watcher};
use parlour_domain::GameId;
use parlour_functions::{live, notify};
use serde_json::{Value, json};

use crate::stack::Stack;
use crate::support::text;

type Pushes = Arc<Mutex<Vec<(String, i64)>>>;

thread_local! {
    /// Each test runs all of its tasks on its own thread, so this holds no other test's lines.
    static LOG: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

struct ErrorLog;

impl ErrorLog {
    fn start() -> Self {
        let logger = tracing_subscriber::fmt().json().with_max_level(tracing::Level::ERROR);
        // It fails only if another test has installed it already.
        logger.with_writer(|| ErrorLog).try_init().ok();
        Self
    }

    /// The level of each line since the last call.
    fn levels(&self) -> Vec<Value> {
        let lines = String::from_utf8(LOG.take()).unwrap();
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["level"].take()).collect()
    }
}

impl io::Write for ErrorLog {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        LOG.with_borrow_mut(|log| log.extend_from_slice(bytes));
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub async fn gateway(stack: &Stack, receive: MethodRouter) -> GatewayPush {
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let url = format!("http://{}/live", listener.local_addr().unwrap());
    tokio::spawn(
        axum::serve(listener, Router::new().route("/live/{connections}/{to}", receive)).into_future(),
    );
    stack.wiring(&[("LIVE_CALLBACK_URL", &url)]).push().unwrap()
}

/// Each connection comes from an address of its own.
pub async fn socket_event(stack: &Stack, route: &str, connection: &str, query: Value) -> Value {
    socket_event_from(
        stack,
        &std::net::Ipv4Addr::from(rand::random::<u32>()).to_string(),
        route,
        connection,
        query,
    )
    .await
}

async fn socket_event_from(
    stack: &Stack,
    address: &str,
    route: &str,
    connection: &str,
    query: Value,
) -> Value {
    let context =
        json!({ "routeKey": route, "connectionId": connection, "identity": { "sourceIp": address } });
    let event = json!({ "requestContext": context, "queryStringParameters": query });
    serde_json::to_value(live::handle(&stack.app(), serde_json::from_value(event).unwrap()).await).unwrap()["statusCode"].take()
}

/// Runs `notify` on a batch that names the game twice, and returns who was sent which version.
async fn pushes_for(stack: &Stack, game: &Value) -> Vec<(String, i64)> {
    async fn receive(
        State(pushes): State<Pushes>,
        Path((_, to)): Path<(String, String)>,
        body: String,
    ) -> Response {
        let game: Value = serde_json::from_str(&body).unwrap();
        let mut pushes = pushes.lock().unwrap();
        let is_first_try = pushes.iter().all(|(earlier, _)| *earlier != to);
        pushes.push((to.clone(), game["version"].as_i64().unwrap()));
        match (to.as_str(), is_first_try) {
            ("closed", _) => StatusCode::GONE.into_response(),
            ("forbidden", _) => StatusCode::FORBIDDEN.into_response(),
            ("broken", _) | ("failing-once", true) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
            ("throttled-once", true) => StatusCode::TOO_MANY_REQUESTS.into_response(),
            ("cut-once", true) => {
                Body::from_stream(futures::stream::iter([Err::<Bytes, _>(io::Error::other("cut"))]))
                    .into_response()
            }
            _ => StatusCode::OK.into_response(),
        }
    }
    let pushes = Pushes::default();
    let push = gateway(stack, post(receive).with_state(pushes.clone())).await;

    let record = |partition: String, sort: &str| json!({ "eventName": "INSERT", "dynamodb": { "Keys": { "pk": { "S": partition }, "sk": { "S": sort } } } });
    let records = [("game#", "v#0000000001"), ("game#", "v#0000000002"), ("race#", "v#0000000002")]
        .map(|(prefix, sort)| record(format!("{prefix}{}", text(&game["id"])), sort));
    let batch: notify::Batch = serde_json::from_value(json!({ "Records": records })).unwrap();
    notify::handle(&stack.app(), &push, &batch.news(key_at)).await.unwrap();

    let mut pushes = pushes.lock().unwrap().clone();
    pushes.sort();
    pushes
}

async fn game_watched_by(stack: &Stack, connections: &[&str]) -> Value {
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    let game = api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await;
    for connection in connections {
        assert_eq!(socket_event(stack, "$connect", connection, json!({ "game": game["id"] })).await, 200);
    }
    api.step(&token, &game).await
}

fn second_version_to(connections: &[&str]) -> Vec<(String, i64)> {
    connections.iter().map(|connection| (connection.to_string(), 2)).collect()
}

#[tokio::test]
async fn each_watcher_gets_the_newest_version_once_until_it_disconnects() {
    let stack = Stack::start().await;
    let game = game_watched_by(&stack, &["a=", "b="]).await;
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&["a=", "b="]));

    assert_eq!(socket_event(&stack, "$default", "b=", Value::Null).await, 200);
    assert_eq!(socket_event(&stack, "$disconnect", "a=", Value::Null).await, 200);
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&["b="]));

    stack.clock.advance(2 * 3600);
    assert_eq!(pushes_for(&stack, &game).await, []);
}

#[tokio::test]
async fn a_closed_connection_is_forgotten_after_its_handshake_and_a_failed_push_fails_no_batch() {
    let stack = Stack::start().await;
    let all = ["closed", "forbidden", "open"];
    let game = game_watched_by(&stack, &all).await;
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&all));

    stack.clock.advance(10);
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&all));
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&["forbidden", "open"]));
}

#[tokio::test]
async fn connecting_needs_a_real_game_with_room_for_a_watcher() {
    let stack = Stack::start().await;
    let crowd: Vec<_> = (0..100).map(|number| number.to_string()).collect();
    let game = game_watched_by(&stack, &crowd.iter().map(String::as_str).collect::<Vec<_>>()).await;
    assert_eq!(socket_event(&stack, "$connect", "late", json!({ "game": game["id"] })).await, 429);
    assert_eq!(socket_event(&stack, "$connect", "lost", json!({ "game": "a".repeat(22) })).await, 404);
    assert_eq!(socket_event(&stack, "$connect", "lost", Value::Null).await, 400);
}

#[tokio::test]
async fn a_push_is_tried_again_after_a_failure_that_may_pass() {
    let (stack, log) = (Stack::start().await, ErrorLog::start());
    let flaky = ["cut-once", "failing-once", "throttled-once"];
    let game = game_watched_by(&stack, &flaky).await;

    assert_eq!(pushes_for(&stack, &game).await, second_version_to(flaky.map(|to| [to; 2]).as_flattened()));
    assert!(log.levels().is_empty());
}

#[tokio::test]
async fn a_push_that_is_given_up_is_one_error_line_and_a_closed_connection_is_none() {
    let (stack, log) = (Stack::start().await, ErrorLog::start());
    let game = game_watched_by(&stack, &["broken", "closed"]).await;

    let tries = ["broken", "broken", "broken", "broken", "closed"];
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&tries));
    assert_eq!(log.levels(), ["ERROR"]);
}

#[tokio::test]
async fn a_failure_to_connect_is_one_error_line_and_a_refusal_is_none() {
    let (stack, log) = (Stack::start().await, ErrorLog::start());
    let query = json!({ "game": "a".repeat(22) });
    assert_eq!(socket_event(&stack, "$connect", "lost", query.clone()).await, 404);
    assert!(log.levels().is_empty());

    stack.dynamo("DeleteTable", json!({ "TableName": "parlour" })).await;

    assert_eq!(socket_event(&stack, "$connect", "lost", query).await, 503);
    assert_eq!(log.levels(), ["ERROR"]);
}

/// A hundred watchers for every game, which would take long to store.
struct FullHouse(jiff::Timestamp);

#[async_trait]
impl Connections<Watcher> for FullHouse {
    async fn add(&self, _: &Watcher) -> parlour_app::Result<()> {
        Ok(())
    }

    async fn find(&self, _: &str) -> parlour_app::Result<Option<Watcher>> {
        Ok(None)
    }

    async fn remove(&self, _: &Watcher) -> parlour_app::Result<()> {
        Ok(())
    }

    async fn of(&self, game: &GameId, _: usize) -> parlour_app::Result<Vec<Watcher>> {
        let watcher = |number: u32| Watcher {
            game: game.clone(),
            connection: number.to_string(),
            since: self.0,
            network: None,
        };
        Ok((0..100).map(watcher).collect())
    }

    async fn at(&self, _: &str, _: usize) -> parlour_app::Result<Vec<Watcher>> {
        Ok(Vec::new())
    }
}

#[tokio::test]
async fn a_whole_batch_has_only_so_many_pushes_in_flight() {
    #[derive(Default)]
    struct Counts {
        in_flight: AtomicUsize,
        most_in_flight: AtomicUsize,
        delivered: AtomicUsize,
    }
    async fn receive(State(counts): State<Arc<Counts>>, _message: String) {
        counts.most_in_flight.fetch_max(counts.in_flight.fetch_add(1, SeqCst) + 1, SeqCst);
        tokio::time::sleep(Duration::from_millis(100)).await;
        counts.in_flight.fetch_sub(1, SeqCst);
        counts.delivered.fetch_add(1, SeqCst);
    }
    let (stack, counts) = (Stack::start().await, Arc::new(Counts::default()));
    let push = gateway(&stack, post(receive).with_state(counts.clone())).await;
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    let mut news = Vec::new();
    for _ in 0..12 {
        let game = api.call(&token, "POST /v1/games", json!({ "kind": "goose" })).await;
        news.push(News::Version(GameId::parse(game["id"].as_str().unwrap()).unwrap(), 1));
    }
    let app = App { watchers: Arc::new(FullHouse(stack.clock.now())), ..stack.app() };

    notify::handle(&app, &push, &news).await.unwrap();

    assert_eq!(counts.delivered.load(SeqCst), 1200);
    assert!((2..=64).contains(&counts.most_in_flight.load(SeqCst)), "{:?}", counts.most_in_flight);
}

#[tokio::test]
async fn an_address_holds_20_watchers_of_a_game_until_one_disconnects() {
    let stack = Stack::start().await;
    let game = game_watched_by(&stack, &[]).await;
    let event = async |route: &str, number: u32| {
        socket_event_from(&stack, "192.0.2.1", route, &number.to_string(), json!({ "game": game["id"] }))
            .await
    };
    for number in 0..20 {
        assert_eq!(event("$connect", number).await, 200);
    }

    assert_eq!(event("$connect", 20).await, 429);
    assert_eq!(event("$disconnect", 0).await, 200);
    assert_eq!(event("$connect", 20).await, 200);
}
