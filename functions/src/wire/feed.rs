//! Live updates on the wire: a feed's tag, its messages, and the socket's address.

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};
use parlour_app::{LiveUrl, Message, SiteSettings};
use parlour_domain::json::to_value;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::Game;

/// A random name that a client gives its feed. That feed is not sent the version made by a roll or a move that names it.
#[derive(Deserialize, ToSchema)]
#[schema(value_type = String, pattern = "^[A-Za-z0-9]{1,16}$")]
pub struct FeedTag(pub parlour_domain::FeedTag);

pub fn feed_message(message: Message<'_>) -> String {
    let message = match message {
        Message::Game { entry, to } => json!({
            "type": "game",
            "game": to_value(Game::seen_by(entry.clone(), to)),
            "yourTurn": entry.game.is_turn_of(to),
        }),
        Message::Tournament(id) => json!({ "type": "tournament", "id": id.to_string() }),
        Message::SignedOut => json!({ "type": "signedOut" }),
    };
    message.to_string()
}

/// Where the sender of a request finds live updates.
pub fn live_url(settings: &SiteSettings, headers: &HeaderMap) -> Option<String> {
    match &settings.live_url {
        LiveUrl::None => None,
        LiveUrl::At(url) => Some(url.clone()),
        LiveUrl::OnThisHost(path) => {
            let host = Authority::try_from(headers.get(header::HOST)?.as_bytes()).ok()?;
            let is_plain = |c: char| c.is_ascii_alphanumeric() || ".-_:[]".contains(c);
            let is_secure = headers.get("x-forwarded-proto").is_some_and(|scheme| scheme == "https");
            let scheme = if is_secure { "wss" } else { "ws" };
            host.as_str().chars().all(is_plain).then(|| format!("{scheme}://{host}{path}"))
        }
    }
}
