//! Messages at the table, and the subscriptions through which they and a game's news reach a closed page.

use axum::Json;
use axum::http::{HeaderMap, StatusCode};
use jiff::Timestamp;
use parlour_app::{NewSubscription, Words};
use parlour_domain::GameId;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{
    About, ApiError, AppState, Body, Caller, GamePath, KeyedBody, Owner, PageQuery, Paged, Reply,
    TableMessage, host_in,
};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        send_message,
        list_messages,
        mark_as_read,
        read_inbox,
        subscribe,
        unsubscribe
    ])
}

/// One of the two.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewMessage {
    /// 1 to 500 characters.
    text: Option<String>,
    /// One of the `phrases` in `GET /v1/config`.
    phrase: Option<String>,
}

/// Say something to the other players
///
/// For those with a seat, once the game has started and after its end. It makes no version.
#[utoipa::path(post, path = "/v1/games/{id}/messages", tag = "Messages", security(("bearer" = [])), request_body = NewMessage,
    params(GamePath, ("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 256 characters. Within 20 messages a repeat gets the same one, and another body 422.")),
    responses((status = 201, body = TableMessage), (status = 429)))]
async fn send_message(
    game: About<GameId>,
    KeyedBody(body, idempotency): KeyedBody<NewMessage>,
) -> Result<(StatusCode, Json<TableMessage>), ApiError> {
    let words = match body {
        NewMessage { text: Some(text), phrase: None } => Words::Text(text),
        NewMessage { text: None, phrase: Some(phrase) } => Words::Phrase(phrase),
        _ => return Err(ApiError::invalid("text", "give either this or phrase")),
    };
    Ok((StatusCode::CREATED, Json(game.app.say(&game.by, &game.id, &words, idempotency).await?.into())))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Conversation {
    items: Vec<TableMessage>,
    /// Pass it as `cursor` for the next page. Null on the last.
    #[schema(required)]
    next_cursor: Option<String>,
    /// Whether `text` is refused: the game was open to strangers, and not all its players are each other's friends.
    phrases_only: bool,
}

/// List a game's messages, oldest first
///
/// For those with a seat. The messages of players whom the caller has blocked are left out, so a page may be short.
#[utoipa::path(get, path = "/v1/games/{id}/messages", tag = "Messages", security(("bearer" = [])),
    params(GamePath, PageQuery), responses((status = 200, body = Conversation), (status = 403)))]
async fn list_messages(game: About<GameId>, Paged(page, _): Paged) -> Reply<Conversation> {
    let parlour_app::Conversation { page, is_phrases_only } =
        game.app.conversation(&game.by, &game.id, &page).await?;
    let items = page.items.into_iter().map(Into::into).collect();
    Ok(Json(Conversation { items, next_cursor: page.next_cursor, phrases_only: is_phrases_only }))
}

/// Each list has the latest 200 games at most.
#[derive(Serialize, ToSchema)]
struct Inbox {
    unread: Vec<GameId>,
    /// A message in one of these brings no alert, and leaves the game read.
    muted: Vec<GameId>,
}

fn inbox(parlour_app::Inbox { unread, muted }: parlour_app::Inbox) -> Json<Inbox> {
    Json(Inbox { unread, muted })
}

/// Find the games that have unread messages for the caller
#[utoipa::path(get, path = "/v1/me/inbox", tag = "Messages", security(("bearer" = [])), responses((status = 200, body = Inbox)))]
async fn read_inbox(app: AppState, Caller(by): Caller) -> Reply<Inbox> {
    Ok(inbox(app.inbox(&by).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct Reading {
    /// Also mutes the game, or unmutes it.
    muted: Option<bool>,
}

/// Mark a game's messages as read
#[utoipa::path(post, path = "/v1/games/{id}/messages/read", tag = "Messages", security(("bearer" = [])), params(GamePath),
    request_body = Option<Reading>, responses((status = 200, body = Inbox)))]
async fn mark_as_read(game: About<GameId>, Body(body): Body<Reading>) -> Reply<Inbox> {
    Ok(inbox(game.app.mark_as_read(&game.by, &game.id, body.muted).await?))
}

/// A browser's `PushSubscription`, as JSON.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Subscription {
    endpoint: String,
    /// In milliseconds since 1970.
    expiration_time: Option<f64>,
    keys: SubscriptionKeys,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SubscriptionKeys {
    p256dh: String,
    auth: String,
}

/// Get alerts in this session
///
/// They end with the session, or a year after this request. An eleventh subscription ends the player's oldest.
#[utoipa::path(put, path = "/v1/me/push", tag = "Messages", security(("bearer" = [])), request_body = Subscription,
    responses((status = 204)))]
async fn subscribe(
    app: AppState,
    Owner(by): Owner,
    headers: HeaderMap,
    Body(body): Body<Subscription>,
) -> Result<StatusCode, ApiError> {
    let subscription = NewSubscription {
        endpoint: body.endpoint,
        public_key: body.keys.p256dh,
        auth_secret: body.keys.auth,
        expires: body.expiration_time.and_then(|millis| Timestamp::from_millisecond(millis as i64).ok()),
        contact: format!("https://{}", host_in(&headers).as_ref().map_or("localhost", |host| host.host())),
    };
    app.subscribe(&by, subscription).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Stop alerts in this session
#[utoipa::path(delete, path = "/v1/me/push", tag = "Messages", security(("bearer" = [])), responses((status = 204)))]
async fn unsubscribe(app: AppState, Owner(by): Owner) -> Result<StatusCode, ApiError> {
    app.unsubscribe(&by).await?;
    Ok(StatusCode::NO_CONTENT)
}
