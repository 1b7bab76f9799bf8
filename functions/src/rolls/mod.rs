//! Rolls.

mod classic;

use parlour_domain::{Command, Face, Nonce, Seat};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::routes::routes;
use crate::wire::{AppState, Body, Caller, FeedTag, Game, GamePath, Reply, Seen, act_as};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![classic::roll_at_goose_table, classic::move_snail], current: routes![roll] }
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
async fn roll(
    app: AppState,
    Caller(by): Caller,
    GamePath(id): GamePath,
    Body(body): Body<RollRequest>,
) -> Reply<Game> {
    act_as(
        &app,
        by,
        body.seat,
        id,
        Seen { version: body.version, nonce: body.nonce },
        body.feed_tag,
        Command::rolling(body.dice),
    )
    .await
}
