//! Who has a WebSocket open: a game's watchers, and the listeners to a player's feed.

use async_trait::async_trait;
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{FeedTag, GameId, Name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::Result;
use crate::ports::{Guard, Key, List, Query, SessionStamp, Socket};
use crate::records::{KeyOf, Record, Records};
use crate::upgrades;

/// The gateway closes any connection after this.
pub const LONGEST_WATCH: SignedDuration = SignedDuration::from_hours(2);
/// Nothing can be pushed until the handshake has ended, so a young connection is not taken for a closed one.
pub(crate) const HANDSHAKE: SignedDuration = SignedDuration::from_secs(10);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    pub game: GameId,
    pub connection: String,
    pub since: Timestamp,
    /// The digest of its address, on a public site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
}

/// A connection that is a player's feed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Listener {
    pub player: Name,
    pub session: SessionStamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<FeedTag>,
    pub connection: String,
    pub since: Timestamp,
    /// The digest of its address, on a public site.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub network: Option<String>,
}

/// A [`Watcher`] or a [`Listener`].
pub trait Subscriber: Send + Sync {
    type Topic: Sync;
    const SOCKET: Socket;

    /// It is stored under its topic for pushing, under its connection for disconnecting, and under its network for
    /// counting.
    fn keys(&self) -> Vec<Key>;
    fn key_of(connection: &str) -> Key;
    fn list_of(topic: &Self::Topic) -> List;
}

#[async_trait]
pub trait Connections<S: Subscriber>: Send + Sync {
    async fn add(&self, subscriber: &S) -> Result<()>;

    async fn find(&self, connection: &str) -> Result<Option<S>>;

    async fn remove(&self, subscriber: &S) -> Result<()>;

    /// The newest first.
    async fn of(&self, topic: &S::Topic, limit: usize) -> Result<Vec<S>>;

    /// The newest first.
    async fn at(&self, network: &str, limit: usize) -> Result<Vec<S>>;
}

/// Keeps them in the store, since Lambda functions share no memory.
#[async_trait]
impl<S: Subscriber + Record + 'static> Connections<S> for Records {
    async fn add(&self, subscriber: &S) -> Result<()> {
        let puts = subscriber.keys().into_iter().map(|key| KeyOf::from(key).put(Guard::None, subscriber));
        self.commit_unguarded(puts.collect::<Result<Vec<_>>>()?).await
    }

    async fn find(&self, connection: &str) -> Result<Option<S>> {
        self.read(S::key_of(connection).into()).await
    }

    async fn remove(&self, subscriber: &S) -> Result<()> {
        let deletions: Vec<_> = subscriber.keys().into_iter().map(Key::delete).collect();
        self.commit_unguarded(deletions).await
    }

    async fn of(&self, topic: &S::Topic, limit: usize) -> Result<Vec<S>> {
        let rows = self.rows(Query::last(limit, S::list_of(topic))).await?;
        Ok(rows.into_iter().map(|(subscriber, _)| subscriber).collect())
    }

    async fn at(&self, network: &str, limit: usize) -> Result<Vec<S>> {
        let rows = self.rows(Query::last(limit, List::SocketsFrom(S::SOCKET, network.into()))).await?;
        Ok(rows.into_iter().map(|(subscriber, _)| subscriber).collect())
    }
}

impl Subscriber for Watcher {
    type Topic = GameId;
    const SOCKET: Socket = Socket::Watcher;

    fn keys(&self) -> Vec<Key> {
        let of_game = Key::Watcher(self.game.clone(), self.since, self.connection.clone());
        keys_with::<Self>(of_game, &self.connection, self.since, self.network.clone())
    }

    fn key_of(connection: &str) -> Key {
        Key::Connection(connection.into())
    }

    fn list_of(game: &GameId) -> List {
        List::Watchers(game.clone())
    }
}

impl Subscriber for Listener {
    type Topic = Name;
    const SOCKET: Socket = Socket::Feed;

    fn keys(&self) -> Vec<Key> {
        let of_player = Key::Listener(self.player.clone(), self.since, self.connection.clone());
        keys_with::<Self>(of_player, &self.connection, self.since, self.network.clone())
    }

    fn key_of(connection: &str) -> Key {
        Key::FeedConnection(connection.into())
    }

    fn list_of(player: &Name) -> List {
        List::Listeners(player.clone())
    }
}

fn keys_with<S: Subscriber>(
    of_topic: Key,
    connection: &str,
    since: Timestamp,
    network: Option<String>,
) -> Vec<Key> {
    let of_network = network.map(|network| Key::SocketFrom(S::SOCKET, network, since, connection.into()));
    [of_topic, S::key_of(connection)].into_iter().chain(of_network).collect()
}

impl Record for Watcher {
    fn expires(&self) -> Option<Timestamp> {
        self.since.checked_add(LONGEST_WATCH).ok()
    }
}

impl Record for Listener {
    const UPGRADE: fn(&mut Value) = upgrades::session_in;

    fn expires(&self) -> Option<Timestamp> {
        self.since.checked_add(LONGEST_WATCH).ok()
    }
}
