//! The worker's part: passes over the whole store, until one finds nothing.
//!
//! Play goes on meanwhile, so a pass can miss what is written behind it. The next pass finds that.

use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};

use super::request::Erasure;
use crate::app::App;
use crate::error::Result;
use crate::ports::{Commit, List, Query};

const ITEMS_AT_ONCE: usize = 100;
/// After this, a run finishes its page and leaves the rest to the next. A worker has 30 s.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(5);

const LONGEST_WAIT_FOR_FEEDS: SignedDuration = SignedDuration::from_secs(30);
const NEXT_LOOK_AT_FEEDS: SignedDuration = SignedDuration::from_secs(2);

impl App {
    /// Gives the time at which to call it again. It may be killed at any point, and then does one page again.
    pub(crate) async fn continue_erasure(&self, id: &str) -> Result<Option<Timestamp>> {
        let began = Instant::now();
        while began.elapsed() < TIME_FOR_A_RUN {
            let stored = self.store.versioned(Erasure::key(id)).await?;
            let Some(erasure) = stored.value.clone() else { return Ok(None) };
            if self.must_wait_for_feeds(&erasure).await? {
                return Ok(Some(self.clock.now().checked_add(NEXT_LOOK_AT_FEEDS).unwrap_or(Timestamp::MAX)));
            }
            let write = match self.erase_next_page(erasure).await? {
                Some(erasure) => stored.put(&erasure)?,
                None => stored.delete(),
            };
            if self.store.commit(&[write]).await? == Commit::Lost {
                break;
            }
        }
        Ok(Some(self.clock.now()))
    }

    /// `None` when the job is done.
    async fn erase_next_page(&self, mut erasure: Erasure) -> Result<Option<Erasure>> {
        let page = self.store.scan(erasure.after.as_ref(), ITEMS_AT_ONCE).await?;
        let found_any = self.sweep(&erasure, page.items).await?;
        erasure.needs_another_pass |= found_any;
        erasure.after = page.next;
        if erasure.after.is_none() {
            if !erasure.needs_another_pass {
                return Ok(None);
            }
            erasure.needs_another_pass = false;
        }
        Ok(Some(erasure))
    }

    /// A feed whose listener was deleted too soon would never be told that it is signed out.
    async fn must_wait_for_feeds(&self, erasure: &Erasure) -> Result<bool> {
        if erasure.after.is_some()
            || self.clock.now().duration_since(erasure.asked_at) >= LONGEST_WAIT_FOR_FEEDS
        {
            return Ok(false);
        }
        Ok(!self.store.query(&Query::first(1, List::Listeners(erasure.player.clone()))).await?.is_empty())
    }
}
