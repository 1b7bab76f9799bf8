//! Remembers the versions that this process has just written, so that a game's next move need not read them back.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use lru::LruCache;
use parlour_domain::{Entry, GameId};

use crate::ports::{Change, Key, Space, Write};

const MOST_GAMES: NonZeroUsize = NonZeroUsize::MIN.saturating_add(511);
const LARGEST_VERSION: usize = 16 * 1024;
const LIFE: Duration = Duration::from_secs(60);

/// Each version, and when it was written.
type Cache = LruCache<GameId, (Arc<Entry>, Instant)>;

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

    /// Only a write that lands after it proves that it was still the newest.
    pub fn recall(&self, game: &GameId) -> Option<Arc<Entry>> {
        self.cache()
            .get(game)
            .filter(|(_, written)| written.elapsed() < LIFE)
            .map(|(entry, _)| Arc::clone(entry))
    }

    pub fn note_commit(&self, writes: &[Write], has_landed: bool) {
        for write in writes {
            let Key::Version(Space::V1, game, _) = &write.key else { continue };
            let _freed_after_the_lock = match (&write.new_version, &write.change) {
                (Some(entry), Change::Put { json, .. }) if has_landed && json.len() <= LARGEST_VERSION => {
                    self.cache().put(game.clone(), (Arc::clone(entry), Instant::now()))
                }
                _ => self.cache().pop(game),
            };
        }
    }

    /// Forgets a version that a read has not confirmed, which saves the next move a write that would fail.
    pub fn note_newest(&self, game: &GameId, newest: Option<&Entry>) {
        if self.recall(game).is_some_and(|recalled| Some(&*recalled) != newest) {
            self.cache().pop(game);
        }
    }
}
