//! What happens around every request.

use std::panic::AssertUnwindSafe;
use std::sync::{Arc, OnceLock};
use std::time::Instant;

use axum::extract::{MatchedPath, Request};
use axum::http::{HeaderName, HeaderValue, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use futures::FutureExt;
use parlour_app::{DEADLINE, Error, panicked};
use parlour_domain::{GameId, Kind, Name};

use super::{ApiError, origin_in};

pub const REQUEST_ID: HeaderName = HeaderName::from_static("x-request-id");
const LONGEST_URL: usize = 8 * 1024;

/// The gateway's id for a request.
#[derive(Clone)]
pub struct RequestId(pub String);

/// Keeps the deadline, writes an error's body, and logs one line.
pub async fn observe(request: Request, next: Next) -> Response {
    let began = Instant::now();
    let given_id = request.extensions().get::<RequestId>().map(|id| id.0.clone());
    let id = given_id.unwrap_or_else(|| format!("{:016x}", rand::random::<u64>()));
    // The route's pattern, not the path, which may hold anything that the caller typed.
    let route = request.extensions().get::<MatchedPath>().cloned();
    let (method, is_classic) = (request.method().clone(), !request.uri().path().starts_with("/v1"));
    // An author's open page asks this twice a second, which would bury all else in their terminal.
    let is_polling = request.uri().path() == "/client/boards/edits";
    let address = origin_in(request.extensions()).address;
    let subjects = Subjects::in_path(request.uri().path());

    let mut response = subjects.noted_during(answer(request, next)).await;
    let error = response.extensions_mut().remove::<Arc<ApiError>>();
    if let Some(error) = &error {
        let (json, body) = error.body(is_classic).into_parts();
        response.headers_mut().remove(header::CONTENT_LENGTH);
        response.headers_mut().extend(json.headers);
        *response.body_mut() = body;
    }
    let headers = response.headers_mut();
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.extend(HeaderValue::try_from(&id).ok().map(|id| (REQUEST_ID, id)));

    if is_polling && response.status().is_success() {
        return response;
    }
    tracing::info!(
        requestId = id,
        method = method.as_str(),
        route = route.as_ref().map_or("unknown", MatchedPath::as_str),
        status = response.status().as_u16(),
        durationMs = millis_since(began),
        player = subjects.player.get().map(ToString::to_string),
        game = subjects.game.get().map(ToString::to_string),
        address = address.map(|address| address.to_string()),
        error = error.map(|error| error.for_log()),
    );
    response
}

pub fn millis_since(began: Instant) -> f64 {
    began.elapsed().as_micros() as f64 / 1000.0
}

async fn answer(request: Request, next: Next) -> Response {
    if request.uri().path_and_query().is_some_and(|url| url.as_str().len() > LONGEST_URL) {
        return ApiError::invalid("URL", format!("must be {} KB at most", LONGEST_URL / 1024))
            .into_response();
    }
    let error = match tokio::time::timeout(DEADLINE, AssertUnwindSafe(next.run(request)).catch_unwind()).await
    {
        Ok(Ok(response)) => return response,
        Ok(Err(panic)) => panicked(&*panic, Kind::that_panicked()),
        Err(_) => Error::Busy,
    };
    ApiError::from(error).into_response()
}

tokio::task_local! {
    static SUBJECTS: Arc<Subjects>;
}

/// The player and the game to name in a request's log line. They are noted in a task-local, since a handler that fails
/// or times out returns nothing that could carry them.
///
/// It holds the first of each that is noted. They are parsed types, so no other text of the caller's reaches the log.
#[derive(Default)]
pub(super) struct Subjects {
    pub player: OnceLock<Name>,
    pub game: OnceLock<GameId>,
}

impl Subjects {
    /// Whoever names a game in the path is logged with it, even if they are refused before the game is read.
    pub fn in_path(path: &str) -> Arc<Self> {
        let after_games = path.split('/').skip_while(|segment| *segment != "games").nth(1);
        let game = after_games.and_then(GameId::parse).map(OnceLock::from).unwrap_or_default();
        Arc::new(Self { player: OnceLock::new(), game })
    }

    pub async fn noted_during<T>(self: &Arc<Self>, answering: impl Future<Output = T>) -> T {
        SUBJECTS.scope(Arc::clone(self), answering).await
    }
}

/// Outside a request, this and [`note_game`] do nothing.
pub fn note_player(player: &Name) {
    SUBJECTS.try_with(|subjects| subjects.player.set(player.clone())).ok();
}

pub fn note_game(game: &GameId) {
    SUBJECTS.try_with(|subjects| subjects.game.set(game.clone())).ok();
}
