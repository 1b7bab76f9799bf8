//! The list of the HTTP functions, and the layers that turn their routes into a service.

use std::sync::Arc;
use std::time::Duration;

use axum::http::{HeaderValue, Method, header};
use axum::{Router, middleware};
use parlour_app::{App, SiteSettings};
use tower_http::cors::{AllowOrigin, CorsLayer};

use crate::site::Site;
use crate::wire::{self, IDEMPOTENCY_KEY, REQUEST_ID};
use crate::{
    Endpoint, admin, analysis, dice_server, friends, games, history, lobby, messages, moves, new_game,
    players, rankings, rolls, sessions, site, tournaments,
};

const PREFLIGHT_LIFE: Duration = Duration::from_secs(86_400);

/// Every HTTP function that has an [`App`], by the name of its binary.
pub(crate) fn app_endpoints() -> Vec<(&'static str, Endpoint)> {
    vec![
        ("players", players::endpoint()),
        ("sessions", sessions::endpoint()),
        ("friends", friends::endpoint()),
        ("new_game", new_game::endpoint()),
        ("lobby", lobby::endpoint()),
        ("games", games::endpoint()),
        ("rolls", rolls::endpoint()),
        ("moves", moves::endpoint()),
        ("messages", messages::endpoint()),
        ("history", history::endpoint()),
        ("rankings", rankings::endpoint()),
        ("analysis", analysis::endpoint()),
        ("tournaments", tournaments::endpoint()),
        ("admin", admin::endpoint()),
    ]
}

/// The routes of all the HTTP functions, for one process to serve.
pub fn everything(app: &Arc<App>, site: Site) -> Router {
    let dice = dice_server::endpoint().router(Arc::clone(&app.dice), &app.settings);
    let routers = app_endpoints().into_iter().map(|(_, it)| it.router(Arc::clone(app), &app.settings));
    routers.fold(site::router_with_added_kinds(site).merge(dice), Router::merge)
}

/// Adds what every reply has in common: JSON errors, a log line, a deadline and CORS.
pub fn service(routes: Router, settings: &SiteSettings) -> Router {
    let classic_api = settings.classic_api;
    routes
        .method_not_allowed_fallback(move |method, uri| site::unrouted(method, uri, classic_api))
        .fallback(move |method, uri| site::unrouted(method, uri, classic_api))
        .layer(middleware::from_fn(wire::observe))
        .layer(cors(settings))
}

fn cors(settings: &SiteSettings) -> CorsLayer {
    let listed = |origins: &Vec<String>| AllowOrigin::list(origins.iter().flat_map(HeaderValue::try_from));
    CorsLayer::new()
        .allow_origin(settings.cors_origins.as_ref().map_or_else(AllowOrigin::any, listed))
        .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
        .allow_headers([header::AUTHORIZATION, header::CONTENT_TYPE, header::IF_NONE_MATCH, IDEMPOTENCY_KEY])
        .expose_headers([header::ETAG, header::RETRY_AFTER, header::DATE, header::LOCATION, REQUEST_ID])
        .max_age(PREFLIGHT_LIFE)
}
