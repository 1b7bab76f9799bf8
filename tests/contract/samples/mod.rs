//! Whatever a release has stored must load for ever. Each file here is two whole tables and what they answered.
//!
//! Never edit one. Add another with `SAMPLE=NAME cargo test --test contract record -- --ignored`.

mod record;

use std::collections::BTreeSet;

use parlour_domain::{GameId, Kind};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use crate::stack::Stack;
use crate::support::{list, path, text};

const FOLDER: &str = "tests/contract/samples";

#[derive(Serialize, Deserialize)]
struct Sample {
    /// Each table's items, as DynamoDB gives them.
    tables: Map<String, Value>,
    /// Pippo's.
    refresh_token: String,
    /// Pippo's requests, with the status and the reply that each got.
    replies: Vec<(String, Value, u16, Value)>,
    watched: GameId,
}

fn samples() -> Vec<Sample> {
    let files = std::fs::read_dir(path(FOLDER)).unwrap().map(|file| file.unwrap().path());
    let files = files.filter(|file| file.extension().is_some_and(|extension| extension == "json"));
    files.map(|file| serde_json::from_slice(&std::fs::read(file).unwrap()).unwrap()).collect()
}

/// Fields may be added, and sentences reworded.
fn still_says(now: &Value, then: &Value) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            now.get(key)
                .is_some_and(|now| ["text", "message"].contains(&key.as_str()) || still_says(now, then))
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len() && now.iter().zip(then).all(|(now, then)| still_says(now, then))
        }
        _ => now == then,
    }
}

#[tokio::test]
async fn every_sample_answers_as_it_did_and_its_games_play_on() {
    let mut kinds = BTreeSet::new();
    for sample in samples() {
        let stack = Stack::start().await;
        for (table, items) in &sample.tables {
            for batch in list(items).chunks(25) {
                let puts: Vec<_> =
                    batch.iter().map(|item| json!({ "PutRequest": { "Item": item } })).collect();
                stack.dynamo("BatchWriteItem", json!({ "RequestItems": { table: puts } })).await;
            }
        }
        let api = stack.api();
        api.call("", "POST /v1/sessions", json!({ "name": "Pippo", "password": record::PASSWORD })).await;
        let session =
            api.call("", "POST /v1/sessions", json!({ "refreshToken": sample.refresh_token })).await;
        let token = text(&session["accessToken"]);

        for (line, body, status, reply) in sample.replies {
            let (status_now, now) = api.attempt(token, &line, body).await;
            assert!(
                status_now == status && still_says(&now, &reply),
                "{line} gave {reply}\nand now gives {now}"
            );
        }
        let games = api.call(token, "GET /v1/games", json!({})).await;
        for listed in list(&games["items"]).iter().filter(|listed| listed["yourTurn"] == true) {
            let game = api.call(token, &format!("GET /v1/games/{}", text(&listed["id"])), json!({})).await;
            api.step(token, &game).await;
            kinds.insert(text(&game["kind"]).to_owned());
        }
        assert_eq!(stack.live().audience(&sample.watched).await.unwrap().len(), 1);
        stack.live().unwatch(record::CONNECTION).await.unwrap();
        assert_eq!(stack.live().audience(&sample.watched).await.unwrap(), []);
    }
    assert_eq!(kinds, Kind::ALL.iter().map(Kind::to_string).collect(), "each kind of game needs a sample");
}
