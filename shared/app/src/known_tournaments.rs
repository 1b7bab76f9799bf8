//! The tournaments that this process has read lately, so that their followers need not each read the whole item.

use std::num::NonZeroUsize;
use std::sync::{Arc, PoisonError};

use lru::LruCache;
use parlour_domain::tournament::{Tournament, TournamentId};
use tokio::sync::Mutex;

const MOST_TOURNAMENTS: NonZeroUsize = NonZeroUsize::MIN.saturating_add(63);

pub(crate) struct KnownTournaments(std::sync::Mutex<LruCache<TournamentId, Arc<Known>>>);

#[derive(Default)]
pub(crate) struct Known {
    /// With the stamp that its head had just before it was read.
    pub copy: Mutex<Option<(u64, Arc<Tournament>)>>,
    /// Held while changing it. Rivals would be safe, but each would do the whole work, and all but one in vain.
    pub turn: Mutex<()>,
}

impl Default for KnownTournaments {
    fn default() -> Self {
        Self(LruCache::new(MOST_TOURNAMENTS).into())
    }
}

impl KnownTournaments {
    pub fn of(&self, id: &TournamentId) -> Arc<Known> {
        Arc::clone(self.0.lock().unwrap_or_else(PoisonError::into_inner).get_or_insert_ref(id, Arc::default))
    }
}
