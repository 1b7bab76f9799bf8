//! Reading a game, changing its status, and proposals.

use axum::Json;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_domain::{Command, GameId, Nonce, ProposalType, Seat};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::classic::{Message, Params, RaceQuery};
use crate::wire::{
    About, ApiError, AppState, Body, Game, GameJson, GamePath, Onlooker, PRIVATE, Query, Reply, Seen,
    is_current, parsed,
};

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: routes![set_first_racer, save_race, resume_race, cancel_race],
        current: routes![
            read_game,
            set_auto,
            propose,
            accept_proposal,
            decline_proposal,
            pause,
            resume,
            resign,
            claim,
            cancel
        ],
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct VersionQuery {
    /// The game as it was at this version.
    #[serde(default, deserialize_with = "parsed")]
    version: Option<u32>,
    /// Which of the caller's own seats to view it from, on a shared screen.
    #[serde(default, deserialize_with = "parsed")]
    seat: Option<Seat>,
}

/// Read a game
///
/// In a kind with secrets, a seated caller gets their own view, and anybody else the public one.
#[utoipa::path(get, path = "/v1/games/{id}", tag = "Playing", security((), ("bearer" = [])),
    params(GamePath, VersionQuery, ("If-None-Match" = Option<String>, Header, nullable = false)),
    responses((status = 200, body = Game, headers(("ETag" = String))), (status = 304), (status = 403)))]
async fn read_game(
    app: AppState,
    onlooker: Onlooker,
    GamePath(id): GamePath,
    Query(VersionQuery { version, seat }): Query<VersionQuery>,
    headers: HeaderMap,
) -> Result<Response, ApiError> {
    let entry = app.game(&id, version).await?;
    let game = &entry.game;
    let viewer = game.viewer(onlooker.name_for(game, seat)?.as_ref(), seat)?;
    let is_private = game.differs_by_viewer();
    let edition = match entry.erased_players() {
        0 => game.version.to_string(),
        erased => format!("{}-erased{erased}", game.version),
    };
    let etag = match viewer {
        Some(seat) if is_private => format!("\"{edition}-seat{}\"", seat.index()),
        _ => format!("\"{edition}\""),
    };
    // A version never changes, but for the erasure of a name.
    let caching = if version.is_some() { "private, max-age=86400" } else { "no-cache" };
    let is_current = is_current(&headers, &etag);
    let (headers, private) =
        ([(header::ETAG, etag), (header::CACHE_CONTROL, caching.into())], is_private.then_some(PRIVATE));
    Ok(if is_current {
        (StatusCode::NOT_MODIFIED, headers, private, ()).into_response()
    } else {
        (headers, private, Json(Game::seen_from(&entry, viewer))).into_response()
    })
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct AutoRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    on: bool,
}

/// Have the server roll and move for the caller whenever there is no choice
///
/// It does so in the version that gives them the turn, until that version has 50 steps.
#[utoipa::path(post, path = "/v1/games/{id}/auto", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = AutoRequest, responses((status = 200, body = Game), (status = 429)))]
async fn set_auto(
    game: About<GameId>,
    Body(AutoRequest { version, nonce, on }): Body<AutoRequest>,
) -> Reply<GameJson> {
    game.act(Seen { version, nonce }.asking(Command::Auto(on))).await
}

/// Pause an unrated game
#[utoipa::path(post, path = "/v1/games/{id}/pause", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game), (status = 429)))]
async fn pause(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Pause)).await
}

/// Resume, with the time that was left
#[utoipa::path(post, path = "/v1/games/{id}/resume", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn resume(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Resume)).await
}

/// Resign
///
/// A bot plays on for the leaver if two seats stay and one is a player's.
#[utoipa::path(post, path = "/v1/games/{id}/resign", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn resign(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Resign)).await
}

/// Claim against a player whose deadline has passed
#[utoipa::path(post, path = "/v1/games/{id}/claim", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn claim(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Claim)).await
}

/// Cancel a game that nobody has played in, or that the caller plays alone
#[utoipa::path(post, path = "/v1/games/{id}/cancel", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game), (status = 429)))]
async fn cancel(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Cancel)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ProposalRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    #[serde(rename = "type")]
    what: ProposalType,
}

/// Propose a draw or a takeback
///
/// It holds once every other player who is still in has accepted. A roll or a move ends it.
#[utoipa::path(post, path = "/v1/games/{id}/proposals", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = ProposalRequest, responses((status = 200, body = Game)))]
async fn propose(game: About<GameId>, Body(body): Body<ProposalRequest>) -> Reply<GameJson> {
    let seen = Seen { version: body.version, nonce: body.nonce };
    game.act(seen.asking(Command::Propose(body.what))).await
}

/// Accept the game's proposal
///
/// A `version` must be that of the proposal, or a later one.
#[utoipa::path(post, path = "/v1/games/{id}/proposals/accept", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn accept_proposal(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::AcceptProposal)).await
}

/// Decline the game's proposal, or withdraw one's own
#[utoipa::path(post, path = "/v1/games/{id}/proposals/decline", tag = "Playing", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn decline_proposal(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::DeclineProposal)).await
}

/// Choose who starts, before the first move
#[utoipa::path(put, path = "/set_first_player", tag = "Classic Snail Race",
    params(RaceQuery, ("player" = String, Query)), responses((status = 200, body = Message)))]
async fn set_first_racer(app: AppState, params: Params) -> Reply<Message> {
    let player = params.name("player")?;
    Ok(Message::json(format!("{} moves first", app.set_first_racer(&params.race()?, &player).await?)))
}

/// Save a race for later
#[utoipa::path(put, path = "/save_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
async fn save_race(app: AppState, params: Params) -> Reply<Message> {
    app.save_race(&params.race()?).await?;
    Ok(Message::json("The game is saved"))
}

/// Resume a saved race
#[utoipa::path(put, path = "/resume_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
async fn resume_race(app: AppState, params: Params) -> Reply<Message> {
    app.resume_race(&params.race()?).await?;
    Ok(Message::json("The game is resumed"))
}

/// Cancel an unfinished race
#[utoipa::path(delete, path = "/cancel_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
async fn cancel_race(app: AppState, params: Params) -> Reply<Message> {
    app.cancel_race(&params.race()?).await?;
    Ok(Message::json("The game is cancelled"))
}
