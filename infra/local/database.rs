//! The embedded DynamoDB.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};
use dynoxide::Database;
use parlour_adapters::{InProcess, Settings};
use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::data_dir::{DataDir, FolderLock};
use crate::direct_calls;
use crate::journal::Journal;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Opens the folder's database, and points `settings` at it.
pub fn embed(data: &DataDir, settings: &mut Settings, tasks: &mut JoinSet<()>) -> Result<Embedded> {
    let lock = data.lock()?;
    let file = data.database_file()?;
    let database = open(data, &file)?;

    // The SDK wants an address, though no request leaves the process.
    settings.aws.dynamo_endpoint = Some("http://embedded.invalid".parse()?);
    // Whatever real credentials the environment holds are not for this store.
    (settings.aws.access_key, settings.aws.session_token) = (None, None);

    let closing = CancellationToken::new();
    let (sweeping, until) = (delete_expired_items(database.clone()), closing.clone());
    tasks.spawn(async move {
        until.run_until_cancelled(sweeping).await;
    });
    Ok(Embedded { database, file, closing, _lock: lock })
}

/// Refuses a database that has lost its contents, which SQLite would take for a new one.
fn open(data: &DataDir, file: &Path) -> Result<Database> {
    let emptied = || {
        format!(
            "{}: its database has been emptied. Restore it, or delete the folder to start afresh",
            data.unusable()
        )
    };
    // This is checked before opening, because SQLite deletes the write-ahead log of an empty file.
    let is_lost = match file.metadata() {
        // An old folder has no set-up marker. Its signing key, which is made after the database, shows that it had one.
        Ok(metadata) => metadata.len() == 0 && (data.is_set_up() || data.has_token_secret()),
        Err(_) => data.is_set_up(),
    };
    ensure!(!is_lost, emptied());

    let path = file.to_str().with_context(|| data.unusable() + ": its path is not UTF-8")?;
    let database = Database::new(path).map_err(|error| anyhow!("{}: {error}", data.unusable()))?;
    ensure!(!data.is_set_up() || database.table_count()? > 0, emptied());
    Ok(database)
}

/// Once this and its tasks are gone, SQLite checkpoints: it moves the write-ahead log into the database's file.
pub struct Embedded {
    database: Database,
    file: PathBuf,
    closing: CancellationToken,
    _lock: FolderLock,
}

impl Embedded {
    pub fn in_process(&self) -> InProcess {
        let database = self.database.clone();
        InProcess(Arc::new(move |operation, body| direct_calls::answer(&database, operation, body)))
    }

    /// Lets other programs in, with no credentials.
    pub fn serve(&self, listener: TcpListener, tasks: &mut JoinSet<()>) {
        let closed = self.closing.clone().cancelled_owned();
        let serving = dynoxide::server::serve_with_shutdown(listener, self.database.clone(), closed);
        tasks.spawn(async { drop(serving.await) });
    }

    /// Ends the database's tasks, once the calls in progress have been answered.
    pub fn close(&self) {
        self.closing.cancel();
    }

    /// Takes over from SQLite the syncing of each write.
    pub fn journal(&self) -> Result<Journal> {
        let log = self.file.with_extension("db-wal");
        let log = File::options()
            .write(true)
            .open(&log)
            .with_context(|| format!("cannot open {}", log.display()))?;
        // Despite its name, this call is dynoxide's only way to set `synchronous = NORMAL`. SQLite then stops syncing
        // each write, but still syncs around a checkpoint.
        self.database.disable_bulk_loading()?;
        Ok(Journal::new(log))
    }
}

impl Drop for Embedded {
    fn drop(&mut self) {
        self.close();
    }
}

async fn delete_expired_items(database: Database) {
    loop {
        tokio::time::sleep(SWEEP_EVERY).await;
        let database = database.clone();
        if let Ok(Err(error)) = tokio::task::spawn_blocking(move || database.sweep_ttl()).await {
            tracing::warn!(error = error.to_string(), "Expired items were not deleted");
        }
    }
}
