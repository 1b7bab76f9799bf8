//! From routes to a service.

use std::sync::Arc;

use axum::http::{HeaderValue, Method, header};
use axum::{Extension, Router, middleware};
use parlour_app::App;
use tower_http::cors::{AllowOrigin, CorsLayer};
use utoipa::openapi::OpenApi;

use crate::routes::Routes;
use crate::site::LiveUrl;
use crate::wire::{self, IDEMPOTENCY_KEY, REQUEST_ID};
use crate::{
    admin, analysis, dice_server, friends, games, history, lobby, moves, new_game, players, rankings, rolls,
    sessions, site, tournaments,
};

const PREFLIGHT_LIFE: std::time::Duration = std::time::Duration::from_secs(86_400);

/// One Lambda's routes.
pub struct Endpoint<S = Arc<App>> {
    pub(crate) classic: Routes<S>,
    pub(crate) current: Routes<S>,
}

/// The settings that apply to every route.
#[derive(Clone)]
pub struct Policy {
    pub classic_api: bool,
    /// `None` allows any origin.
    pub cors_origins: Option<Vec<String>>,
}

impl<S: Clone + Send + Sync + 'static> Endpoint<S> {
    pub(crate) fn without_classic(current: Routes<S>) -> Self {
        Self { classic: Routes::none(), current }
    }

    pub fn router(self, state: S, policy: &Policy) -> Router {
        let (current, classic) = (self.current.router, self.classic.router);
        let routes = if policy.classic_api { current.merge(classic) } else { current };
        routes.with_state(state)
    }

    pub fn document(self) -> OpenApi {
        (self.current.described)().merge((self.classic.described)()).into_openapi()
    }

    /// Lets the linker leave the schemas out of a function.
    pub(crate) fn undescribed(self) -> Self {
        Self {
            classic: Routes::undescribed(self.classic.router),
            current: Routes::undescribed(self.current.router),
        }
    }
}

/// Every HTTP function that has an [`App`], by the name of its binary.
pub(crate) fn all_app_endpoints() -> impl Iterator<Item = (&'static str, Endpoint)> {
    app_endpoints()
        .into_iter()
        .chain([("tournaments", tournaments::endpoint()), ("admin", admin::endpoint())])
}

/// The first release's HTTP functions that have an [`App`]. Their number is part of this signature, so it cannot grow.
pub fn app_endpoints() -> [(&'static str, Endpoint); 11] {
    [
        ("players", players::endpoint()),
        ("sessions", sessions::endpoint()),
        ("friends", friends::endpoint()),
        ("new_game", new_game::endpoint()),
        ("lobby", lobby::endpoint()),
        ("games", games::endpoint()),
        ("rolls", rolls::endpoint()),
        ("moves", moves::endpoint()),
        ("history", history::endpoint()),
        ("rankings", rankings::endpoint()),
        ("analysis", analysis::endpoint()),
    ]
}

/// The routes of all the HTTP functions, for one process to serve.
pub fn everything(app: &Arc<App>, live_url: LiveUrl, policy: &Policy) -> Router {
    let dice = dice_server::endpoint().router(Arc::clone(&app.dice), policy);
    let routers = all_app_endpoints().map(|(_, endpoint)| endpoint.router(Arc::clone(app), policy));
    let for_feeds = Extension(live_url.clone());
    routers.fold(site::router_with_added_kinds(live_url, policy).merge(dice), Router::merge).layer(for_feeds)
}

impl Policy {
    /// Adds what every reply has in common: JSON errors, a log line, a deadline and CORS.
    pub fn service(&self, routes: Router) -> Router {
        let classic_api = self.classic_api;
        routes
            .method_not_allowed_fallback(move |method, uri| site::unrouted(method, uri, classic_api))
            .fallback(move |method, uri| site::unrouted(method, uri, classic_api))
            .layer(middleware::from_fn(wire::observe))
            .layer(self.cors())
    }

    fn cors(&self) -> CorsLayer {
        let listed =
            |origins: &Vec<String>| AllowOrigin::list(origins.iter().flat_map(HeaderValue::try_from));
        CorsLayer::new()
            .allow_origin(self.cors_origins.as_ref().map_or_else(AllowOrigin::any, listed))
            .allow_methods([Method::GET, Method::POST, Method::PUT, Method::PATCH, Method::DELETE])
            .allow_headers([
                header::AUTHORIZATION,
                header::CONTENT_TYPE,
                header::IF_NONE_MATCH,
                IDEMPOTENCY_KEY,
            ])
            .expose_headers([header::ETAG, header::RETRY_AFTER, header::DATE, header::LOCATION, REQUEST_ID])
            .max_age(PREFLIGHT_LIFE)
    }
}
