//! Rolls.

use axum::Json;
use parlour_app::{Action, RaceMove};
use parlour_domain::{Command, Die, Face, GameId, Name, Nonce, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
#[cfg(feature = "built-in")]
use crate::goose_table::*;
use crate::wire::classic::{Params, RaceQuery, required};
use crate::wire::{About, AppState, Body, FeedTag, Game, GameJson, GamePath, Reply, Seen};

pub fn endpoint() -> Endpoint {
    Endpoint {
        #[cfg(feature = "built-in")]
        classic: routes![roll_at_goose_table, move_snail],
        #[cfg(not(feature = "built-in"))]
        classic: routes![move_snail],
        current: routes![roll],
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RollRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    /// Which of the caller's seats acts, on a shared screen. Default: `turn.seat` at `version`.
    seat: Option<Seat>,
    #[serde(rename = "feedTag")]
    feed_tag: Option<FeedTag>,
    /// Required in a game with manual dice, and refused in any other. Each is one of the kind's `faces`.
    #[schema(value_type = Option<Vec<u8>>)]
    dice: Option<Vec<Face>>,
}

/// Roll, when `turn.canRoll`
#[utoipa::path(post, path = "/v1/games/{id}/rolls", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<RollRequest>, responses((status = 200, body = Game)))]
async fn roll(game: About<GameId>, Body(body): Body<RollRequest>) -> Reply<GameJson> {
    let action = Seen { version: body.version, nonce: body.nonce }.asking(Command::Roll { dice: body.dice });
    game.act(Action { seat: body.seat, feed: body.feed_tag.map(|tag| tag.0), ..action }).await
}

#[derive(Serialize, ToSchema)]
struct RaceMoveReply {
    player: Name,
    dice: Die,
    position: u8,
    score: u64,
    /// A sentence. On a win it starts with `GAME OVER`.
    status: String,
}

/// Move a snail
#[utoipa::path(put, path = "/make_a_move", tag = "Classic Snail Race",
    params(RaceQuery, ("player" = String, Query), ("dice" = Die, Query)),
    responses((status = 200, body = RaceMoveReply)))]
async fn move_snail(app: AppState, params: Params) -> Reply<RaceMoveReply> {
    let (player, die) = (params.name("player")?, required("dice", params.die("dice")?)?);
    let RaceMove { player, die, position, score, sentence, .. } =
        app.make_race_move(&params.race()?, &player, die).await?;
    Ok(Json(RaceMoveReply { player, dice: die, position, score, status: sentence }))
}
