//! Starts a Lambda. This is the only module here that names the adapters.

use std::env;
use std::process::ExitCode;
use std::sync::Arc;

use axum::Router;
use lambda_runtime::{Error, LambdaEvent, service_fn};
use parlour_adapters::{Settings, SystemClock, Wiring, keys};
use parlour_app::ports::Store;
use parlour_app::{App, SiteSettings};

use crate::service::app_endpoints;
use crate::site::Site;
use crate::wire::error_chain;
use crate::{Endpoint, FUNCTION_VARIABLE, Games, gateway, register_built_in};

/// Runs any one of the functions with games from another crate, so that such a crate needs only one Lambda binary.
pub fn with_games(games: Games) -> ExitCode {
    if let Err(error) = games.register() {
        return fail(error.into());
    }
    match env::var(FUNCTION_VARIABLE).unwrap_or_default().as_str() {
        "dice_server" => dice_server(),
        "site" => site_from(crate::site::router_with_added_kinds),
        "live" => live(),
        "notify" => notify(),
        "worker" => worker(),
        wanted => match app_endpoints().into_iter().find(|(name, _)| *name == wanted) {
            Some((_, endpoint)) => api(endpoint),
            None => fail(format!("{FUNCTION_VARIABLE} must name a function, not {wanted:?}").into()),
        },
    }
}

pub fn api(endpoint: Endpoint) -> ExitCode {
    let endpoint = endpoint.undescribed();
    http(async |wiring| {
        let app = Arc::new(wiring.app(connected_store(wiring).await?, Arc::new(SystemClock))?);
        Ok(endpoint.router(app, &wiring.settings.site))
    })
}

pub fn dice_server() -> ExitCode {
    let routes =
        |wiring: &Wiring| crate::dice_server::endpoint().router(wiring.dice(), &wiring.settings.site);
    // It links no game, so it cannot read a list of them.
    let settings = || Ok(Settings::from_lookup(|name| env::var(name).ok().filter(|_| name != "KINDS"))?);
    run_with(settings, async |wiring| serve(routes(wiring), wiring).await)
}

pub fn site() -> ExitCode {
    site_from(crate::site::router)
}

fn site_from(router: fn(Site) -> Router) -> ExitCode {
    http(async |wiring| {
        let push_key = wiring.settings.push_key()?.map(|key| key.public());
        let settings = Arc::new(SiteSettings { push_key, ..wiring.settings.site.clone() });
        Ok(router(Site { settings, public_url: None }))
    })
}

pub fn live() -> ExitCode {
    run(async |wiring| {
        let app = &app_without_key(wiring).await?;
        let handle =
            async |event: LambdaEvent<_>| Ok::<_, Error>(crate::live::handle(app, event.payload).await);
        lambda_runtime::run(service_fn(handle)).await
    })
}

pub fn notify() -> ExitCode {
    run(async |wiring| {
        let app = &App { outbox: Some(Arc::new(wiring.alert_queue()?)), ..app_without_key(wiring).await? };
        let push = &wiring.push()?;
        let handle = |event: LambdaEvent<crate::notify::Batch>| async move {
            let told = crate::notify::handle(app, push, &event.payload.news(keys::key_at)).await;
            told.map_err(|error| Error::from(error_chain(&error)))
        };
        lambda_runtime::run(service_fn(handle)).await
    })
}

pub fn worker() -> ExitCode {
    run(async |wiring| {
        let app = &App {
            outbox: Some(Arc::new(wiring.alert_queue()?)),
            web_push: wiring.web_push()?,
            ..app_without_key(wiring).await?
        };
        let queue = &wiring.queues()?;
        let handler = &crate::worker::Handler { app, queue, key_at: keys::key_at };
        let handle = |event: LambdaEvent<crate::worker::Batch>| async move {
            Ok::<_, Error>(handler.handle(event.payload).await)
        };
        lambda_runtime::run(service_fn(handle)).await
    })
}

async fn app_without_key(wiring: &Wiring) -> Result<App, Error> {
    wiring.app_without_key(connected_store(wiring).await?, Arc::new(SystemClock))
}

/// Init has more processor than a request does, so the TLS handshake belongs there.
async fn connected_store(wiring: &Wiring) -> Result<Arc<dyn Store>, Error> {
    let store = wiring.store()?;
    wiring.connect().await;
    Ok(Arc::new(store))
}

fn http(routes: impl AsyncFnOnce(&Wiring) -> Result<Router, Error>) -> ExitCode {
    run(async |wiring| serve(routes(wiring).await?, wiring).await)
}

async fn serve(routes: Router, wiring: &Wiring) -> Result<(), Error> {
    let service = crate::service(routes, &wiring.settings.site);
    lambda_runtime::run(service_fn(|event| gateway::handle(service.clone(), event))).await
}

fn fail(error: Error) -> ExitCode {
    run_with(|| Err(error), async |_| Ok(()))
}

fn run(function: impl AsyncFnOnce(&Wiring) -> Result<(), Error>) -> ExitCode {
    // The settings name kinds of game, as does what is stored.
    let settings = || Ok(register_built_in().map(|()| Settings::from_env())??);
    run_with(settings, function)
}

fn run_with(
    settings: impl FnOnce() -> Result<Settings, Error>,
    function: impl AsyncFnOnce(&Wiring) -> Result<(), Error>,
) -> ExitCode {
    parlour_adapters::log_json_to_stderr();
    let start = || {
        let wiring = Wiring::new(settings()?)?;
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
