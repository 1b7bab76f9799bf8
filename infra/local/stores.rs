//! Opening a data folder's own store, and looking after a database that a server holds.

use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::{Context, Result};
use jiff::Timestamp;
use parlour_adapters::Settings;

use crate::folder::{DataDir, FolderLock};
use crate::sqlite::SqliteStore;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// A data folder's database, open, and kept from other servers.
#[derive(Clone)]
pub struct Held<D> {
    pub database: D,
    pub(crate) _lock: Arc<FolderLock>,
}

/// What a server owes a database that it holds. Both block.
pub trait Upkeep: Send + Sync {
    fn delete_expired(&self) -> Result<()>;

    /// Leaves nothing in the folder that has been erased.
    fn close(&self) -> Result<()>;
}

impl Upkeep for Held<Arc<SqliteStore>> {
    fn delete_expired(&self) -> Result<()> {
        while self.database.delete_some_expired(Timestamp::now())? {
            // Lets the commits that have queued up go first.
            std::thread::sleep(Duration::from_millis(10));
        }
        Ok(())
    }

    fn close(&self) -> Result<()> {
        self.database.close()
    }
}

pub async fn keep_deleting_expired(database: Weak<dyn Upkeep>) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        let Some(database) = database.upgrade() else { return };
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || database.delete_expired()).await {
            tracing::warn!(error = error.to_string(), "Expired items were not deleted");
        }
    }
}

pub fn own(data: &DataDir, settings: &Settings) -> Result<Held<Arc<SqliteStore>>> {
    let lock = data.lock()?;
    let store = data.own_database(settings).and_then(|file| SqliteStore::open(&file));
    let database = Arc::new(store.with_context(|| data.unusable())?);
    data.mark_set_up()?;
    Ok(Held { database, _lock: Arc::new(lock) })
}
