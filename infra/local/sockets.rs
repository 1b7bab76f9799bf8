//! Stands in for API Gateway's WebSocket API.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use async_trait::async_trait;
use axum::extract::ws::rejection::WebSocketUpgradeRejection;
use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::extract::{Query, State};
use axum::response::Response;
use axum::routing::get;
use axum::{Extension, Router};
use futures::{SinkExt, StreamExt};
use parlour_app::ports::{Push, PushError};
use parlour_app::{App, Connections, Error, LONGEST_WATCH, Listener, News, Origin, Result, Watcher};
use parlour_domain::{GameId, Name};
use parlour_functions::live::TICKET;
use parlour_functions::wire::{ApiError, feed_message};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc};
use tokio::time::timeout;
use tokio_util::sync::CancellationToken;

use crate::connections::{Slot, most_connections};
use crate::relay::{PING_EVERY, relay};
use crate::roster::{Group, Roster};

pub const PATH: &str = "/v1/live";

/// A client that falls this far behind is dropped, and catches up by connecting again.
const BACKLOG: usize = 64;
const LARGEST_MESSAGE: usize = 32 * 1024;
const TIME_TO_CLOSE: Duration = Duration::from_secs(1);
const RETRY_WHEN_FULL: Duration = Duration::from_secs(60);

pub struct Sockets {
    registry: Mutex<Registry>,
    /// WebSockets never give way to other clients, so feeds may have only half of the server's connections.
    room_for_feeds: Arc<Semaphore>,
    /// A further quarter, so that watchers never take what a feed needs.
    room_for_watchers: Arc<Semaphore>,
    stopping: CancellationToken,
}

#[derive(Default)]
struct Registry {
    outboxes: HashMap<String, mpsc::Sender<String>>,
    watchers: Roster<Watcher>,
    listeners: Roster<Listener>,
}

impl Sockets {
    pub fn new(stopping: CancellationToken) -> Self {
        let [room_for_feeds, room_for_watchers] =
            [2, 4].map(|part| Arc::new(Semaphore::new(most_connections() as usize / part)));
        Self { registry: Mutex::default(), room_for_feeds, room_for_watchers, stopping }
    }

    fn registry(&self) -> MutexGuard<'_, Registry> {
        self.registry.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// How many sockets watch a game, and how many carry a feed.
    pub fn watchers_and_listeners(&self) -> (usize, usize) {
        let registry = self.registry();
        (registry.watchers.len(), registry.listeners.len())
    }

    pub fn hang_up_on(&self, player: &Name) {
        let listeners = self.registry().listeners.newest(&Group::Topic(player.key()), usize::MAX);
        for listener in listeners {
            self.hang_up(&listener.connection);
        }
    }

    /// The socket closes once it has sent what is in its outbox.
    fn hang_up(&self, connection: &str) {
        let mut registry = self.registry();
        registry.outboxes.remove(connection);
        registry.watchers.remove(connection);
        registry.listeners.remove(connection);
    }
}

#[async_trait]
impl Connections<Watcher> for Sockets {
    async fn add(&self, watcher: &Watcher) -> Result<()> {
        self.registry().watchers.add(
            watcher.game.to_string(),
            watcher.network.clone(),
            &watcher.connection,
            watcher.clone(),
        );
        Ok(())
    }

    async fn find(&self, connection: &str) -> Result<Option<Watcher>> {
        Ok(self.registry().watchers.find(connection))
    }

    async fn remove(&self, watcher: &Watcher) -> Result<()> {
        self.hang_up(&watcher.connection);
        Ok(())
    }

    async fn of(&self, game: &GameId, limit: usize) -> Result<Vec<Watcher>> {
        Ok(self.registry().watchers.newest(&Group::Topic(game.to_string()), limit))
    }

    async fn at(&self, network: &str, limit: usize) -> Result<Vec<Watcher>> {
        Ok(self.registry().watchers.newest(&Group::Network(network.into()), limit))
    }
}

#[async_trait]
impl Connections<Listener> for Sockets {
    async fn add(&self, listener: &Listener) -> Result<()> {
        self.registry().listeners.add(
            listener.player.key(),
            listener.network.clone(),
            &listener.connection,
            listener.clone(),
        );
        Ok(())
    }

    async fn find(&self, connection: &str) -> Result<Option<Listener>> {
        Ok(self.registry().listeners.find(connection))
    }

    async fn remove(&self, listener: &Listener) -> Result<()> {
        self.hang_up(&listener.connection);
        Ok(())
    }

    async fn of(&self, player: &Name, limit: usize) -> Result<Vec<Listener>> {
        Ok(self.registry().listeners.newest(&Group::Topic(player.key()), limit))
    }

    async fn at(&self, network: &str, limit: usize) -> Result<Vec<Listener>> {
        Ok(self.registry().listeners.newest(&Group::Network(network.into()), limit))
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
            self.hang_up(connection);
            return Err(PushError::Gone);
        }
        Ok(())
    }

    async fn close(&self, connection: &str) -> Result<(), PushError> {
        self.hang_up(connection);
        Ok(())
    }
}

/// Dropping it forgets its watcher or listener, so that happens however it ends, even in a failed handshake.
struct Connection {
    id: String,
    outbox: mpsc::Receiver<String>,
    sockets: Arc<Sockets>,
    _room: OwnedSemaphorePermit,
    _slot: Arc<Slot>,
}

impl Connection {
    fn open(sockets: Arc<Sockets>, slot: Arc<Slot>, is_feed: bool) -> Result<Self> {
        let room = if is_feed { &sockets.room_for_feeds } else { &sockets.room_for_watchers };
        let room = Arc::clone(room).try_acquire_owned().map_err(|_| Error::TooManyRequests {
            reason: "The server has no room for another socket of this sort: poll instead".into(),
            retry_after: RETRY_WHEN_FULL,
        })?;
        let (id, (sender, outbox)) = (format!("{:x}", rand::random::<u128>()), mpsc::channel(BACKLOG));
        sockets.registry().outboxes.insert(id.clone(), sender);
        Ok(Self { id, outbox, sockets, _room: room, _slot: slot })
    }

    async fn serve(mut self, socket: WebSocket) {
        let (mut to_client, from_client) = socket.split();
        let relaying = relay(&mut self.outbox, &mut to_client, from_client, PING_EVERY);
        self.sockets.stopping.run_until_cancelled(timeout(LONGEST_WATCH.unsigned_abs(), relaying)).await;
        timeout(TIME_TO_CLOSE, to_client.send(Message::Close(None))).await.ok();
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        self.sockets.hang_up(&self.id);
    }
}

pub fn router(app: &Arc<App>, sockets: Arc<Sockets>) -> Router {
    Router::new().route(PATH, get(connect)).with_state((Arc::clone(app), sockets))
}

async fn connect(
    State((app, sockets)): State<(Arc<App>, Arc<Sockets>)>,
    Extension(slot): Extension<Arc<Slot>>,
    Extension(origin): Extension<Origin>,
    Query(query): Query<HashMap<String, String>>,
    upgrade: Result<WebSocketUpgrade, WebSocketUpgradeRejection>,
) -> Result<Response, ApiError> {
    let upgrade = upgrade.map_err(|_| ApiError::invalid("Upgrade", "this route is a WebSocket"))?;
    let connection = Connection::open(Arc::clone(&sockets), slot, query.contains_key(TICKET))?;
    let app = App { origin, ..App::clone(&app) };
    match query.get(TICKET) {
        Some(ticket) => {
            let news = [News::Sessions(app.open_feed(ticket, &connection.id).await?)];
            app.announce(&news, &*sockets, feed_message).await?;
        }
        None => parlour_functions::live::connect(&app, &query, &connection.id).await?,
    }
    let upgrade = upgrade.max_message_size(LARGEST_MESSAGE).max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.read_buffer_size(LARGEST_MESSAGE / 8).on_upgrade(move |socket| connection.serve(socket)))
}
