//! Two whole tables as AWS holds them, with a watcher, which no data folder has.

use std::collections::HashMap;

use jiff::Timestamp;
use jsonwebtoken::{EncodingKey, Header};
use parlour_domain::GameId;
use serde::Deserialize;
use serde_json::{Map, Value, json};
use tempfile::TempDir;

use super::replies::assert_same_reply;
use super::site::{Site, snapshot};
use crate::stack::Stack;
use crate::support::{list, read, text};

pub const FILE: &str = "tests/contract/samples/format-1.json";
const TAKEN_AT: &str = "2027-01-01T12:00:00Z";
const PLAYERS: [&str; 3] = ["Pippo", "Pluto", "José Li"];
const TOKEN_SECRET: &str = "a key for the sample, whose own is not kept";

#[derive(Deserialize)]
pub struct Sample {
    /// Each table's items, as DynamoDB gives them.
    tables: Map<String, Value>,
    /// Pippo's.
    refresh_token: String,
    /// Pippo's requests, with the status and the reply that each got.
    replies: Vec<(String, Value, u16, Value)>,
    watched: GameId,
}

impl Sample {
    pub fn read() -> Self {
        serde_json::from_str(&read(FILE)).unwrap()
    }

    /// Its players get access tokens in the first release's form.
    pub async fn site(&self) -> Site {
        let folder = TempDir::new().unwrap();
        let (path, now) = (folder.path().to_owned(), TAKEN_AT.parse::<Timestamp>().unwrap());
        let _filled = self.open(folder).await;

        let key = EncodingKey::from_secret(TOKEN_SECRET.as_bytes()).unwrap();
        let tokens = PLAYERS.map(|name| {
            let claims = json!({ "sub": name, "exp": now.as_second() + 3_600 });
            (name.to_owned(), jsonwebtoken::encode(&Header::default(), &claims, &key).unwrap())
        });
        let settings = HashMap::from([("TOKEN_SECRET".to_owned(), TOKEN_SECRET.to_owned())]);
        Site::open(snapshot(&path), now, &settings, HashMap::from(tokens)).await
    }

    async fn open(&self, folder: TempDir) -> Stack {
        let stack = Stack::open(folder, TAKEN_AT.parse().unwrap()).await;
        for (table, items) in &self.tables {
            for batch in list(items).chunks(25) {
                let puts: Vec<_> =
                    batch.iter().map(|item| json!({ "PutRequest": { "Item": item } })).collect();
                stack.dynamo("BatchWriteItem", json!({ "RequestItems": { table: puts } })).await;
            }
        }
        stack
    }
}

#[tokio::test]
async fn the_sample_answers_as_it_did() {
    let sample = Sample::read();
    let stack = sample.open(TempDir::new().unwrap()).await;
    let api = stack.api();
    api.call("", "POST /v1/sessions", json!({ "name": "Pippo", "password": "a sample's password" })).await;
    let session = api.call("", "POST /v1/sessions", json!({ "refreshToken": sample.refresh_token })).await;
    for (line, body, status, reply) in sample.replies {
        let now = api.attempt(text(&session["accessToken"]), &line, body).await;
        assert_same_reply(&line, &now, &(status, reply));
    }

    assert_eq!(stack.app().audience(&sample.watched).await.unwrap().len(), 1);
    stack.app().disconnect("connection=").await.unwrap();
    assert_eq!(stack.app().audience(&sample.watched).await.unwrap(), []);
}
