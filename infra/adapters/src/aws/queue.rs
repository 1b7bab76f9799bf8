use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_sqs::Client;
use parlour_app::ports::{Cause, Errand, Job, Outbox};
use parlour_app::{DelayQueue, WakeUp, backoff};

/// SQS delays a message by whole seconds, and by no more than this.
const LONGEST_DELAY: i32 = 900;
const TRIES: u32 = 3;

pub struct SqsQueue {
    pub(crate) client: Client,
    pub(crate) url: String,
}

/// Clocks have a queue of their own, so that no other job can delay a flag.
pub struct JobQueues {
    pub(crate) clocks: SqsQueue,
    pub(crate) others: SqsQueue,
}

impl SqsQueue {
    /// Sends again after any failure, since a second copy does no harm.
    async fn send(&self, body: String, delay: Duration) -> Result<(), Cause> {
        let request = self
            .client
            .send_message()
            .queue_url(&self.url)
            .delay_seconds(delay_seconds(delay))
            .message_body(body);
        for failures in 1..TRIES {
            if request.clone().send().await.is_ok() {
                return Ok(());
            }
            tokio::time::sleep(backoff(failures)).await;
        }
        request.send().await?;
        Ok(())
    }
}

#[async_trait]
impl DelayQueue for JobQueues {
    async fn send(&self, message: &WakeUp, delay: Duration) -> Result<(), Cause> {
        let queue = if let Job::Clock(_) = message.job() { &self.clocks } else { &self.others };
        queue.send(serde_json::to_string(message)?, delay).await
    }
}

#[async_trait]
impl Outbox for SqsQueue {
    async fn post(&self, errand: Errand) -> Result<(), Cause> {
        // SQS refuses these two characters, which a message may have.
        let body = serde_json::to_string(&errand)?.replace(['\u{fffe}', '\u{ffff}'], "");
        self.send(body, Duration::ZERO).await
    }
}

/// Rounded up, because a message that comes a moment early has to be sent again.
fn delay_seconds(delay: Duration) -> i32 {
    i32::try_from(delay.as_millis().div_ceil(1000)).unwrap_or(i32::MAX).min(LONGEST_DELAY)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_delay_is_rounded_up_to_what_sqs_accepts() {
        let delays = [0, 1, 1_000, 1_001, 900_000, 900_001, u64::MAX].map(Duration::from_millis);

        assert_eq!(delays.map(delay_seconds), [0, 1, 1, 2, 900, 900, 900]);
    }
}
