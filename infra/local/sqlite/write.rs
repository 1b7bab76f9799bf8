//! One thread makes every commit. Those that have queued up share a transaction, and so a sync.

use std::sync::{Arc, mpsc};

use jiff::Timestamp;
use parlour_adapters::keys::{self, Ranks};
use parlour_app::ports::{Change, Commit, FORMAT, Guard, Key, StoreError, Write};
use rusqlite::{Connection, OptionalExtension, Result, Transaction, TransactionBehavior};
use tokio::sync::oneshot;

use super::checkpoint::COMMITS_BETWEEN;
use super::row::key_text;
use super::{Link, Row};

const LARGEST_BATCH: usize = 256;
const EXPIRED_AT_ONCE: usize = 500;

type Outcome = Result<Commit, StoreError>;

/// A commit that waits its turn.
pub struct Pending {
    steps: Vec<Step>,
    outcome: oneshot::Sender<Outcome>,
}

struct Step {
    key: String,
    guard: Guard,
    action: Action,
}

enum Action {
    Put(Row),
    Delete { ends_an_erasure: bool },
    Nothing,
}

impl Pending {
    pub fn of(writes: &[Write]) -> (Self, oneshot::Receiver<Outcome>) {
        let (outcome, receiver) = oneshot::channel();
        (Self { steps: writes.iter().map(Step::of).collect(), outcome }, receiver)
    }

    /// All of the guards come first, so a commit that loses has nothing to undo.
    fn apply(&self, database: &Connection) -> Result<Outcome> {
        for step in &self.steps {
            match step.check(database)? {
                Ok(Commit::Landed) => {}
                refusal => return Ok(refusal),
            }
        }
        self.steps.iter().try_for_each(|step| step.apply(database))?;
        Ok(Ok(Commit::Landed))
    }
}

impl Step {
    fn of(Write { key, guard, change, .. }: &Write) -> Self {
        let address = keys::address(key);
        let text = key_text(&address);
        let action = match change {
            Change::Put { json, expires, scores } => Action::Put(Row {
                address,
                ranks: scores.and_then(|scores| Ranks::of(key, scores)),
                expires: expires.map(Timestamp::as_second),
                format: FORMAT,
                revision: format!("{:x}", rand::random::<u64>()),
                json: json.clone(),
            }),
            Change::Delete => {
                Action::Delete { ends_an_erasure: matches!(key, Key::Erasure(_) | Key::Email(_)) }
            }
            Change::Nothing => Action::Nothing,
        };
        Self { key: text, guard: guard.clone(), action }
    }

    fn check(&self, database: &Connection) -> Result<Outcome> {
        let mut select = database.prepare_cached("SELECT format, revision FROM items WHERE key = ?1")?;
        let stored: Option<(u32, String)> = select.query_row([&self.key], |row| row.try_into()).optional()?;
        Ok(match (&self.guard, stored) {
            (_, Some((found, _))) if found > FORMAT => Err(StoreError::NewerFormat { found }),
            (Guard::None, _) | (Guard::New, None) => Ok(Commit::Landed),
            (Guard::Unchanged(seen), Some((_, revision))) if seen.0 == revision => Ok(Commit::Landed),
            _ => Ok(Commit::Lost),
        })
    }

    fn apply(&self, database: &Connection) -> Result<()> {
        match &self.action {
            Action::Put(row) => row.put(database)?,
            Action::Delete { ends_an_erasure } => {
                database.prepare_cached("DELETE FROM items WHERE key = ?1")?.execute([&self.key])?;
                if *ends_an_erasure {
                    database.execute("INSERT OR IGNORE INTO erasures VALUES (1)", [])?;
                }
            }
            Action::Nothing => {}
        }
        Ok(())
    }
}

/// Until the store is closed or dropped.
pub(super) fn commit_in_batches(
    writer: &Link,
    queue: &mpsc::Receiver<Pending>,
    checkpoints: &mpsc::SyncSender<()>,
) {
    let mut since_checkpoint = 0;
    while let Ok(first) = queue.recv() {
        let batch: Vec<Pending> = [first].into_iter().chain(queue.try_iter()).take(LARGEST_BATCH).collect();
        let Some(committed) = writer.lock().as_ref().map(|database| commit(database, &batch)) else { return };
        let outcomes = committed.map_err(Arc::new).unwrap_or_else(|cause| {
            batch.iter().map(|_| Err(StoreError::Unavailable(Arc::clone(&cause).into()))).collect()
        });
        since_checkpoint += batch.len();
        if since_checkpoint >= COMMITS_BETWEEN && checkpoints.try_send(()).is_ok() {
            since_checkpoint = 0;
        }
        for (pending, outcome) in batch.into_iter().zip(outcomes) {
            pending.outcome.send(outcome).ok();
        }
    }
}

fn commit(database: &Connection, batch: &[Pending]) -> Result<Vec<Outcome>> {
    let transaction = Transaction::new_unchecked(database, TransactionBehavior::Immediate)?;
    let outcomes = batch.iter().map(|pending| pending.apply(database)).collect::<Result<_>>()?;
    transaction.commit()?;
    Ok(outcomes)
}

pub fn delete_some_expired(database: &Connection, now: Timestamp) -> Result<bool> {
    let delete = "DELETE FROM items WHERE rowid IN (SELECT rowid FROM items WHERE expires < ?1 LIMIT ?2)";
    Ok(database.execute(delete, (now.as_second(), EXPIRED_AT_ONCE))? == EXPIRED_AT_ONCE)
}
