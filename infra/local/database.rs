//! The embedded DynamoDB.

use std::fs::File;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result};
use dynoxide::Database;
use parlour_adapters::Settings;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::data_dir::DataDir;
use crate::journal::Journal;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// Serves the folder's database on `listener`, and points `settings` at it.
pub fn embed(
    data: &DataDir,
    listener: TcpListener,
    settings: &mut Settings,
    tasks: &mut JoinSet<()>,
) -> Result<Embedded> {
    let file = data.database_file()?;
    let opened = Database::new(file.to_str().with_context(|| data.unusable() + ": its path is not UTF-8")?);
    let database = opened.map_err(|error| anyhow::anyhow!("{}: {error}", data.unusable()))?;

    let mut address = listener.local_addr()?;
    if address.ip().is_unspecified() {
        address = SocketAddr::new(Ipv4Addr::LOCALHOST.into(), address.port());
    }
    settings.aws.dynamo_endpoint = Some(format!("http://{address}").parse()?);
    // Whatever real credentials the environment holds are not for this store.
    (settings.aws.access_key, settings.aws.session_token) = (None, None);

    tasks.spawn(dynoxide::server::serve_on(listener, database.clone()));
    tasks.spawn(delete_expired_items(database.clone()));
    Ok(Embedded { database, file })
}

pub struct Embedded {
    database: Database,
    file: PathBuf,
}

impl Embedded {
    /// Takes over from SQLite the syncing of each write.
    pub fn into_journal(self) -> Result<Journal> {
        let log = self.file.with_extension("db-wal");
        let log = File::options()
            .write(true)
            .open(&log)
            .with_context(|| format!("cannot open {}", log.display()))?;
        // This is dynoxide's one way to set `synchronous = NORMAL`, under which SQLite still syncs around a checkpoint.
        self.database.disable_bulk_loading()?;
        Ok(Journal::new(log))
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
