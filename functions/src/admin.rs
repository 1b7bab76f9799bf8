//! The operators' routes, and the health check. Each action is logged before it begins, since one that fails may have
//! done a part.

use axum::Json;
use axum::http::StatusCode;
use jiff::Timestamp;
use parlour_domain::Name;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::players::Player;
use crate::tournaments::view::Tournament;
use crate::wire::{
    ApiError, AppState, Body, Game, GamePath, GameSummary, List, NamePath, Nothing, Operator, PageQuery,
    Paged, Reply, TableMessage, TournamentPath, note_player,
};

/// Every route that takes the admin token starts with it.
pub const PREFIX: &str = "/v1/admin/";
const ACTS: &str = "An operator acts";

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        look_up_player,
        ban_player,
        unban_player,
        reset_password,
        erase_player,
        erase_classic_email,
        read_any_messages,
        cancel_any_game,
        cancel_any_tournament,
        check_health
    ])
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct BanRequest {
    /// One line of up to 200 characters, which the player is told.
    reason: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct ResetCode {
    /// Good once, for a day, as the `resetCode` of `POST /v1/sessions`.
    code: String,
}

/// The request's own line then has the player too, with the outcome and the operator's address.
fn log(action: &str, player: &Name) {
    note_player(player);
    tracing::info!(action, player = player.as_str(), "{ACTS}");
}

/// Look a player up
#[utoipa::path(get, path = "/v1/admin/players/{name}", tag = "Operators", security(("adminToken" = [])),
    params(NamePath), responses((status = 200, body = PlayerRecord)))]
async fn look_up_player(_: Operator, app: AppState, NamePath(name): NamePath) -> Reply<PlayerRecord> {
    log("look-up", &name);
    Ok(Json(app.look_up(&name).await?.into()))
}

/// Ban a player
///
/// It ends their sessions, takes them out of games and tournaments, and hides their standings. The worker finishes
/// what 5 s are too short for.
#[utoipa::path(post, path = "/v1/admin/players/{name}/ban", tag = "Operators", security(("adminToken" = [])),
    params(NamePath), request_body = Option<BanRequest>,
    // A route keeps every reply that a release listed for it.
    responses((status = 200, body = PlayerRecord), (status = 502), (status = 504)))]
async fn ban_player(
    _: Operator,
    app: AppState,
    NamePath(name): NamePath,
    Body(body): Body<BanRequest>,
) -> Reply<PlayerRecord> {
    log("ban", &name);

    app.ban(&name, body.reason.as_deref()).await?;
    Ok(Json(app.look_up(&name).await?.into()))
}

/// Lift a ban
///
/// The standings come back, and the player can sign in again.
#[utoipa::path(post, path = "/v1/admin/players/{name}/unban", tag = "Operators", security(("adminToken" = [])),
    params(NamePath), responses((status = 200, body = PlayerRecord)))]
async fn unban_player(
    _: Operator,
    app: AppState,
    NamePath(name): NamePath,
    _: Body<Nothing>,
) -> Reply<PlayerRecord> {
    log("unban", &name);

    app.unban(&name).await?;
    Ok(Json(app.look_up(&name).await?.into()))
}

/// Get a code with which a player sets a new password
#[utoipa::path(post, path = "/v1/admin/players/{name}/reset", tag = "Operators", security(("adminToken" = [])),
    params(NamePath), responses((status = 200, body = ResetCode)))]
async fn reset_password(
    _: Operator,
    app: AppState,
    NamePath(name): NamePath,
    _: Body<Nothing>,
) -> Reply<ResetCode> {
    log("reset", &name);
    Ok(Json(ResetCode { code: app.issue_reset_code(&name).await? }))
}

/// Erase a player
///
/// It deletes the account, if there still is one. The worker then replaces the name wherever it is stored.
#[utoipa::path(post, path = "/v1/admin/players/{name}/erase", tag = "Operators", security(("adminToken" = [])),
    params(NamePath), responses((status = 204), (status = 502), (status = 504)))]
async fn erase_player(
    _: Operator,
    app: AppState,
    NamePath(name): NamePath,
    _: Body<Nothing>,
) -> Result<StatusCode, ApiError> {
    log("erase", &name);
    app.erase_player(&name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Erase the email of a classic Snail Race player
#[utoipa::path(post, path = "/v1/admin/classic-players/{name}/erase-email", tag = "Operators",
    security(("adminToken" = [])), params(NamePath), responses((status = 204)))]
async fn erase_classic_email(
    _: Operator,
    app: AppState,
    NamePath(name): NamePath,
    _: Body<Nothing>,
) -> Result<StatusCode, ApiError> {
    log("erase-email", &name);
    app.erase_email(&name).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Read any game's messages, oldest first
#[utoipa::path(get, path = "/v1/admin/games/{id}/messages", tag = "Operators", security(("adminToken" = [])),
    params(GamePath, PageQuery), responses((status = 200, body = List<TableMessage>)))]
async fn read_any_messages(
    _: Operator,
    app: AppState,
    GamePath(id): GamePath,
    Paged(page, _): Paged,
) -> Reply<List<TableMessage>> {
    tracing::info!(action = "messages", game = id.to_string(), "{ACTS}");
    app.game(&id, None).await?;
    Ok(List::of(app.messages(&id, &page).await?, Into::into))
}

/// Cancel anybody's game
///
/// However far it has come. It counts for nothing, and a tournament scores it 0 and 0.
#[utoipa::path(post, path = "/v1/admin/games/{id}/cancel", tag = "Operators", security(("adminToken" = [])),
    params(GamePath), responses((status = 200, body = Game), (status = 409)))]
async fn cancel_any_game(
    _: Operator,
    app: AppState,
    GamePath(id): GamePath,
    _: Body<Nothing>,
) -> Reply<Game> {
    tracing::info!(action = "cancel", game = id.to_string(), "{ACTS}");
    Ok(Json(app.cancel_game(&id).await?.into()))
}

/// Cancel anybody's tournament, and its running games
#[utoipa::path(post, path = "/v1/admin/tournaments/{id}/cancel", tag = "Operators", security(("adminToken" = [])),
    params(TournamentPath), responses((status = 200, body = Tournament), (status = 409)))]
async fn cancel_any_tournament(
    _: Operator,
    app: AppState,
    TournamentPath(id): TournamentPath,
    _: Body<Nothing>,
) -> Reply<Tournament> {
    tracing::info!(action = "cancel-tournament", tournament = id.to_string(), "{ACTS}");
    Ok(Tournament::json(&*app.call_off_tournament(&id).await?))
}

#[derive(Serialize, ToSchema)]
struct Health {
    status: &'static str,
    version: &'static str,
}

/// Check that the service answers, and that its store can write
#[utoipa::path(get, path = "/health", tag = "Service", responses((status = 200, body = Health)))]
async fn check_health(app: AppState) -> Reply<Health> {
    app.check_health().await?;
    Ok(Json(Health { status: "ok", version: env!("CARGO_PKG_VERSION") }))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PlayerRecord {
    #[serde(flatten)]
    player: Player,
    state: AccountState,
    #[schema(required)]
    ban: Option<Ban>,
    has_password: bool,
    /// The 50 newest active games, then the 50 newest finished ones.
    games: Vec<GameSummary>,
    has_more_games: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum AccountState {
    Active,
    Banned,
    Deleted,
}

#[derive(Serialize, ToSchema)]
struct Ban {
    #[schema(value_type = String, format = DateTime)]
    since: Timestamp,
    #[schema(required)]
    reason: Option<String>,
}

impl From<parlour_app::PlayerRecord> for PlayerRecord {
    fn from(record: parlour_app::PlayerRecord) -> Self {
        let parlour_app::PlayerRecord { player, is_deleted, ban, has_password, games, has_more_games } =
            record;
        Self {
            player: player.into(),
            state: match (is_deleted, &ban) {
                (true, _) => AccountState::Deleted,
                (false, Some(_)) => AccountState::Banned,
                (false, None) => AccountState::Active,
            },
            ban: ban.map(|ban| Ban { since: ban.since, reason: ban.reason }),
            has_password,
            games: games.iter().map(GameSummary::from).collect(),
            has_more_games,
        }
    }
}
