//! Stands in for the table's stream and for SQS, and hands the `worker` function everything twice.
//!
//! The contract tests include this file too, so it uses nothing else of this suite.

use std::{
    collections::HashSet,
    sync::{Arc, Mutex},
    time::Duration,
};

use async_trait::async_trait;
use jiff::Timestamp;
use parlour_adapters::{Wiring, keys::key_at};
use parlour_app::{
    App, DelayQueue, WakeUp,
    ports::{Cause, Clock},
};
use parlour_functions::worker::Handler;
use serde_json::{Value, json};

const LONGEST_DELAY: Duration = Duration::from_secs(900);

pub struct Courier {
    app: App,
    clock: Arc<dyn Clock>,
    /// The write ids of the alarms that the stream has reported.
    reported: Mutex<HashSet<String>>,
    /// Each message's body, and when it may be delivered.
    messages: Mutex<Vec<(String, Timestamp)>>,
}

#[async_trait]
impl DelayQueue for Courier {
    async fn send(&self, message: &WakeUp, delay: Duration) -> Result<(), Cause> {
        let arrives = self.clock.now() + delay.min(LONGEST_DELAY);
        self.messages.lock().unwrap().push((serde_json::to_string(message)?, arrives));
        Ok(())
    }
}

impl Courier {
    pub fn new(wiring: &Wiring, clock: Arc<dyn Clock>) -> Self {
        parlour_games::register().unwrap();
        let app = wiring.app_without_key(Arc::new(wiring.store().unwrap()), clock.clone()).unwrap();
        Self { app, clock, reported: Mutex::default(), messages: Mutex::default() }
    }

    /// The input of the Query whose items [`report`](Self::report) takes.
    pub fn alarms_query() -> Value {
        json!({
            "TableName": "parlour",
            "KeyConditionExpression": "pk = :pk",
            "ExpressionAttributeValues": {":pk": {"S": "alarms"}},
        })
    }

    /// Reports each alarm that has been written since the last call. One that fails is reported again next time.
    pub async fn report(&self, alarms: &Value) {
        for alarm in alarms["Items"].as_array().unwrap() {
            let write_id = alarm["wid"]["S"].as_str().unwrap();
            if self.reported.lock().unwrap().contains(write_id) {
                continue;
            }
            let keys = json!({"pk": alarm["pk"], "sk": alarm["sk"]});
            let record = json!({"eventName": "MODIFY", "dynamodb": {"Keys": keys, "SequenceNumber": "1"}});
            if self.succeeds_twice(record).await {
                self.reported.lock().unwrap().insert(write_id.to_owned());
            }
        }
    }

    /// Delivers the messages whose time has come, and gives their number. One that fails stays in the queue.
    pub async fn deliver(&self) -> usize {
        let now = self.clock.now();
        let due: Vec<_> = self.messages.lock().unwrap().extract_if(.., |message| message.1 <= now).collect();
        for message in &due {
            if !self.succeeds_twice(json!({"messageId": "1", "body": message.0})).await {
                self.messages.lock().unwrap().push(message.clone());
            }
        }
        due.len()
    }

    /// Loses every message that is on its way, and gives their number.
    #[allow(dead_code, reason = "only the contract tests use it")]
    pub fn lose_messages(&self) -> usize {
        self.messages.lock().unwrap().drain(..).count()
    }

    pub async fn invoke(&self, records: Value) -> Value {
        let batch = serde_json::from_value(json!({"Records": records})).unwrap();
        Handler { app: &self.app, queue: self, key_at }.handle(batch).await
    }

    async fn succeeds_twice(&self, record: Value) -> bool {
        let (first, second) = tokio::join!(self.invoke(json!([record])), self.invoke(json!([record])));
        [first, second].iter().all(|reply| *reply == json!({"batchItemFailures": []}))
    }
}
