//! What the stories are told with. Every call blocks, so a test reads from top to bottom.

mod games;
mod player;
mod refusals;
mod site;
mod store;

use std::sync::{Barrier, LazyLock};
use std::thread;

pub use parlour_app::{NameList, PlayerGames, Result};
use parlour_app::{Page, PageRequest};
pub use parlour_domain::Command::{Cancel, Claim, Decline, Join, Leave, Pause, Resign, Resume};
pub use parlour_domain::SeatRequest::{Bot, Open};
pub use parlour_domain::{DiceSource, EndReason, Game, Level, Name, Order, Setup, Status};
pub use serde_json::{Value, json};
use tokio::runtime::Runtime;

pub use self::{games::*, player::*, refusals::*, site::*, store::*};

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| Runtime::new().unwrap());

pub trait Done: Future + Sized {
    /// Runs a use case to its end.
    fn done(self) -> Self::Output {
        RUNTIME.block_on(Box::pin(self))
    }
}

impl<F: Future> Done for F {}

/// Reads a list to its end, `limit` items at a time.
pub fn all_pages<T>(limit: usize, read: impl Fn(&PageRequest) -> Result<Page<T>>) -> Result<Vec<T>> {
    let (mut items, mut request) = (Vec::new(), PageRequest { limit, cursor: None });
    loop {
        let page = read(&request)?;
        items.extend(page.items);
        request.cursor = page.next_cursor;
        if request.cursor.is_none() {
            return Ok(items);
        }
    }
}

/// Makes the same call from several threads, which all begin together.
pub fn at_once<T: Send>(times: usize, call: impl Fn() -> T + Sync) -> Vec<T> {
    let start = Barrier::new(times);
    let when_all_are_ready = || {
        start.wait();
        call()
    };
    thread::scope(|scope| {
        let threads: Vec<_> = (0..times).map(|_| scope.spawn(when_all_are_ready)).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}
