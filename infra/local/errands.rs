//! Stands in for the queue of alerts. What is in it at a crash is lost.

use std::sync::Arc;

use async_trait::async_trait;
use futures::{StreamExt, stream};
use parlour_app::App;
use parlour_app::ports::{Cause, Errand, Outbox};
use tokio::sync::mpsc::{Receiver, Sender, channel};
use tokio_util::sync::CancellationToken;

const MOST_WAITING: usize = 10_000;
/// Each takes a connection for every subscription of its player's.
const AT_ONCE: usize = 32;

pub struct Errands(Sender<Errand>);

pub fn queue() -> (Errands, Receiver<Errand>) {
    let (sender, receiver) = channel(MOST_WAITING);
    (Errands(sender), receiver)
}

#[async_trait]
impl Outbox for Errands {
    async fn post(&self, errand: Errand) -> Result<(), Cause> {
        self.0.try_send(errand).map_err(|cause| cause.to_string().into())
    }
}

/// Once `stopping` is cancelled, it finishes those that wait and returns.
pub async fn run(app: Arc<App>, receiver: Receiver<Errand>, stopping: CancellationToken) {
    let errands = stream::unfold(receiver, |mut receiver| async {
        let next = stopping.run_until_cancelled(receiver.recv()).await.flatten();
        Some((next.or_else(|| receiver.try_recv().ok())?, receiver))
    });
    let run_one = |errand| async {
        if let Err(error) = app.run_errand(errand).await {
            tracing::error!(error = ?error, "An alert was not sent");
        }
    };
    errands.for_each_concurrent(AT_ONCE, run_one).await;
}
