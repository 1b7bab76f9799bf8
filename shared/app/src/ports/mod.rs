//! What the use cases need from the world.

mod keys;
mod store;

use async_trait::async_trait;
use jiff::Timestamp;
pub use keys::{Board, Key, List, RankBy, Shelf, Space};
use parlour_domain::{Die, GameId, Name};
use serde::{Deserialize, Serialize};
pub use store::{
    Change, Commit, Guard, Item, Mark, Query, Revision, Scores, Start, Store, StoreError, Write,
};
use thiserror::Error;

pub type Cause = Box<dyn std::error::Error + Send + Sync>;

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

#[async_trait]
pub trait Dice: Send + Sync {
    async fn roll(&self) -> Result<[Die; 2], DiceError>;
}

#[derive(Debug, Error)]
pub enum DiceError {
    #[error("The dice server did not answer in time")]
    TimedOut,
    #[error("The dice server cannot be reached")]
    Unreachable(#[source] Cause),
    #[error("The dice server {0}")]
    Nonsense(String),
}

/// Whatever needs the signing key.
pub trait Tokens: Send + Sync {
    fn issue(&self, player: &Name, expires: Timestamp) -> Result<String, Cause>;

    /// `None` unless the token is genuine and has not expired.
    fn verify(&self, token: &str, now: Timestamp) -> Option<Name>;

    /// URL-safe text that only [`open`](Self::open) with the same scope accepts.
    fn seal(&self, scope: &str, contents: &[u8]) -> String;

    fn open(&self, scope: &str, sealed: &str) -> Option<Vec<u8>>;
}

/// Both methods are slow on purpose.
pub trait Passwords: Send + Sync {
    fn hash(&self, password: &str) -> Result<String, Cause>;

    fn verify(&self, password: &str, hash: &str) -> bool;
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    pub game: GameId,
    pub connection: String,
    pub since: Timestamp,
}

/// Who watches which game.
#[async_trait]
pub trait Watchers: Send + Sync {
    async fn add(&self, watcher: &Watcher) -> crate::Result<()>;

    async fn find(&self, connection: &str) -> crate::Result<Option<Watcher>>;

    async fn remove(&self, watcher: &Watcher) -> crate::Result<()>;

    /// The newest first.
    async fn of(&self, game: &GameId, limit: usize) -> crate::Result<Vec<Watcher>>;
}

#[async_trait]
pub trait Push: Send + Sync {
    async fn send(&self, connection: &str, message: &str) -> Result<(), PushError>;
}

#[derive(Debug, Error)]
pub enum PushError {
    #[error("The connection is closed")]
    Gone,
    #[error("The push failed")]
    Failed(#[source] Cause),
}
