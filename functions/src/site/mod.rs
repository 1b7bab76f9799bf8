//! The web client, the API explorer, and what the service says about itself.

mod files;
mod service;
mod unrouted;

use axum::Router;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::routing::get;
use tower_http::compression::CompressionLayer;
pub(crate) use unrouted::unrouted;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::{Endpoint, Policy};

/// Where clients find live updates.
#[derive(Clone)]
pub enum LiveUrl {
    None,
    At(String),
    /// At this path, on whatever host the client reached.
    OnThisHost(&'static str),
}

impl LiveUrl {
    fn for_request(&self, headers: &HeaderMap) -> Option<String> {
        match self {
            Self::None => None,
            Self::At(url) => Some(url.clone()),
            Self::OnThisHost(path) => {
                let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
                let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_:[]".contains(c);
                let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
                let scheme = if is_secure { "wss" } else { "ws" };
                host.as_str().chars().all(is_plain).then(|| format!("{scheme}://{host}{path}"))
            }
        }
    }
}

pub fn endpoint() -> Endpoint<LiveUrl> {
    let routes = OpenApiRouter::new()
        .routes(routes!(service::check_health))
        .routes(routes!(service::read_config))
        .routes(routes!(service::list_kinds));
    Endpoint::without_classic(routes)
}

/// Pages and files, which the OpenAPI document leaves out.
pub const PAGES: [&str; 5] = ["/", "/client/{*file}", "/docs", "/docs/{*file}", "/openapi.json"];

pub fn router(live_url: LiveUrl, policy: &Policy) -> Router {
    let pages = PAGES.into_iter().fold(Router::new(), |pages, path| pages.route(path, get(files::serve)));
    endpoint()
        .router(live_url.clone(), policy)
        .merge(pages.with_state(live_url))
        .layer(CompressionLayer::new())
}
