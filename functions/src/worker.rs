//! Puts each alarm that the table's stream reports on the delay queue, and runs its job when the queue delivers it.
//! It also sends the alerts that `notify` has queued.
//!
//! No job runs on behalf of the stream, where one that is slow or failing would hold up every alarm behind it.

use futures::future::join_all;
use parlour_app::ports::{Cause, Errand, Key};
use parlour_app::{App, DelayQueue, WakeUp};
use serde::Deserialize;
use serde_json::{Value, json};

use crate::notify::{KeyAt, written_key};
use crate::wire::error_chain;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Batch {
    records: Vec<Record>,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Record {
    Queued {
        #[serde(rename = "messageId")]
        id: String,
        body: String,
    },
    Written {
        dynamodb: Value,
    },
    /// The template's schedule sends this each minute.
    Scheduled {
        sweep: bool,
    },
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Queued {
    WakeUp(WakeUp),
    Errand(Errand),
}

impl Record {
    fn id(&self) -> &str {
        match self {
            Self::Queued { id, .. } => id,
            Self::Written { dynamodb } => dynamodb["SequenceNumber"].as_str().unwrap_or_default(),
            Self::Scheduled { .. } => "sweep",
        }
    }
}

pub struct Handler<'a> {
    pub app: &'a App,
    pub queue: &'a dyn DelayQueue,
    pub key_at: KeyAt,
}

impl Handler<'_> {
    /// The reply names the records that failed, and Lambda delivers those again.
    pub async fn handle(&self, batch: Batch) -> Value {
        let outcomes = join_all(batch.records.iter().map(|record| self.handle_record(record))).await;
        let mut failures = Vec::new();
        for (record, outcome) in batch.records.iter().zip(outcomes) {
            if let Err(error) = outcome {
                // The invocation succeeds, so the alarm on lines of this level is the first sign of the failure.
                tracing::error!(record = record.id(), error = error_chain(&*error), "A job failed");
                failures.push(json!({ "itemIdentifier": record.id() }));
            }
        }
        json!({ "batchItemFailures": failures })
    }

    async fn handle_record(&self, record: &Record) -> Result<(), Cause> {
        match record {
            Record::Queued { body, .. } => match serde_json::from_str(body)? {
                Queued::WakeUp(message) => self.app.wake(&message).await?,
                Queued::Errand(errand) => self.app.run_errand(errand).await?,
            },
            Record::Written { dynamodb } => {
                if let Some(Key::Alarm(job)) = written_key(dynamodb, self.key_at) {
                    self.app.schedule(self.queue, job).await?;
                }
            }
            Record::Scheduled { sweep: true } => self.app.schedule_overdue(self.queue).await?,
            Record::Scheduled { sweep: false } => {}
        }
        Ok(())
    }
}
