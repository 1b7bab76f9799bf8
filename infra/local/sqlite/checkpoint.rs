//! Moves the write-ahead log into the database while commits go on. Left to itself, SQLite makes them wait for that.

use std::sync::mpsc::Receiver;

use super::Link;

/// About 16 MB of log. A longer one holds more changes to the same page, which are then copied once.
pub const COMMITS_BETWEEN: usize = 3_000;

/// Makes one for each call, until the store is dropped.
pub(super) fn keep_checkpointing(own: &Link, writer: &Link, calls: &Receiver<()>) {
    while calls.recv().is_ok() {
        // Each pass copies what came during the last. The log starts again only once nothing is left, so the final
        // pass, which is the shortest, keeps the writer waiting.
        for link in [own, own, writer] {
            if let Some(Err(error)) = link.lock().as_ref().map(|it| it.execute_batch("PRAGMA wal_checkpoint"))
            {
                tracing::warn!(
                    error = error.to_string(),
                    "The write-ahead log was not moved into the database"
                );
                break;
            }
        }
    }
}
