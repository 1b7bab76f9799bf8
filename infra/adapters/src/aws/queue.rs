use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_sqs::Client;
use parlour_app::ports::{Cause, Job};
use parlour_app::{DelayQueue, WakeUp, backoff};

/// SQS delays a message by whole seconds, and by no more than this.
const LONGEST_DELAY: i32 = 900;
const TRIES: u32 = 3;

pub struct SqsQueue {
    pub(crate) client: Client,
    /// Clocks have a queue of their own, so that no other job can delay a flag.
    pub(crate) clocks_url: String,
    pub(crate) others_url: String,
}

#[async_trait]
impl DelayQueue for SqsQueue {
    /// Sends again after any failure, since a second copy does no harm.
    async fn send(&self, message: &WakeUp, delay: Duration) -> Result<(), Cause> {
        let url = if let Job::Clock(_) = message.job() { &self.clocks_url } else { &self.others_url };
        let request = self.client.send_message().queue_url(url).delay_seconds(delay_seconds(delay));
        let request = request.message_body(serde_json::to_string(message)?);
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
