//! Moves.

use parlour_app::Action;
use parlour_domain::{Command, GameId, Nonce, Seat};
use serde::Deserialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{About, Body, FeedTag, Game, GameJson, GamePath, Move, Reply, Seen};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![make_move])
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct MoveRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    /// Which of the caller's seats acts, on a shared screen. Default: `turn.seat` at `version`.
    seat: Option<Seat>,
    #[serde(rename = "feedTag")]
    feed_tag: Option<FeedTag>,
    #[serde(rename = "move")]
    chosen: Move,
}

/// Make one of `turn.moves`, or a move of a type in `turn.openMoves`
#[utoipa::path(post, path = "/v1/games/{id}/moves", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = MoveRequest, responses((status = 200, body = Game)))]
async fn make_move(game: About<GameId>, Body(body): Body<MoveRequest>) -> Reply<GameJson> {
    let action = Seen { version: body.version, nonce: body.nonce }.asking(Command::Move(body.chosen.0));
    game.act(Action { seat: body.seat, feed: body.feed_tag.map(|tag| tag.0), ..action }).await
}
