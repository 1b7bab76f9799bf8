//! Work for the processor, kept off the threads that serve requests.

use std::sync::LazyLock;

use parlour_domain::Chance;
use rand::SeedableRng;
use tokio::sync::Semaphore;

use crate::{Error, Result};

/// Hashes and searches take many megabytes each, and more at once than there are cores would only be slower.
static TURNS: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(2 * std::thread::available_parallelism().map_or(1, usize::from)));

pub(crate) async fn compute<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<T> {
    let turn = TURNS.acquire().await.map_err(Error::internal)?;
    let holding_the_turn = move || {
        let _turn = turn;
        work()
    };
    tokio::task::spawn_blocking(holding_the_turn).await.map_err(Error::internal)
}

pub(crate) fn chance() -> Chance {
    Chance::from_rng(&mut rand::rng())
}
