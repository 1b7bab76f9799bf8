//! `DELETE /v1/me?erase=true`, judged by the replies and by every item of both tables.

mod clocks;
mod games;
mod messages;
mod names;
mod tournaments;

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::inflate::decompress_to_vec;

use crate::support::*;

const FORMER: &str = "Former player";
const ERASE: &str = "/v1/me?erase=true";

/// Both tables' items, as DynamoDB gives them.
fn all_items(store: &Store) -> Vec<Value> {
    let mut items = Vec::new();
    for table in ["parlour", "parlour-credentials"] {
        let mut request = json!({"TableName": table});
        loop {
            let mut page = store.call("Scan", request.clone());
            items.extend_from_slice(page["Items"].list());
            if page["LastEvaluatedKey"].is_null() {
                break;
            }
            request["ExclusiveStartKey"] = page["LastEvaluatedKey"].take();
        }
    }
    items
}

fn inflated(item: &Value) -> String {
    let deflated = BASE64_STANDARD.decode(item["data"]["B"].text()).unwrap();
    String::from_utf8(decompress_to_vec(&deflated).unwrap()).unwrap()
}

fn mentions(text: &str, name: &str) -> bool {
    text.to_lowercase().contains(&name.to_lowercase())
}

/// Those that have the name in a key or in their record.
fn items_with(store: &Store, name: &str) -> Vec<String> {
    let as_text = |item: &Value| format!("{} {}", item.with(json!({"data": null})), inflated(item));
    all_items(store).iter().map(as_text).filter(|text| mentions(text, name)).collect()
}

#[track_caller]
fn assert_not_stored(store: &Store, name: &str) {
    assert_eq!(items_with(store, name).first(), None);
}

#[track_caller]
fn assert_not_shown(reply: &Value, name: &str) {
    let text = reply.to_string();
    assert!(!mentions(&text, name) && !text.contains("player #"), "{text}");
}

/// A job moves its alarm on after each run, so this waits for as long as the jobs make headway.
fn wait_for_erasures(store: &Store) {
    let query = json!({
        "TableName": "parlour",
        "KeyConditionExpression": "pk = :alarms AND begins_with(sk, :erasure)",
        "ExpressionAttributeValues": {":alarms": {"S": "alarms"}, ":erasure": {"S": "erasure#"}},
    });
    let read = || store.call("Query", query.clone())["Items"].take();
    let mut alarms = read();
    while !alarms.list().is_empty() {
        alarms = eventually("an erasure to go on", || Some(read()).filter(|now| *now != alarms));
    }
}

#[track_caller]
fn erase(store: &Store, player: &Player) {
    player.delete(ERASE).is(204);
    wait_for_erasures(store);
}

/// A game of Goose that goes on after its creator, the first of the players, has resigned.
fn left_running(players: &[&Player]) -> Value {
    players[0].act(&start_game(json!({"kind": "goose"}), players), "resign").ok()
}
