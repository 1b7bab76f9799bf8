//! The WebSocket API's `$connect`, `$disconnect` and `$default`.

use std::collections::HashMap;
use std::time::Instant;

use axum::http::StatusCode;
use parlour_app::{App, Origin};
use parlour_domain::Entry;
use serde::{Deserialize, Serialize};

use crate::wire::{ApiError, game_id, game_json, millis_since};

/// The query parameter that makes a connection a feed. Without it, a connection watches a game.
pub const TICKET: &str = "ticket";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SocketEvent {
    request_context: SocketContext,
    query_string_parameters: Option<HashMap<String, String>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SocketContext {
    route_key: String,
    connection_id: String,
    request_id: Option<String>,
    identity: Option<SocketIdentity>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct SocketIdentity {
    source_ip: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct SocketReply {
    status_code: u16,
}

pub async fn handle(app: &App, event: SocketEvent) -> SocketReply {
    let began = Instant::now();
    let SocketContext { route_key, connection_id, request_id, identity } = event.request_context;
    let address = identity.and_then(|identity| identity.source_ip?.parse().ok());
    let app = &App { origin: Origin { address, is_local: false }, ..app.clone() };
    let query = event.query_string_parameters.unwrap_or_default();
    let outcome = match (route_key.as_str(), query.get(TICKET)) {
        // The table's stream then tells `notify`, which closes the player's oldest feed if they have too many.
        ("$connect", Some(ticket)) => {
            app.open_feed(ticket, &connection_id).await.map(drop).map_err(ApiError::from)
        }
        ("$connect", None) => connect(app, &query, &connection_id).await,
        ("$disconnect", _) => app.disconnect(&connection_id).await.map_err(ApiError::from),
        // A keep-alive has done its work by arriving.
        _ => Ok(()),
    };
    if let Err(error) = &outcome
        && error.status.is_server_error()
    {
        // The invocation succeeds, so the alarm on lines of this level is the only sign of the failure.
        tracing::error!(requestId = request_id, error = error.for_log(), "A socket event failed");
    }
    let status_code = outcome.as_ref().map_or_else(|error| error.status, |()| StatusCode::OK).as_u16();
    tracing::info!(
        requestId = request_id,
        route = route_key,
        status = status_code,
        durationMs = millis_since(began),
        error = outcome.err().map(|error| error.for_log()),
    );
    SocketReply { status_code }
}

pub async fn connect(app: &App, query: &HashMap<String, String>, connection: &str) -> Result<(), ApiError> {
    let id = query.get("game").ok_or_else(|| ApiError::invalid("game", "is required"))?;
    Ok(app.watch(&game_id(id)?, connection).await?)
}

/// What a watcher is sent.
pub fn message(entry: &Entry) -> String {
    game_json(entry, None).to_string()
}
