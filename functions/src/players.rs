//! Players: at a Goose table, in the Snail Race, and with an account.

use std::collections::BTreeMap;

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use jiff::Timestamp;
use parlour_app::NewAccount;
use parlour_domain::Name;
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use crate::Endpoint;
use crate::endpoint::routes;
#[cfg(feature = "built-in")]
use crate::goose_table::*;
use crate::live::TICKET;
use crate::wire::classic::{Message, Params, required};
use crate::wire::{
    ApiError, AppState, Body, Caller, FeedTag, KeyedBody, NamePath, Owner, Query, Reply, Session, Standing,
    live_url, parsed,
};

pub fn endpoint() -> Endpoint {
    Endpoint {
        #[cfg(feature = "built-in")]
        classic: routes![join_goose_table, read_goose_table, clear_goose_table, sign_in_racer],
        #[cfg(not(feature = "built-in"))]
        classic: routes![sign_in_racer],
        current: routes![sign_up, read_player, open_feed, read_me, set_password, delete_me],
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SignUp {
    #[schema(value_type = Name)]
    name: String,
    /// 8 to 256 characters. A name alone is enough to play.
    password: Option<String>,
    /// Makes a program's account, which stays out of rankings and matchmaking. It cannot be changed later.
    bot: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct PasswordChange {
    /// 8 to 256 characters.
    password: String,
    /// Needed if there is one.
    current_password: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Deletion {
    /// Checked if it is sent, for a client that asks the player to confirm.
    current_password: Option<String>,
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct DeletionQuery {
    /// Also replaces the name with `Former player` in past games and tournaments. That is done after the reply.
    #[serde(default, deserialize_with = "parsed")]
    erase: Option<bool>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Player {
    name: Name,
    #[schema(value_type = String, format = DateTime)]
    created_at: Timestamp,
    /// Only for a program's account.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    program: bool,
    /// By kind, for each that the player has finished a counted game of.
    standings: BTreeMap<String, Standing>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Me {
    #[serde(flatten)]
    player: Player,
    has_password: bool,
    /// Only for an account that can be signed in to through the site's provider.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    linked: bool,
}

impl From<parlour_app::Player> for Player {
    fn from(parlour_app::Player { name, created_at, program, standings }: parlour_app::Player) -> Self {
        let standings = standings.into_iter().map(|(kind, standing)| (kind.to_string(), standing.into()));
        Self { name, created_at, program, standings: standings.collect() }
    }
}

/// Take a name
#[utoipa::path(post, path = "/v1/players", tag = "Players", request_body = SignUp,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "16 to 256 random characters. A repeat within 10 minutes gets tokens again, and another body 422.")),
    responses((status = 201, body = Session), (status = 403)))]
async fn sign_up(
    app: AppState,
    KeyedBody(body, idempotency): KeyedBody<SignUp>,
) -> Result<(StatusCode, Json<Session>), ApiError> {
    let account = NewAccount {
        name: &Name::parse("name", &body.name)?,
        is_program: body.bot.unwrap_or(false),
        password: body.password.as_deref(),
        idempotency_key: idempotency.map(|sent| sent.key),
    };
    let session = app.sign_up(account).await?;
    Ok((StatusCode::CREATED, Json(session.into())))
}

/// Read a player's profile
#[utoipa::path(get, path = "/v1/players/{name}", tag = "Players", params(NamePath),
    responses((status = 200, body = Player)))]
async fn read_player(app: AppState, NamePath(name): NamePath) -> Reply<Player> {
    Ok(Json(app.player(&name).await?.into()))
}

/// Read the caller's profile
#[utoipa::path(get, path = "/v1/me", tag = "Players", security(("bearer" = [])), responses((status = 200, body = Me)))]
async fn read_me(app: AppState, Caller(by): Caller) -> Reply<Me> {
    let me = app.me(&by).await?;
    Ok(Json(Me { player: me.player.into(), has_password: me.has_password, linked: me.is_linked }))
}

/// Set or change the password
///
/// It revokes every refresh token, ends every other session and unlinks an outside identity. The reply has new tokens.
#[utoipa::path(patch, path = "/v1/me", tag = "Players", security(("bearer" = [])), request_body = PasswordChange,
    responses((status = 200, body = Session)))]
async fn set_password(app: AppState, Owner(by): Owner, Body(body): Body<PasswordChange>) -> Reply<Session> {
    Ok(Json(app.change_password(&by, &body.password, body.current_password.as_deref()).await?.into()))
}

/// Delete the account
///
/// Refused while the caller still plays in a game. Invitations are declined, and the name stays taken.
#[utoipa::path(delete, path = "/v1/me", tag = "Players", security(("bearer" = [])),
    params(DeletionQuery), request_body = Option<Deletion>, responses((status = 204)))]
async fn delete_me(
    app: AppState,
    Owner(by): Owner,
    Query(query): Query<DeletionQuery>,
    Body(body): Body<Deletion>,
) -> Result<StatusCode, ApiError> {
    let (current_password, erase) = (body.current_password.as_deref(), query.erase == Some(true));
    app.delete_account(&by.name, parlour_app::Deletion { current_password, erase }).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct FeedRequest {
    tag: Option<FeedTag>,
}

#[derive(Serialize, ToSchema)]
struct FeedAddress {
    /// A WebSocket, to be opened once, within a minute. Keep it secret. It is null where `liveUrl` is: poll instead.
    #[schema(required)]
    url: Option<String>,
}

/// Get the address of your feed
///
/// The WebSocket receives `{"type":"game","game":…,"yourTurn":…}` for each new version of a game in which the caller
/// is seated or invited, `{"type":"message","gameId":…,"message":…}` for what is said at their tables,
/// `{"type":"tournament","id":…}` when one of their tournaments changes, and
/// `{"type":"signedOut"}`, after which it closes. Opening an eleventh feed closes the oldest.
#[utoipa::path(post, path = "/v1/me/feed", tag = "Players", security(("bearer" = [])),
    request_body = Option<FeedRequest>, responses((status = 200, body = FeedAddress)))]
async fn open_feed(
    app: AppState,
    Owner(bearer): Owner,
    headers: HeaderMap,
    Body(body): Body<FeedRequest>,
) -> Reply<FeedAddress> {
    let url = match live_url(&app.settings, &headers) {
        Some(live_url) => {
            let ticket = app.feed_ticket(&bearer, body.tag.map(|tag| tag.0)).await?;
            Some(format!("{live_url}?{TICKET}={ticket}"))
        }
        None => None,
    };
    Ok(Json(FeedAddress { url }))
}

/// Register a racer
#[utoipa::path(post, path = "/signin", tag = "Classic Snail Race",
    params(("username" = String, Query), ("email" = String, Query, description = "Stored, and never shown")),
    responses((status = 200, body = Message), (status = 403), (status = 429)))]
async fn sign_in_racer(app: AppState, params: Params) -> Reply<Message> {
    let name = params.name("username")?;
    app.register_racer(&name, required("email", params.text("email")?)?).await?;
    Ok(Message::json(format!("{name} is signed in")))
}
