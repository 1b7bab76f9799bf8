//! Which kind's rules have panicked. A panic's message does not say, and whoever catches it is far from them.

use std::cell::Cell;
use std::thread;

use super::Kind;

thread_local! {
    static CULPRIT: Cell<Option<Kind>> = const { Cell::new(None) };
}

pub(crate) struct Blame(Kind);

impl Drop for Blame {
    fn drop(&mut self) {
        if thread::panicking() {
            CULPRIT.set(Some(self.0));
        }
    }
}

impl Kind {
    /// Holds for as long as the result is kept.
    pub(crate) fn blame_for_panics(self) -> Blame {
        Blame(self)
    }

    /// The kind whose rules raised the panic that this thread has just caught, if any did.
    pub fn that_panicked() -> Option<Self> {
        CULPRIT.take()
    }
}
