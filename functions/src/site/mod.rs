//! The web client, the API explorer, and what the service says about itself.

mod boards;
mod client;
mod document;
mod file;
mod pages;
mod service;
mod unrouted;

use std::sync::Arc;

use axum::Router;
use axum::routing::get;
use parlour_app::SiteSettings;
use tower_http::compression::CompressionLayer;

pub(crate) use boards::{BoardFile, add_board_file};
pub use client::kit_types;
pub use service::endpoint;
pub(crate) use unrouted::unrouted;

/// Pages and files, which the OpenAPI document leaves out.
pub const PAGES: [&str; 5] = ["/", "/client/{*file}", "/docs", "/docs/{*file}", "/openapi.json"];

/// A click in the explorer adds a slash to its address. API Gateway can have no such route, but its default is `site`.
fn page_patterns() -> impl Iterator<Item = &'static str> {
    PAGES.into_iter().chain(["/docs/"])
}

/// What the `site` function has in place of an `App`, since it reaches no store.
#[derive(Clone)]
pub struct Site {
    pub settings: Arc<SiteSettings>,
    /// Without one, the site is at the root of whatever host was asked.
    pub public_url: Option<PublicUrl>,
}

pub fn router(site: Site) -> Router {
    router_with(document::checked_in, site)
}

/// Its OpenAPI document also has the kinds from other crates. It is apart from [`router`], so that the stock `site`
/// function does not link the code that writes a document.
pub(crate) fn router_with_added_kinds(site: Site) -> Router {
    router_with(document::with_added_kinds, site)
}

fn router_with(document: document::Source, site: Site) -> Router {
    let routes = endpoint().router(Arc::clone(&site.settings), &site.settings);
    let pages = page_patterns().fold(Router::new(), |router, path| router.route(path, get(pages::serve)));
    routes.merge(pages.with_state((site, document))).layer(CompressionLayer::new())
}

/// Where browsers find a site that is behind a reverse proxy.
#[derive(Clone)]
pub struct PublicUrl {
    origin: String,
    sub_path: String,
}

impl PublicUrl {
    /// `origin` is such as `https://example.com`. `path` must need no escaping in HTML.
    pub fn new(origin: &str, path: &str) -> Self {
        Self { origin: origin.into(), sub_path: path.trim_end_matches('/').into() }
    }

    /// Such as `/games`, or empty.
    pub fn sub_path(&self) -> &str {
        &self.sub_path
    }

    /// The whole address, with no final slash.
    pub fn base(&self) -> String {
        format!("{}{}", self.origin, self.sub_path)
    }

    /// The address of the WebSocket at this route.
    pub fn socket(&self, path: &str) -> String {
        self.base().replacen("http", "ws", 1) + path
    }
}
