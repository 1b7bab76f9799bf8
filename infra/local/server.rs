use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use axum::middleware;
use parlour_adapters::{Settings, Wiring};
use parlour_app::ports::{Clock, Store};
use parlour_app::{App, DEADLINE, LiveUrl};
use parlour_functions::site::Site;
use tokio::net::TcpListener;
use tokio::task::{JoinSet, spawn_blocking};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::folder::DataDir;
use crate::metrics::{self, Metrics};
use crate::proxy::{self, Entrance};
use crate::sockets::{self, Sockets};
use crate::stores::{self, Upkeep};
use crate::stream::Stream;
use crate::timers::{Agenda, Timers};
use crate::{connections, dynamodb, errands};

/// How long a stopping server waits for its last replies to be sent.
const TIME_TO_FINISH: Duration = Duration::from_secs(3);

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
    stopping: CancellationToken,
    /// `None` if the store is another program's.
    database: Option<Arc<dyn Upkeep>>,
}

impl Server {
    /// Serves every function, on the folder's store unless the settings name a DynamoDB.
    pub async fn start(Launch { host, port, data_dir, mut settings, clock }: Launch) -> Result<Self> {
        parlour_functions::register_built_in()?;
        let (listener, mut server) = Self::listen(host, port).await?;
        let (data, is_store_shared) = (DataDir(&data_dir), settings.aws.dynamo_endpoint.is_some());
        let store: Arc<dyn Store> = if is_store_shared {
            dynamodb::store(settings.clone()).await?
        } else {
            let held = stores::own(&data, &settings)?;
            server.keep(held.clone());
            held.database
        };
        if settings.token_secret.is_none() {
            settings.token_secret = Some(data.token_secret()?);
        }
        settings.push_secret = settings.push_secret.or(settings.token_secret.clone());
        settings.site.push_key =
            settings.push_key().map_err(anyhow::Error::from_boxed)?.map(|key| key.public());
        let public_url = proxy::public_url(&settings.proxy);
        if let LiveUrl::None = settings.site.live_url {
            let at_public_url = public_url.as_ref().map(|url| LiveUrl::At(url.socket(sockets::PATH)));
            settings.site.live_url = at_public_url.unwrap_or(LiveUrl::OnThisHost(sockets::PATH));
        }

        let wiring = Wiring::new(settings).map_err(anyhow::Error::from_boxed)?;
        let (agenda, sockets) =
            (Arc::new(Agenda::default()), Arc::new(Sockets::new(server.stopping.clone())));
        let app = wiring.app(store, clock).map_err(anyhow::Error::from_boxed)?;
        let (outbox, waiting_errands) = errands::queue();
        let app = App {
            can_be_down: true,
            outbox: Some(Arc::new(outbox)),
            web_push: wiring.web_push().map_err(anyhow::Error::from_boxed)?,
            watchers: sockets.clone(),
            listeners: sockets.clone(),
            ..app
        };
        let stream =
            Stream { app: app.clone(), agenda: agenda.clone(), sockets: sockets.clone(), is_store_shared };
        let app = Arc::new(App { store: app.store.followed_by(Arc::new(stream)), ..app });

        if let Some(moment) = data.restored_to().filter(|_| !is_store_shared) {
            app.note_restore(moment).await?;
            data.forget_restore()?;
        }
        let timers = Timers::restore(&app, agenda, is_store_shared)
            .await
            .context("cannot restore the games' clocks")?;
        server.tasks.spawn(timers.run(server.stopping.clone()));
        server.tasks.spawn(errands::run(Arc::clone(&app), waiting_errands, server.stopping.clone()));

        let site = Site { settings: Arc::clone(&app.settings), public_url };
        let metrics = Arc::new(Metrics::new(Arc::clone(&sockets)));
        let routes = parlour_functions::everything(&app, site)
            .merge(sockets::router(&app, sockets))
            .merge(metrics::router(&app, Arc::clone(&metrics)));
        let service = parlour_functions::service(routes, &app.settings);
        let service = service.layer(middleware::from_fn_with_state(metrics, metrics::measure));
        let entrance = Arc::new(Entrance::new(service, &wiring.settings.proxy));
        server.tasks.spawn(connections::serve(listener, entrance, server.stopping.clone()));
        Ok(server)
    }

    /// Serves the folder's data alone, as a DynamoDB that checks no credentials.
    #[cfg(feature = "dynamodb")]
    pub async fn start_database(Launch { host, port, data_dir, settings, .. }: Launch) -> Result<Self> {
        let (listener, mut server) = Self::listen(host, port).await?;
        let held = dynamodb::emulator(&DataDir(&data_dir), &settings).await?;
        server.keep(held.clone());
        let stopped = server.stopping.clone().cancelled_owned();
        let serving = dynoxide::server::serve_with_shutdown(listener, held.database, stopped);
        server.tasks.spawn(async { drop(serving.await) });
        Ok(server)
    }

    async fn listen(host: IpAddr, port: u16) -> Result<(TcpListener, Self)> {
        let wanted = SocketAddr::new(host, port);
        let listener =
            TcpListener::bind(wanted).await.with_context(|| format!("cannot listen on {wanted}"))?;
        let address = listener.local_addr()?;
        Ok((
            listener,
            Self { address, tasks: JoinSet::new(), stopping: CancellationToken::new(), database: None },
        ))
    }

    fn keep(&mut self, database: impl Upkeep + 'static) {
        let database = self.database.insert(Arc::new(database));
        let (sweeping, stopping) =
            (stores::keep_deleting_expired(Arc::downgrade(database)), self.stopping.clone());
        self.tasks.spawn(async move { stopping.run_until_cancelled(sweeping).await.unwrap_or_default() });
    }

    pub fn url(&self) -> String {
        format!("http://{}", self.address)
    }

    /// Serves until `stop` is ready. Then it answers the requests in progress, and closes the sockets and the database.
    pub async fn run(mut self, stop: impl Future<Output = ()>) -> Result<()> {
        tokio::select! {
            Some(ended) = self.tasks.join_next() => {
                ended?;
                bail!("the server stopped");
            }
            () = stop => self.stopping.cancel(),
        }
        timeout(DEADLINE + TIME_TO_FINISH, async { while self.tasks.join_next().await.is_some() {} })
            .await
            .ok();
        self.tasks.shutdown().await;
        let Some(database) = self.database else { return Ok(()) };
        spawn_blocking(move || database.close())
            .await?
            .context("what was erased may still be in the data folder")
    }
}
