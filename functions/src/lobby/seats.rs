use axum::Json;
use parlour_app::Error;
use parlour_domain::{Command, GameId, Kind, Level};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::wire::{AppState, Body, Caller, Game, GamePath, Reply, Seen, act};

/// Accept an invitation, or take the first open seat
#[utoipa::path(post, path = "/v1/games/{id}/join", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
pub async fn join(
    app: AppState,
    Caller(by): Caller,
    GamePath(id): GamePath,
    Body(seen): Body<Seen>,
) -> Reply<Game> {
    act(&app, by, id, seen.version, Command::Join).await
}

/// Give up a seat or decline an invitation, while the game waits
#[utoipa::path(post, path = "/v1/games/{id}/leave", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
pub async fn leave(
    app: AppState,
    Caller(by): Caller,
    GamePath(id): GamePath,
    Body(seen): Body<Seen>,
) -> Reply<Game> {
    act(&app, by, id, seen.version, Command::Leave).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct StartRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    /// Fills the missing seats, which are otherwise dropped.
    bots: Option<Level>,
}

/// Start without the missing players
#[utoipa::path(post, path = "/v1/games/{id}/start", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<StartRequest>, responses((status = 200, body = Game)))]
pub async fn start(
    app: AppState,
    Caller(by): Caller,
    GamePath(id): GamePath,
    Body(body): Body<StartRequest>,
) -> Reply<Game> {
    act(&app, by, id, body.version, Command::Start { bots: body.bots }).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct MatchRequest {
    kind: Kind,
    /// The game from an earlier call. It is returned whatever its status, and its offer is renewed.
    game_id: Option<String>,
}

/// Find an opponent for a rated game
///
/// Joins the game that somebody waits in, or else puts a new one on offer for a minute.
#[utoipa::path(post, path = "/v1/matchmaking", tag = "Starting", security(("bearer" = [])),
    request_body = MatchRequest, responses((status = 200, body = Game)))]
pub async fn find_match(app: AppState, Caller(by): Caller, Body(body): Body<MatchRequest>) -> Reply<Game> {
    let own_game = body.game_id.map(|id| GameId::parse(&id).ok_or_else(Error::no_such_game)).transpose()?;
    Ok(Json(app.find_match(&by, body.kind, own_game.as_ref()).await?.into()))
}
