//! New games.

mod request;

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlour_app::classic::Race;
use parlour_domain::{GameId, Name, Nonce};
use request::NewGame;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::routes::routes;
use crate::wire::classic::Params;
use crate::wire::{ApiError, AppState, Body, CheckedCaller, Game, GamePath, IdempotencyKey, Limited, Reply};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![create_race], current: routes![create_game, rematch] }
}

/// Create a game
///
/// It starts when no seat is open or invited.
#[utoipa::path(post, path = "/v1/games", tag = "Starting", security(("bearer" = [])), request_body = NewGame,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 256 characters. For 30 days the same player's repeat gets the same game, whatever its body.")),
    responses((status = 201, body = Game), (status = 429)))]
async fn create_game(
    app: AppState,
    Limited(limits): Limited,
    CheckedCaller(by): CheckedCaller,
    IdempotencyKey(key): IdempotencyKey,
    Body(body): Body<NewGame>,
) -> Result<impl IntoResponse, ApiError> {
    let nonce = body.nonce.clone().unwrap_or_default();
    let created = app.create_game_within(&limits, &by.name, body.try_into()?, key.as_deref(), nonce).await?;
    let location = [(header::LOCATION, format!("/v1/games/{}", created.game.id))];
    Ok((StatusCode::CREATED, location, Json(Game::seen_by(created, &by.name))))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RematchRequest {
    nonce: Option<Nonce>,
}

/// Offer or accept a rematch of a finished game
///
/// Every caller gets the same new game, and joins it. A caller who has joined invites again those who have left.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<RematchRequest>, responses((status = 200, body = Game), (status = 429)))]
async fn rematch(
    app: AppState,
    Limited(limits): Limited,
    CheckedCaller(by): CheckedCaller,
    GamePath(id): GamePath,
    Body(body): Body<RematchRequest>,
) -> Reply<Game> {
    let entry = app.rematch_within(&limits, &by.name, &id, body.nonce.unwrap_or_default()).await?;
    Ok(Json(Game::seen_by(entry, &by.name)))
}

#[derive(Serialize, ToSchema)]
struct NewRace {
    player: Name,
    opponent: Name,
    urlsafekey: GameId,
}

/// Create a race
#[utoipa::path(post, path = "/new_game", tag = "Classic Snail Race",
    params(("player" = String, Query), ("opponent" = Option<String>, Query, description = "Default: computer")),
    responses((status = 200, body = NewRace), (status = 429)))]
async fn create_race(app: AppState, Limited(limits): Limited, params: Params) -> Reply<NewRace> {
    let (player, opponent) = (params.name("player")?, params.optional_name("opponent")?);
    let Race { player, opponent, id, .. } = app.new_race_within(&limits, &player, opponent.as_ref()).await?;
    Ok(Json(NewRace { player, opponent, urlsafekey: id }))
}
