//! Serving from a DynamoDB, and the one that `parlour db` serves.

mod conversion;
mod emulated;

use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow};
pub use conversion::convert_to_own;
use dynoxide::Database;
use dynoxide::server::serve_with_shutdown;
pub use emulated::check_backup;
use parlour_adapters::dynamo::Tables;
use parlour_adapters::{Settings, Wiring};
use parlour_app::ports::Store;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

use crate::folder::DataDir;
use crate::stores::{Held, Upkeep};

impl Upkeep for Held<Database> {
    fn delete_expired(&self) -> Result<()> {
        Ok(self.database.sweep_ttl().map(drop)?)
    }

    fn close(&self) -> Result<()> {
        Ok(self.database.vacuum()?)
    }
}

fn tables(settings: &Settings) -> Tables {
    Tables {
        main: settings.table.clone().unwrap_or("parlour".into()),
        credentials: settings.credentials_table.clone().unwrap_or("parlour-credentials".into()),
    }
}

/// The DynamoDB at the settings' endpoint, with its tables made.
pub async fn store(mut settings: Settings) -> Result<Arc<dyn Store>> {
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
    Ok(Arc::new(store))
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
        store(settings).await.map(drop)
    };
    let serving = serve_with_shutdown(listener, database.clone(), async { drop(when_done.await) });
    tokio::join!(making, serving).0.map(|()| database)
}
