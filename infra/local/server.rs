use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, bail};
use axum::middleware;
use axum::serve::ListenerExt;
use parlour_adapters::dynamo::DynamoStore;
use parlour_adapters::{Settings, Wiring};
use parlour_app::live::Live;
use parlour_app::ports::Clock;
use parlour_functions::Policy;
use parlour_functions::site::LiveUrl;
use tokio::net::TcpListener;
use tokio::task::JoinSet;

use crate::announcing::AnnouncingStore;
use crate::data_dir::DataDir;
use crate::database::{self, Embedded};
use crate::journal::sync_before_reply;
use crate::sockets::{self, Sockets};

pub struct Launch {
    pub host: IpAddr,
    /// 0 picks a free one.
    pub port: u16,
    pub data_dir: PathBuf,
    pub settings: Settings,
    pub clock: Arc<dyn Clock>,
}

/// It stops accepting connections when it is dropped.
pub struct Server {
    address: SocketAddr,
    tasks: JoinSet<()>,
}

impl Server {
    /// Serves every function. Unless the settings name a DynamoDB, it embeds one.
    pub async fn start(Launch { host, port, data_dir, mut settings, clock }: Launch) -> Result<Self> {
        let (listener, mut server) = Self::listen(host, port).await?;
        let data = DataDir(&data_dir);
        let mut embedded = None;
        if settings.aws.dynamo_endpoint.is_none() {
            let (private, _) = Self::listen(Ipv4Addr::LOCALHOST.into(), 0).await?;
            embedded = Some(database::embed(&data, private, &mut settings, &mut server.tasks)?);
        }
        if settings.token_secret.is_none() {
            settings.token_secret = Some(data.token_secret()?);
        }
        let (wiring, store) = open_store(settings).await?;

        let journal = Arc::new(embedded.map(Embedded::into_journal).transpose()?.unwrap_or_default());
        let sockets = Arc::new(Sockets::default());
        let live =
            Arc::new(Live { store: Arc::new(store), watchers: sockets.clone(), clock: Arc::clone(&clock) });
        let store = Arc::new(AnnouncingStore {
            live: Arc::clone(&live),
            sockets: Arc::clone(&sockets),
            journal: Arc::clone(&journal),
        });
        let app = Arc::new(wiring.app(store, clock).map_err(anyhow::Error::from_boxed)?);

        let policy = Policy::from(&wiring.settings);
        let elsewhere = wiring.settings.live_url.as_ref().map(|url| LiveUrl::At(url.to_string()));
        let routes = parlour_functions::everything(
            &app,
            elsewhere.unwrap_or(LiveUrl::OnThisHost(sockets::PATH)),
            &policy,
        );
        let routes = routes.route_layer(middleware::from_fn_with_state(journal, sync_before_reply));
        let service = policy.service(routes.merge(sockets::router(live, sockets)));
        let listener = listener.tap_io(|connection| drop(connection.set_nodelay(true)));
        server.tasks.spawn(async { drop(axum::serve(listener, service).await) });
        Ok(server)
    }

    /// Serves DynamoDB alone, with the tables made.
    pub async fn start_database(Launch { host, port, data_dir, mut settings, .. }: Launch) -> Result<Self> {
        let (listener, mut server) = Self::listen(host, port).await?;
        database::embed(&DataDir(&data_dir), listener, &mut settings, &mut server.tasks)?;
        open_store(settings).await?;
        Ok(server)
    }

    async fn listen(host: IpAddr, port: u16) -> Result<(TcpListener, Self)> {
        let wanted = SocketAddr::new(host, port);
        let listener =
            TcpListener::bind(wanted).await.with_context(|| format!("cannot listen on {wanted}"))?;
        let address = listener.local_addr()?;
        Ok((listener, Self { address, tasks: JoinSet::new() }))
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Returns only if a part of the server has failed.
    pub async fn run(mut self) -> Result<()> {
        self.tasks.join_next().await.transpose()?;
        bail!("the server stopped")
    }
}

async fn open_store(mut settings: Settings) -> Result<(Wiring, DynamoStore)> {
    settings.table.get_or_insert_with(|| "parlour".into());
    settings.credentials_table.get_or_insert_with(|| "parlour-credentials".into());
    settings.aws.region.get_or_insert_with(|| "us-east-1".into());
    settings.aws.access_key.get_or_insert_with(|| ("local".into(), "local".into()));

    let wiring = Wiring::new(settings).map_err(anyhow::Error::from_boxed)?;
    let store = wiring.store().map_err(anyhow::Error::from_boxed)?;
    store.create_missing_tables().await.map_err(|error| {
        let endpoint =
            wiring.settings.aws.dynamo_endpoint.as_ref().map(|url| url.origin().ascii_serialization());
        let cause = anyhow::Error::from_boxed(error);
        anyhow!(
            "cannot make the tables at {} (AWS_ENDPOINT_URL_DYNAMODB): {}",
            endpoint.unwrap_or_default(),
            cause.root_cause()
        )
    })?;
    Ok((wiring, store))
}
