//! What Prometheus reads at `/metrics`. No label holds anything that a caller chose, so the series are bounded.

use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::extract::{MatchedPath, Request, State};
use axum::http::header;
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use parlour_app::{App, Error};
use parlour_functions::wire::{ApiError, Operator};
use prometheus_client::encoding::{EncodeLabelSet, text};
use prometheus_client::metrics::counter::Counter;
use prometheus_client::metrics::family::Family;
use prometheus_client::metrics::gauge::Gauge;
use prometheus_client::metrics::histogram::Histogram;
use prometheus_client::registry::Registry;

use crate::sockets::Sockets;

const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const METHODS: [&str; 7] = ["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"];
const BUCKET_SECONDS: [f64; 10] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 2.5, 10.0];

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Route {
    method: &'static str,
    route: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, EncodeLabelSet)]
struct Outcome {
    method: &'static str,
    route: String,
    status: u16,
}

pub struct Metrics {
    registry: Registry,
    requests: Family<Outcome, Counter>,
    durations: Family<Route, Histogram>,
    game_sockets: Gauge,
    feed_sockets: Gauge,
    sockets: Arc<Sockets>,
}

impl Metrics {
    pub fn new(sockets: Arc<Sockets>) -> Self {
        let histogram: fn() -> Histogram = || Histogram::new(BUCKET_SECONDS);
        let durations = Family::<Route, Histogram, _>::new_with_constructor(histogram);
        let requests = Family::<Outcome, Counter>::default();
        let [game_sockets, feed_sockets, started]: [Gauge; 3] = Default::default();
        started.set(jiff::Timestamp::now().as_second());

        let mut registry = Registry::with_prefix("parlour");
        registry.register("requests", "Requests answered", requests.clone());
        registry.register("request_duration_seconds", "Time taken to answer", durations.clone());
        registry.register("game_sockets", "Open WebSockets that watch a game", game_sockets.clone());
        registry.register("feed_sockets", "Open WebSockets that carry a feed", feed_sockets.clone());
        registry.register("start_time_seconds", "When the server started, in Unix time", started);
        Self { registry, requests, durations, game_sockets, feed_sockets, sockets }
    }
}

pub fn router(app: &Arc<App>, metrics: Arc<Metrics>) -> Router {
    Router::new().route("/metrics", get(async move |_: Operator| read(&metrics))).with_state(Arc::clone(app))
}

fn read(metrics: &Metrics) -> Result<Response, ApiError> {
    let (watchers, listeners) = metrics.sockets.watchers_and_listeners();
    metrics.game_sockets.set(i64::try_from(watchers).unwrap_or(i64::MAX));
    metrics.feed_sockets.set(i64::try_from(listeners).unwrap_or(i64::MAX));
    let mut body = String::new();
    text::encode(&mut body, &metrics.registry).map_err(|cause| Error::Internal(cause.into()))?;
    Ok(([(header::CONTENT_TYPE, OPEN_METRICS)], body).into_response())
}

pub async fn measure(State(metrics): State<Arc<Metrics>>, request: Request, next: Next) -> Response {
    let began = Instant::now();
    let method = METHODS.into_iter().find(|known| *known == request.method().as_str()).unwrap_or("other");
    let route = request.extensions().get::<MatchedPath>().map_or("unknown", MatchedPath::as_str).to_owned();

    let response = next.run(request).await;
    let outcome = Outcome { method, route: route.clone(), status: response.status().as_u16() };
    metrics.requests.get_or_create(&outcome).inc();
    metrics.durations.get_or_create(&Route { method, route }).observe(began.elapsed().as_secs_f64());
    response
}
