//! The `live` and `notify` functions, with a stand-in for the gateway's management API.

use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::routing::post;
use parlour_adapters::dynamo::game_in_log;
use parlour_functions::{live, notify};
use serde_json::{Value, json};

use crate::stack::Stack;
use crate::support::text;

type Pushes = Arc<Mutex<Vec<(String, i64)>>>;

async fn socket_event(stack: &Stack, route: &str, connection: &str, query: Value) -> Value {
    let event = json!({ "requestContext": { "routeKey": route, "connectionId": connection }, "queryStringParameters": query });
    serde_json::to_value(live::handle(&stack.live(), serde_json::from_value(event).unwrap()).await).unwrap()["statusCode"].take()
}

/// Runs `notify` on a batch that names the game twice, and returns who was sent which version.
async fn pushes_for(stack: &Stack, game: &Value) -> Vec<(String, i64)> {
    async fn receive(
        State(pushes): State<Pushes>,
        Path((_, to)): Path<(String, String)>,
        body: String,
    ) -> StatusCode {
        let game: Value = serde_json::from_str(&body).unwrap();
        pushes.lock().unwrap().push((to.clone(), game["version"].as_i64().unwrap()));
        match to.as_str() {
            "closed" => StatusCode::GONE,
            "broken" => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::OK,
        }
    }
    let (pushes, listener) = (Pushes::default(), tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap());
    let url = format!("http://{}/live", listener.local_addr().unwrap());
    let gateway = Router::new().route("/live/{connections}/{to}", post(receive)).with_state(pushes.clone());
    tokio::spawn(axum::serve(listener, gateway).into_future());

    let record = |partition: String| json!({ "eventName": "INSERT", "dynamodb": { "Keys": { "pk": { "S": partition } } } });
    let records = ["game#", "game#", "race#"].map(|prefix| record(format!("{prefix}{}", text(&game["id"]))));
    let batch: notify::Batch = serde_json::from_value(json!({ "Records": records })).unwrap();
    let push = stack.wiring(&[("LIVE_CALLBACK_URL", &url)]).push().unwrap();
    notify::handle(&stack.live(), &push, batch.partitions().filter_map(game_in_log).collect()).await.unwrap();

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
    let all = ["broken", "closed", "open"];
    let game = game_watched_by(&stack, &all).await;
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&all));

    stack.clock.advance(10);
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&all));
    assert_eq!(pushes_for(&stack, &game).await, second_version_to(&["broken", "open"]));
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
