//! Declaring a function's routes once, for both its router and the OpenAPI document.

use std::sync::Arc;

use axum::Router;
use axum::handler::Handler;
use axum::routing::on;
use parlour_app::{App, SiteSettings};
use utoipa::openapi::OpenApi;
use utoipa_axum::PathItemExt;
use utoipa_axum::router::OpenApiRouter;

/// One Lambda's routes.
pub struct Endpoint<S = Arc<App>> {
    pub(crate) classic: Routes<S>,
    pub(crate) current: Routes<S>,
}

impl<S: Clone + Send + Sync + 'static> Endpoint<S> {
    pub(crate) fn without_classic(current: Routes<S>) -> Self {
        Self { classic: Routes::none(), current }
    }

    pub fn router(self, state: S, settings: &SiteSettings) -> Router {
        let (current, classic) = (self.current.router, self.classic.router);
        let routes = if settings.classic_api { current.merge(classic) } else { current };
        routes.with_state(state)
    }

    pub fn document(self) -> OpenApi {
        (self.current.described)().merge((self.classic.described)()).into_openapi()
    }

    /// Lets the linker leave the schemas out of a function.
    #[cfg(feature = "lambda")]
    pub(crate) fn undescribed(self) -> Self {
        Self {
            classic: Routes::undescribed(self.classic.router),
            current: Routes::undescribed(self.current.router),
        }
    }
}

/// Handlers, at the paths that their `#[utoipa::path]` gives. They are described only when a document is wanted, since
/// building their schemas would take a tenth of a cold start.
pub(crate) struct Routes<S> {
    pub router: Router<S>,
    pub described: fn() -> OpenApiRouter<S>,
}

impl<S: Clone + Send + Sync + 'static> Routes<S> {
    pub fn none() -> Self {
        Self::undescribed(Router::new())
    }

    pub fn undescribed(router: Router<S>) -> Self {
        Self { router, described: OpenApiRouter::new }
    }

    pub fn with<P: utoipa::Path, T: 'static>(mut self, _path: P, handler: impl Handler<T, S>) -> Self {
        for method in P::methods() {
            self.router = self.router.route(&P::path(), on(method.to_method_filter(), handler.clone()));
        }
        self
    }
}

/// `#[utoipa::path]` puts a type called `__path_NAME` beside each handler.
macro_rules! routes {
    ($($handler:ident),+ $(,)?) => {
        $crate::endpoint::Routes {
            router: axum::Router::new(),
            described: || utoipa_axum::router::OpenApiRouter::new()$(.routes(utoipa_axum::routes!($handler)))+,
        }
        $(.with(pastey::paste!([<__path_ $handler>]), $handler))+
    };
}

pub(crate) use routes;
