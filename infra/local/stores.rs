//! Opening the store that the settings call for, and the DynamoDB that `parlour db` serves.

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::{Arc, Weak};
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use dynoxide::Database;
use dynoxide::server::serve_with_shutdown;
use jiff::Timestamp;
use parlour_adapters::dynamo::{DynamoStore, Tables};
use parlour_adapters::{Settings, Wiring};
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::folder::{DataDir, FolderLock};
use crate::sqlite::SqliteStore;

const SWEEP_EVERY: Duration = Duration::from_secs(3600);

/// A data folder's database, open, and kept from other servers.
#[derive(Clone)]
pub struct Held<D> {
    pub database: D,
    _lock: Arc<FolderLock>,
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

impl Upkeep for Held<Database> {
    fn delete_expired(&self) -> Result<()> {
        Ok(self.database.sweep_ttl().map(drop)?)
    }

    fn close(&self) -> Result<()> {
        Ok(self.database.vacuum()?)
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

fn tables(settings: &Settings) -> Tables {
    Tables {
        main: settings.table.clone().unwrap_or("parlour".into()),
        credentials: settings.credentials_table.clone().unwrap_or("parlour-credentials".into()),
    }
}

pub fn own(data: &DataDir, settings: &Settings) -> Result<Held<Arc<SqliteStore>>> {
    let lock = data.lock()?;
    let store = data.own_database(&tables(settings)).and_then(|file| SqliteStore::open(&file));
    let database = Arc::new(store.with_context(|| data.unusable())?);
    data.mark_set_up()?;
    Ok(Held { database, _lock: Arc::new(lock) })
}

/// The DynamoDB at the settings' endpoint, with its tables made.
pub async fn dynamo(mut settings: Settings) -> Result<DynamoStore> {
    let Tables { main, credentials } = tables(&settings);
    (settings.table, settings.credentials_table) = (Some(main), Some(credentials));
    settings.aws.region.get_or_insert_with(|| "us-east-1".into());
    settings.aws.access_key.get_or_insert_with(|| ("local".into(), "local".into()));
    let endpoint = settings.aws.dynamo_endpoint.as_ref().map(|url| url.origin().ascii_serialization());

    let store = Wiring::new(settings).and_then(|wiring| wiring.store()).map_err(anyhow::Error::from_boxed)?;
    store.create_missing_tables().await.map_err(|error| {
        let (endpoint, cause) = (endpoint.unwrap_or_default(), anyhow::Error::from_boxed(error));
        anyhow!("cannot make the tables at {endpoint} (AWS_ENDPOINT_URL_DYNAMODB): {}", cause.root_cause())
    })?;
    Ok(store)
}

pub async fn emulator(data: &DataDir<'_>, settings: &Settings) -> Result<Held<Database>> {
    let lock = data.lock()?;
    let open = async |file: &Path| emulator_with_tables(file, settings.clone()).await;
    let database = async { open(&data.emulated_database(&tables(settings), open).await?).await };
    let database = database.await.with_context(|| data.unusable())?;
    data.mark_set_up()?;
    Ok(Held { database, _lock: Arc::new(lock) })
}

/// The tables are made as any DynamoDB's are, through a port that is open only for that.
async fn emulator_with_tables(file: &Path, mut settings: Settings) -> Result<Database> {
    let database = Database::new(file.to_str().context("its path is not UTF-8")?)?;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).await?;
    settings.aws.dynamo_endpoint = Some(format!("http://{}", listener.local_addr()?).parse()?);
    // Whatever real credentials the environment holds are not for this store.
    (settings.aws.access_key, settings.aws.session_token) = (None, None);

    let (done, when_done) = oneshot::channel::<()>();
    let making = async {
        let _done = done;
        dynamo(settings).await.map(drop)
    };
    let serving = serve_with_shutdown(listener, database.clone(), async { drop(when_done.await) });
    tokio::join!(making, serving).0.map(|()| database)
}
