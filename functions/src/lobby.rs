//! Finding games, and sitting down.

use axum::Json;
use jiff::Timestamp;
use parlour_app::{GameFilter, PlayerGames, Race};
use parlour_domain::{Command, GameId, Kind, Level, Name, Nonce, Status};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::classic::{Params, RowsQuery};
use crate::wire::{
    About, ApiError, AppState, Body, Caller, Game, GameJson, GamePath, GameSummary, KeyedBody, List,
    PageQuery, Paged, Reply, RolledDice, Seen, game_id, parsed,
};

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: routes![list_races],
        current: routes![list_games, list_lobby, join, leave, decline, invite, uninvite, start, find_match],
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
struct GamesQuery {
    /// Default: `active`, which is waiting, playing or paused, with invitations and games that the caller has left.
    /// `cancelled` also has those that went ahead without the caller.
    #[param(inline)]
    status: Option<ListStatus>,
    /// Default: the caller. Only another player's finished games can be listed.
    player: Option<String>,
    kind: Option<Kind>,
    /// Whether the caller is asked to roll or move.
    #[serde(default, deserialize_with = "parsed")]
    your_turn: Option<bool>,
    /// Default: `created`. `finished` lists finished games, the latest to end first.
    #[param(inline)]
    sort: Option<ListOrder>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ListOrder {
    Created,
    Finished,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum ListStatus {
    Active,
    Finished,
    Cancelled,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct ListedGame {
    #[serde(flatten)]
    summary: GameSummary,
    /// Only an active game has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    your_turn: Option<bool>,
    /// Only an active game has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<String>, format = DateTime)]
    deadline: Option<Option<Timestamp>>,
    /// Null unless the game is finished.
    #[schema(required, value_type = Option<String>, format = DateTime)]
    finished_at: Option<Timestamp>,
}

/// List a player's games, newest first
///
/// With a filter a page may be short, so read on until `nextCursor` is null.
#[utoipa::path(get, path = "/v1/games", tag = "Starting", security(("bearer" = [])), params(GamesQuery, PageQuery),
    responses((status = 200, body = List<ListedGame>)))]
async fn list_games(
    app: AppState,
    Caller(by): Caller,
    Paged(page, query): Paged<GamesQuery>,
) -> Reply<List<ListedGame>> {
    let player = query.player.map(|player| Name::parse("player", &player)).transpose()?;
    let which = match (query.status, query.sort) {
        (Some(ListStatus::Active | ListStatus::Cancelled), Some(ListOrder::Finished)) => {
            return Err(ApiError::invalid("sort", "only finished games can be sorted by their finish"));
        }
        (_, Some(ListOrder::Finished)) => PlayerGames::Ended,
        (Some(ListStatus::Finished), _) => PlayerGames::Finished,
        (Some(ListStatus::Cancelled), _) => PlayerGames::Cancelled,
        (None | Some(ListStatus::Active), _) => PlayerGames::Active,
    };
    let filter = GameFilter { which, kind: query.kind, their_turn: query.your_turn };
    let games = app.games_of(&by, player.as_ref().unwrap_or(&by), filter, &page).await?;
    Ok(List::of(games, |game| ListedGame {
        summary: GameSummary::from(&game),
        your_turn: game.is_active().then(|| game.is_turn_of(&by)),
        deadline: game
            .is_active()
            .then(|| game.turn_of(&by).map_or(game.deadline(), |own| game.deadline_of(own.seat))),
        // A finished game is listed as the version that ended it.
        finished_at: game.outcome().map(|_| game.updated_at),
    }))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct LobbyQuery {
    kind: Option<Kind>,
}

/// List the public games with an open seat, newest first
#[utoipa::path(get, path = "/v1/lobby", tag = "Starting", params(LobbyQuery, PageQuery),
    responses((status = 200, body = List<GameSummary>)))]
async fn list_lobby(app: AppState, Paged(page, query): Paged<LobbyQuery>) -> Reply<List<GameSummary>> {
    Ok(List::of(app.lobby(query.kind, &page).await?, |game| GameSummary::from(&game)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct JoinRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    /// The team to sit in. A player who is seated or invited in another moves over.
    team: Option<usize>,
}

/// Accept an invitation, or take the first open seat
#[utoipa::path(post, path = "/v1/games/{id}/join", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<JoinRequest>, responses((status = 200, body = Game), (status = 429)))]
async fn join(game: About<GameId>, Body(body): Body<JoinRequest>) -> Reply<GameJson> {
    let seen = Seen { version: body.version, nonce: body.nonce };
    game.act(seen.asking(body.team.map_or(Command::Join, Command::JoinTeam))).await
}

/// Give up a seat or an invitation, while the game waits
#[utoipa::path(post, path = "/v1/games/{id}/leave", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn leave(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Leave)).await
}

/// Say no to an invitation
///
/// A game of two seats is cancelled. In a larger one the seat opens.
#[utoipa::path(post, path = "/v1/games/{id}/decline", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<Seen>, responses((status = 200, body = Game)))]
async fn decline(game: About<GameId>, Body(seen): Body<Seen>) -> Reply<GameJson> {
    game.act(seen.asking(Command::Decline)).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct InviteRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    player: String,
    /// For an invitation, the team whose seat it takes. Default: that of the first open seat.
    team: Option<usize>,
}

/// Fill an open seat with an invitation, as the creator
#[utoipa::path(post, path = "/v1/games/{id}/invite", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = InviteRequest, responses((status = 200, body = Game), (status = 429)))]
async fn invite(game: About<GameId>, Body(body): Body<InviteRequest>) -> Reply<GameJson> {
    let players = vec![Name::parse("player", &body.player)?];
    let seen = Seen { version: body.version, nonce: body.nonce };
    game.act(seen.asking(Command::Invite { players, team: body.team })).await
}

/// Withdraw an invitation, as the creator
///
/// The seat is open again.
#[utoipa::path(post, path = "/v1/games/{id}/uninvite", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = InviteRequest, responses((status = 200, body = Game)))]
async fn uninvite(game: About<GameId>, Body(body): Body<InviteRequest>) -> Reply<GameJson> {
    let seen = Seen { version: body.version, nonce: body.nonce };
    game.act(seen.asking(Command::Uninvite(Name::parse("player", &body.player)?))).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct StartRequest {
    /// The version that the client saw. It makes a retry safe.
    version: Option<u32>,
    nonce: Option<Nonce>,
    /// Fills the missing seats, which are otherwise dropped.
    bots: Option<Level>,
}

/// Start without the missing players
#[utoipa::path(post, path = "/v1/games/{id}/start", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<StartRequest>, responses((status = 200, body = Game)))]
async fn start(game: About<GameId>, Body(body): Body<StartRequest>) -> Reply<GameJson> {
    let seen = Seen { version: body.version, nonce: body.nonce };
    game.act(seen.asking(Command::Start { bots: body.bots })).await
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct MatchRequest {
    kind: Kind,
    /// The game from an earlier call. It is returned whatever its status, and its offer is renewed.
    game_id: Option<String>,
    /// Whether the server claims by itself, in a game that this call puts on offer. Default: false.
    auto_claim: Option<bool>,
    /// The game gets `verifiable` dice if all its players ask for them. Default: `server`.
    dice: Option<RolledDice>,
    nonce: Option<Nonce>,
}

/// Find other players for a game
///
/// Joins the game that somebody waits in, or else puts a new one on offer for a minute. It has the kind's fewest
/// seats, two at least, and is rated unless all play together.
#[utoipa::path(post, path = "/v1/matchmaking", tag = "Starting", security(("bearer" = [])),
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 256 characters. For 30 days the same player's repeat gets the same game.")),
    request_body = MatchRequest, responses((status = 200, body = Game), (status = 429)))]
async fn find_match(
    app: AppState,
    Caller(by): Caller,
    KeyedBody(body, idempotency): KeyedBody<MatchRequest>,
) -> Reply<Game> {
    let request = parlour_app::MatchRequest {
        kind: body.kind,
        auto_claim: body.auto_claim.unwrap_or_default(),
        dice: body.dice.unwrap_or_default().into(),
        nonce: body.nonce.unwrap_or_default(),
        own_game: body.game_id.as_deref().map(game_id).transpose()?,
        idempotency,
    };
    Ok(Json(Game::seen_by(&app.find_match(&by, &request).await?, &by)))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Races {
    history: Vec<RaceRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RaceRow {
    player: Name,
    opponent: Name,
    #[schema(value_type = String, format = DateTime)]
    created: Timestamp,
    urlsafekey: GameId,
    status: RaceStatus,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum RaceStatus {
    Playing,
    Saved,
    Finished,
}

impl From<Race> for RaceRow {
    fn from(Race { id, player, opponent, created, status }: Race) -> Self {
        let status = match status {
            Status::Waiting | Status::Playing => RaceStatus::Playing,
            Status::Paused => RaceStatus::Saved,
            Status::Finished | Status::Cancelled => RaceStatus::Finished,
        };
        Self { player, opponent, created, urlsafekey: id, status }
    }
}

/// List a racer's races, unfinished ones first
#[utoipa::path(get, path = "/get_user_games", tag = "Classic Snail Race",
    params(("username" = String, Query), RowsQuery), responses((status = 200, body = Races)))]
async fn list_races(app: AppState, params: Params) -> Reply<Races> {
    let page = app.races_of(&params.name("username")?, &params.page()?).await?;
    Ok(Json(Races {
        history: page.items.into_iter().map(RaceRow::from).collect(),
        next_cursor: page.next_cursor,
    }))
}
