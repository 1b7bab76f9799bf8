//! The web client, the API explorer, and what the service says about itself.

mod boards;
mod client;
mod document;
mod explorer;
mod file;
mod pages;
mod provider;
mod public_url;
mod script;
mod service;
mod unrouted;

use axum::Router;
use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use axum::routing::get;
pub(crate) use boards::add_board_file;
pub use public_url::PublicUrl;
use tower_http::compression::CompressionLayer;
pub(crate) use unrouted::unrouted;

use crate::routes::routes;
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
    pub(crate) fn for_request(&self, headers: &HeaderMap) -> Option<String> {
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
    Endpoint::without_classic(routes![service::check_health, service::read_config, service::list_kinds])
}

/// Pages and files, which the OpenAPI document leaves out.
pub const PAGES: [&str; 5] = ["/", "/client/{*file}", "/docs", "/docs/{*file}", "/openapi.json"];

/// A click in the explorer adds a slash to its address. API Gateway can have no such route, but its default is `site`.
fn page_patterns() -> impl Iterator<Item = &'static str> {
    PAGES.into_iter().chain(["/docs/"])
}

pub fn router(live_url: LiveUrl, policy: &Policy) -> Router {
    router_with(document::checked_in, live_url, policy)
}

/// Its OpenAPI document also has the kinds from other crates. It is apart from [`router`], so that the stock `site`
/// function does not link the code that writes a document.
pub(crate) fn router_with_added_kinds(live_url: LiveUrl, policy: &Policy) -> Router {
    router_with(document::with_added_kinds, live_url, policy)
}

fn router_with(document: document::Source, live_url: LiveUrl, policy: &Policy) -> Router {
    let site = pages::Site { live_url: live_url.clone(), classic_api: policy.classic_api, document };
    let pages = page_patterns().fold(Router::new(), |router, path| router.route(path, get(pages::serve)));
    endpoint().router(live_url, policy).merge(pages.with_state(site)).layer(CompressionLayer::new())
}
