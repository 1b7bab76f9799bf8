//! Handlers, at the paths that their `#[utoipa::path]` gives. They are described only when a document is wanted, since
//! building their schemas would take a tenth of a cold start.

use axum::Router;
use axum::handler::Handler;
use axum::routing::on;
use utoipa_axum::PathItemExt;
use utoipa_axum::router::OpenApiRouter;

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

/// Takes each handler as `name` or `module::name`.
macro_rules! routes {
    ($($($handler:ident)::+),+ $(,)?) => {
        $crate::routes::Routes {
            router: axum::Router::new(),
            described: || utoipa_axum::router::OpenApiRouter::new()$(.routes(utoipa_axum::routes!($($handler)::+)))+,
        }
        $(.with($crate::routes::path_of!($($handler)::+), $($handler)::+))+
    };
}

/// The type that `#[utoipa::path]` puts beside a handler.
macro_rules! path_of {
    ($handler:ident) => { pastey::paste!([<__path_ $handler>]) };
    ($module:ident::$handler:ident) => { pastey::paste!($module::[<__path_ $handler>]) };
}

pub(crate) use {path_of, routes};
