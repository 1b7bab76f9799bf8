//! The one loop that reads, decides, writes and tries again.

use std::time::{Duration, Instant};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Commit, Write};

/// How long a request may take.
pub const DEADLINE: Duration = Duration::from_secs(15);

const FIRST_BACKOFF: Duration = Duration::from_millis(8);
const LONGEST_BACKOFF: Duration = Duration::from_millis(500);
const ROOM_PER_TRY: u32 = 4;
const MOST_ROOM: Duration = Duration::from_secs(3);

/// What to write, and the answer if it lands.
pub(crate) struct Plan<T> {
    pub answer: T,
    pub writes: Vec<Write>,
}

impl<T> Plan<T> {
    pub fn new(answer: T, writes: impl IntoIterator<Item = Write>) -> Self {
        Self { answer, writes: writes.into_iter().collect() }
    }

    pub fn only(answer: T) -> Self {
        Self::new(answer, [])
    }

    pub fn and(mut self, writes: impl IntoIterator<Item = Write>) -> Self {
        self.writes.extend(writes);
        self
    }
}

impl App {
    /// Plans afresh each time that another write comes first.
    pub(crate) async fn transact<T, F>(&self, plan: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<Plan<T>>>,
    {
        let until_it_lands = async {
            let mut losses = 0;
            loop {
                let began = Instant::now();
                // A plan's future holds several whole games. Unboxed, a debug build copies it into the frame of
                // every caller, and overflows the thread's stack.
                let Plan { answer, writes } = Box::pin(plan()).await?;
                if writes.is_empty() || self.store.commit(writes).await? == Commit::Landed {
                    return Ok(answer);
                }
                // A try that was slow had many rivals, or a store under strain, and both need more room.
                let room = (began.elapsed() * ROOM_PER_TRY).min(MOST_ROOM).mul_f64(rand::random());
                tokio::time::sleep(backoff(losses) + room).await;
                losses += 1;
            }
        };
        tokio::time::timeout(DEADLINE, until_it_lands).await.unwrap_or(Err(Error::Busy))
    }
}

/// A random wait, so that rivals spread out.
pub fn backoff(failures: u32) -> Duration {
    FIRST_BACKOFF.saturating_mul(2_u32.saturating_pow(failures)).min(LONGEST_BACKOFF).mul_f64(rand::random())
}
