//! Stands in for API Gateway's WebSocket API.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use axum::Router;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::get;
use parlour_app::Result;
use parlour_app::live::{LONGEST_WATCH, Live};
use parlour_app::ports::{Push, PushError, Watcher, Watchers};
use parlour_domain::GameId;
use parlour_functions::wire::ApiError;
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout, timeout_at};

pub const PATH: &str = "/v1/live";

/// A watcher who falls this far behind is dropped, and catches up by connecting again.
const BACKLOG: usize = 64;
const LARGEST_MESSAGE: usize = 32 * 1024;
const LONGEST_SILENCE: Duration = Duration::from_secs(600);

#[derive(Default)]
pub struct Sockets(Mutex<Registry>);

#[derive(Default)]
struct Registry {
    outboxes: HashMap<String, mpsc::Sender<String>>,
    by_connection: HashMap<String, Watcher>,
    by_game: HashMap<GameId, Vec<Watcher>>,
}

impl Sockets {
    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn close(&self, connection: &str) {
        let mut registry = self.registry();
        registry.outboxes.remove(connection);
        let Some(Watcher { game, .. }) = registry.by_connection.remove(connection) else { return };
        let mut others = registry.by_game.remove(&game).unwrap_or_default();
        others.retain(|other| other.connection != connection);
        if !others.is_empty() {
            registry.by_game.insert(game, others);
        }
    }
}

#[async_trait]
impl Watchers for Sockets {
    async fn add(&self, watcher: &Watcher) -> Result<()> {
        let mut registry = self.registry();
        registry.by_connection.insert(watcher.connection.clone(), watcher.clone());
        registry.by_game.entry(watcher.game.clone()).or_default().push(watcher.clone());
        Ok(())
    }

    async fn find(&self, connection: &str) -> Result<Option<Watcher>> {
        Ok(self.registry().by_connection.get(connection).cloned())
    }

    async fn remove(&self, watcher: &Watcher) -> Result<()> {
        self.close(&watcher.connection);
        Ok(())
    }

    async fn of(&self, game: &GameId, limit: usize) -> Result<Vec<Watcher>> {
        Ok(self.registry().by_game.get(game).into_iter().flatten().rev().take(limit).cloned().collect())
    }
}

#[async_trait]
impl Push for Sockets {
    async fn send(&self, connection: &str, message: &str) -> Result<(), PushError> {
        let is_queued = self
            .registry()
            .outboxes
            .get(connection)
            .is_some_and(|outbox| outbox.try_send(message.into()).is_ok());
        if !is_queued {
            self.close(connection);
            return Err(PushError::Gone);
        }
        Ok(())
    }
}

/// Forgets its watcher however it ends, a failed handshake too.
struct Connection {
    id: String,
    outbox: mpsc::Receiver<String>,
    sockets: Arc<Sockets>,
}

impl Connection {
    fn open(sockets: Arc<Sockets>) -> Self {
        let (id, (sender, outbox)) = (format!("{:x}", rand::random::<u128>()), mpsc::channel(BACKLOG));
        sockets.registry().outboxes.insert(id.clone(), sender);
        Self { id, outbox, sockets }
    }

    /// Ends when the client closes, goes silent or stops reading.
    async fn relay(mut self, mut socket: WebSocket) -> Option<()> {
        let mut silent_at = Instant::now() + LONGEST_SILENCE;
        loop {
            tokio::select! {
                message = self.outbox.recv() => timeout_at(silent_at, socket.send(Message::text(message?))).await.ok()?.ok()?,
                heard = timeout_at(silent_at, socket.recv()) => {
                    heard.ok()??.ok()?;
                    silent_at = Instant::now() + LONGEST_SILENCE;
                }
            }
        }
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.sockets.close(&self.id);
    }
}

pub fn router(live: Arc<Live>, sockets: Arc<Sockets>) -> Router {
    Router::new().route(PATH, get(connect)).with_state((live, sockets))
}

async fn connect(
    State((live, sockets)): State<(Arc<Live>, Arc<Sockets>)>,
    Query(query): Query<HashMap<String, String>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| ApiError::invalid("Upgrade", "this route is a WebSocket"))?;
    let connection = Connection::open(sockets);
    parlour_functions::live::connect(&live, &query, &connection.id).await?;
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).read_buffer_size(LARGEST_MESSAGE / 8);
    Ok(upgrade.on_upgrade(async |socket| {
        timeout(LONGEST_WATCH.unsigned_abs(), connection.relay(socket)).await.ok();
    }))
}
