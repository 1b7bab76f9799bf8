use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use serde::Deserialize;
use utoipa::IntoParams;

use crate::wire::{ApiError, AppState, Game, GamePath, Query, is_current, parsed};

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
pub struct VersionQuery {
    /// The game as it was at this version.
    #[serde(default, deserialize_with = "parsed")]
    version: Option<u32>,
}

/// Read a game
#[utoipa::path(get, path = "/v1/games/{id}", tag = "Playing",
    params(GamePath, VersionQuery, ("If-None-Match" = Option<String>, Header, nullable = false)),
    responses((status = 200, body = Game, headers(("ETag" = String))), (status = 304)))]
pub async fn read_game(
    app: AppState,
    GamePath(id): GamePath,
    Query(VersionQuery { version }): Query<VersionQuery>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let entry = app.game_at(&id, version).await?;
    let etag = format!("\"{}\"", entry.game.version);
    let caching = if version.is_some() { "public, max-age=31536000, immutable" } else { "no-cache" };
    let is_current = is_current(&headers, &etag);
    let headers = [(header::ETAG, etag), (header::CACHE_CONTROL, caching.into())];
    Ok(if is_current {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else {
        (headers, Json(Game::from(entry))).into_response()
    })
}
