//! Starts a Lambda. This is the only module here that names the adapters.

use std::process::ExitCode;
use std::sync::Arc;

use axum::{Extension, Router};
use lambda_runtime::{Error, LambdaEvent, service_fn};
use parlour_adapters::{Settings, SystemClock, Wiring, dynamo};
use parlour_app::live::{Live, StoredWatchers};
use parlour_app::ports::Store;
use parlour_app::worker::Worker;

use crate::endpoint::all_app_endpoints;
use crate::site::LiveUrl;
use crate::wire::{EndpointFinder, Site, TokenChecker, error_chain};
use crate::{Endpoint, Games, Policy, gateway};

/// Tells [`with_games`] which function to be, by the name of that function's own binary.
pub const FUNCTION_VARIABLE: &str = "PARLOUR_FUNCTION";

impl From<&Settings> for Policy {
    fn from(settings: &Settings) -> Self {
        Self { classic_api: settings.classic_api, cors_origins: settings.cors_origins.clone() }
    }
}

/// Runs any one of the functions with games from another crate, so that such a crate needs only one Lambda binary.
pub fn with_games(games: Games) -> ExitCode {
    if let Err(error) = games.register() {
        return fail(error.into());
    }
    match std::env::var(FUNCTION_VARIABLE).unwrap_or_default().as_str() {
        "dice_server" => dice_server(),
        "site" => site_from(crate::site::router_with_added_kinds),
        "sessions" => sessions(),
        "live" => live(),
        "notify" => notify(),
        "worker" => worker(),
        wanted => match all_app_endpoints().find(|(name, _)| *name == wanted) {
            Some((_, endpoint)) => api(endpoint),
            None => fail(format!("{FUNCTION_VARIABLE} must name a function, not {wanted:?}").into()),
        },
    }
}

pub fn api(endpoint: Endpoint) -> ExitCode {
    let endpoint = endpoint.undescribed();
    http(async |wiring, policy| {
        let app = wiring.app(connected_store(wiring).await?, Arc::new(SystemClock))?;
        Ok(endpoint.router(Arc::new(app), policy).layer(Extension(live_url(wiring))))
    })
}

/// It is apart from [`api`], so that no other function links the code that checks a provider's tokens.
pub fn sessions() -> ExitCode {
    http(async |wiring, policy| {
        let app = wiring.app(connected_store(wiring).await?, Arc::new(SystemClock))?;
        let routes = crate::sessions::endpoint().router(Arc::new(app), policy);
        Ok(routes.layer(Extension(TokenChecker(wiring.id_tokens()))))
    })
}

pub fn dice_server() -> ExitCode {
    http(async |wiring, policy| Ok(crate::dice_server::endpoint().router(wiring.dice(), policy)))
}

pub fn site() -> ExitCode {
    site_from(crate::site::router)
}

fn site_from(router: fn(LiveUrl, &Policy) -> Router) -> ExitCode {
    http(async |wiring, policy| {
        Ok(router(live_url(wiring), policy).layer(Extension(EndpointFinder(wiring.provider_endpoints()))))
    })
}

fn live_url(wiring: &Wiring) -> LiveUrl {
    wiring.settings.live_url.as_ref().map_or(LiveUrl::None, |url| LiveUrl::At(url.to_string()))
}

pub fn live() -> ExitCode {
    run(async |wiring| {
        let live = &live_on(wiring).await?;
        let handle =
            async |event: LambdaEvent<_>| Ok::<_, Error>(crate::live::handle(live, event.payload).await);
        lambda_runtime::run(service_fn(handle)).await
    })
}

pub fn notify() -> ExitCode {
    run(async |wiring| {
        let (live, push) = (&live_on(wiring).await?, &wiring.push()?);
        let handle = |event: LambdaEvent<crate::notify::Batch>| async move {
            let told = crate::notify::handle_news(live, push, event.payload.news(dynamo::news_at)).await;
            told.map_err(|error| Error::from(error_chain(&error)))
        };
        lambda_runtime::run(service_fn(handle)).await
    })
}

async fn live_on(wiring: &Wiring) -> Result<Live, Error> {
    let store = connected_store(wiring).await?;
    Ok(Live { watchers: Arc::new(StoredWatchers(Arc::clone(&store))), store, clock: Arc::new(SystemClock) })
}

pub fn worker() -> ExitCode {
    run(async |wiring| {
        let worker = Worker::new(connected_store(wiring).await?, Arc::new(SystemClock), wiring.dice());
        let queue = wiring.queue()?;
        let handler = &crate::worker::Handler { worker: &worker, queue: &queue, job_at: dynamo::job_at };
        let handle = |event: LambdaEvent<crate::worker::Batch>| async move {
            Ok::<_, Error>(handler.handle(event.payload).await)
        };
        lambda_runtime::run(service_fn(handle)).await
    })
}

/// Init has more processor than a request does, so the TLS handshake belongs there.
async fn connected_store(wiring: &Wiring) -> Result<Arc<dyn Store>, Error> {
    let store = wiring.store()?;
    wiring.connect().await;
    Ok(Arc::new(store))
}

fn http(routes: impl AsyncFnOnce(&Wiring, &Policy) -> Result<Router, Error>) -> ExitCode {
    run(async |wiring| {
        let policy = Policy::from(&wiring.settings);
        let site = Site(Arc::new(wiring.settings.site.clone()));
        let service = policy.service(routes(wiring, &policy).await?).layer(Extension(site));
        lambda_runtime::run(service_fn(|event| gateway::handle(service.clone(), event))).await
    })
}

fn fail(error: Error) -> ExitCode {
    run(async move |_| Err(error))
}

fn run(function: impl AsyncFnOnce(&Wiring) -> Result<(), Error>) -> ExitCode {
    parlour_adapters::log_json_to_stderr();
    let start = || {
        let wiring = Wiring::new(Settings::from_env()?)?;
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(function(&wiring))
    };
    start().map_or_else(
        |error| {
            tracing::error!(error = error_chain(&*error), "The function cannot run");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
