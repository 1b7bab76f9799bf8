//! Work for the processor, kept off the threads that serve requests.
//!
//! It runs in two lanes, so that no number of analyses can keep a move or a sign-in waiting. Both are narrow: hashes
//! and searches take many megabytes each, and more at once than there are cores would only be slower.

use std::sync::LazyLock;
use std::time::{Duration, Instant};

use parlour_domain::Chance;
use rand::SeedableRng;
use tokio::sync::mpsc::UnboundedSender;
use tokio::sync::{Semaphore, oneshot};

use crate::error::{Error, Result};

static PLAY_LANE: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));
static ANALYSIS_LANE: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores() / 2));

tokio::task_local! {
    static STOPWATCH: UnboundedSender<Duration>;
}

/// At least two, so that each lane has room.
fn cores() -> usize {
    std::thread::available_parallelism().map_or(1, usize::from).max(2)
}

/// For short work that a player is waiting on: a bot's move, or a password's hash.
pub(crate) async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    run_in(&PLAY_LANE, work).await
}

/// For analyses and simulations, which should end early once their [`Requester`] has gone.
pub(crate) async fn analysis<T: Send + 'static>(
    work: impl FnOnce(&Requester) -> T + Send + 'static,
) -> Result<T> {
    let (requester, _dropped_with_the_request) = oneshot::channel();
    let stopwatch = STOPWATCH.try_with(Clone::clone).ok();
    let timed = move || {
        let began = Instant::now();
        let found = work(&Requester(requester));
        if let Some(stopwatch) = stopwatch {
            stopwatch.send(began.elapsed()).ok();
        }
        found
    };
    run_in(&ANALYSIS_LANE, timed).await
}

/// Tells `stopwatch` how long each [`analysis`] of this request computed, even one that outlives the request.
pub(crate) async fn timing_analyses<T>(
    stopwatch: UnboundedSender<Duration>,
    request: impl Future<Output = T>,
) -> T {
    STOPWATCH.scope(stopwatch, request).await
}

/// The request that an analysis is for.
pub(crate) struct Requester(oneshot::Sender<()>);

impl Requester {
    /// Whether the request has been dropped, because its client hung up or its deadline passed.
    pub(crate) fn has_gone(&self) -> bool {
        self.0.is_closed()
    }
}

async fn run_in<T: Send + 'static>(
    lane: &'static Semaphore,
    work: impl FnOnce() -> T + Send + 'static,
) -> Result<T> {
    let permit = lane.acquire().await.map_err(Error::internal)?;
    // The thread holds the permit, because it runs on when the request is dropped.
    let holding_the_permit = move || {
        let _permit = permit;
        work()
    };
    tokio::task::spawn_blocking(holding_the_permit).await.map_err(Error::internal)
}

pub(crate) fn chance() -> Chance {
    Chance::from_rng(&mut rand::rng())
}
