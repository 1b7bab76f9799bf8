//! What the clients and the thread that kills the server tell each other.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

#[derive(Default)]
pub struct Progress {
    moves: AtomicU64,
    is_over: AtomicBool,
}

impl Progress {
    pub fn count_move(&self) {
        self.moves.fetch_add(1, Relaxed);
    }

    pub fn moves(&self) -> u64 {
        self.moves.load(Relaxed)
    }

    pub fn is_over(&self) -> bool {
        self.is_over.load(Relaxed)
    }
}

/// Ends the run even if its test fails, since the clients would otherwise play for ever.
pub struct EndWhenDropped<'a>(pub &'a Progress);

impl Drop for EndWhenDropped<'_> {
    fn drop(&mut self) {
        self.0.is_over.store(true, Relaxed);
    }
}
