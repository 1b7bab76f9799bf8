//! Live updates on the wire: a feed's tag, its messages, and the socket's address.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use jiff::Timestamp;
use parlour_app::{LiveUrl, Message, SiteSettings};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{GameId, Name};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{GameJson, game_json};

/// A random name that a client gives its feed. That feed is not sent the version made by a roll or a move that names it.
#[derive(Deserialize, ToSchema)]
#[schema(value_type = String, pattern = "^[A-Za-z0-9]{1,16}$")]
pub struct FeedTag(pub parlour_domain::FeedTag);

#[derive(Serialize, ToSchema)]
pub struct TableMessage {
    /// It grows within the game.
    id: u32,
    by: Name,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// As it was typed: show it as text, and isolate its direction.
    text: String,
}

impl From<parlour_app::TableMessage> for TableMessage {
    fn from(parlour_app::TableMessage { id, by, at, text, .. }: parlour_app::TableMessage) -> Self {
        Self { id, by, at, text }
    }
}

#[derive(Serialize)]
#[serde(tag = "type", rename_all = "camelCase", rename_all_fields = "camelCase")]
enum FeedMessage<'a> {
    Game { game: GameJson, your_turn: bool },
    Message { game_id: &'a GameId, message: TableMessage },
    Tournament { id: &'a TournamentId },
    SignedOut,
}

pub fn feed_message(message: Message<'_>) -> String {
    let message = match message {
        Message::Game { entry, to } => {
            FeedMessage::Game { game: game_json(entry, Some(to)), your_turn: entry.game.is_turn_of(to) }
        }
        Message::Said(game_id, message) => FeedMessage::Message { game_id, message: message.clone().into() },
        Message::Tournament(id) => FeedMessage::Tournament { id },
        Message::SignedOut => FeedMessage::SignedOut,
    };
    serde_json::to_string(&message).unwrap_or_default()
}

/// Where the sender of a request finds live updates.
pub fn live_url(settings: &SiteSettings, headers: &HeaderMap) -> Option<String> {
    match &settings.live_url {
        LiveUrl::None => None,
        LiveUrl::At(url) => Some(url.clone()),
        LiveUrl::OnThisHost(path) => {
            let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
            Some(format!("{}://{}{path}", if is_secure { "wss" } else { "ws" }, host_in(headers)?))
        }
    }
}

/// The host that a request was sent to, unless it is one that could break the text around it.
pub fn host_in(headers: &HeaderMap) -> Option<Authority> {
    let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
    host.as_str().chars().all(|c| c.is_ascii_alphanumeric() || ".-_:[]".contains(c)).then_some(host)
}
