//! Remembers the versions that this process has just written, so that a game's next move need not read them back.

use std::num::NonZeroUsize;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use parlour_domain::{Entry, GameId};

use crate::ports::{Change, FORMAT, Guard, Item, Key, List, Query, Space, Write};

const MOST_GAMES: NonZeroUsize = NonZeroUsize::MIN.saturating_add(511);
const LARGEST_VERSION: usize = 16 * 1024;
const LIFE: Duration = Duration::from_secs(60);

/// Each version's JSON, and when it was written.
type Cache = LruCache<GameId, (Vec<u8>, Instant)>;

pub(crate) struct RecentVersions(Mutex<Cache>);

impl Default for RecentVersions {
    fn default() -> Self {
        Self(Mutex::new(LruCache::new(MOST_GAMES)))
    }
}

impl RecentVersions {
    fn cache(&self) -> MutexGuard<'_, Cache> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn recall(&self, game: &GameId) -> Option<Entry> {
        let (json, _) = self.cache().get(game).filter(|(_, written)| written.elapsed() < LIFE)?.clone();
        serde_json::from_slice(&json).ok()
    }

    pub fn note_commit(&self, writes: &[Write], has_landed: bool) {
        for write in writes {
            let Key::Version(Space::V1, game, _) = &write.key else { continue };
            match (&write.guard, &write.change) {
                // Only a new version is remembered. An erasure rewrites old ones, and does so under another guard.
                (Guard::New, Change::Put { json, .. }) if has_landed && json.len() <= LARGEST_VERSION => {
                    self.cache().put(game.clone(), (json.clone(), Instant::now()))
                }
                _ => self.cache().pop(game),
            };
        }
    }

    /// Forgets a version that a read has shown to be out of date, which saves the next move a write that would fail.
    pub fn note_read(&self, query: &Query, found: &[Item]) {
        let (List::Versions(Space::V1, game), true) = (&query.list, query.backwards) else { return };
        let is_newest =
            |json: &Vec<u8>| found.first().is_some_and(|it| it.json == *json && it.format == FORMAT);
        let mut cache = self.cache();
        if cache.peek(game).is_some_and(|(json, _)| !is_newest(json)) {
            cache.pop(game);
        }
    }
}
