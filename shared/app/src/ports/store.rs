use std::fmt;
use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use parlour_domain::Entry;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::keys::{Key, List};
use super::services::Cause;

/// The version of the stored format. Every item is written in it, an older one is upgraded as it is read, and a newer
/// one is refused.
pub const FORMAT: u32 = 3;

/// Reads are consistent, but for rankings.
#[async_trait]
pub trait Store: Send + Sync {
    async fn get(&self, key: &Key) -> Result<Option<Item>, StoreError>;

    /// As [`get`](Self::get), for an item that is written once, so that any copy of it will do. That can cost less.
    async fn get_written_once(&self, key: &Key) -> Result<Option<Item>, StoreError>;

    /// What is at each key, in the keys' order.
    async fn get_many(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError>;

    /// Fewer items than the limit means that the list has ended.
    async fn query(&self, query: &Query) -> Result<Vec<Item>, StoreError>;

    /// As [`query`](Self::query), for the keys alone. Not for a ranking.
    async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>, StoreError>;

    /// All of the writes or none, and never twice.
    async fn commit(&self, writes: &[Write]) -> Result<Commit, StoreError>;

    /// Everything that is stored, a page at a time and in no useful order. Only the backfill needs it.
    async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage, StoreError>;
}

/// Hears of each commit of this process before its maker does. On AWS there is none, and the table's stream tells.
#[async_trait]
pub trait Follower: Send + Sync {
    async fn follow(&self, writes: &[Write], outcome: &Result<Commit, StoreError>);
}

#[derive(Clone)]
pub struct Item {
    pub format: u32,
    /// Empty if the item is damaged. A reader can then skip it and go on with its list.
    pub json: Vec<u8>,
    pub revision: Revision,
    pub cursor: Cursor,
}

/// Without the record, which may hold secrets such as a game's seed.
impl fmt::Debug for Item {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Item")
            .field("format", &self.format)
            .field("cursor", &self.cursor)
            .finish_non_exhaustive()
    }
}

/// Changes with every write of an item.
#[derive(Clone, Debug, PartialEq)]
pub struct Revision(pub String);

/// An item's place in the list that it was read from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cursor(pub Vec<String>);

/// It may be short, or even empty, before the store has ended.
#[derive(Debug)]
pub struct ScanPage {
    pub items: Vec<(Key, Item)>,
    /// `None` at the end of the store.
    pub next: Option<Cursor>,
}

#[derive(Clone, Debug)]
pub struct Query {
    pub list: List,
    pub backwards: bool,
    pub start: Start,
    pub limit: usize,
}

#[derive(Clone, Debug)]
pub enum Start {
    Beginning,
    AfterKey(Key),
    AfterCursor(Cursor),
    /// In a ranking, the place that this standing has with this score.
    AfterStanding(Key, i64),
}

impl Query {
    pub fn first(limit: usize, list: List) -> Self {
        Self { list, backwards: false, start: Start::Beginning, limit }
    }

    pub fn last(limit: usize, list: List) -> Self {
        Self { backwards: true, ..Self::first(limit, list) }
    }

    pub fn after(self, cursor: Option<Cursor>) -> Self {
        Self { start: cursor.map_or(Start::Beginning, Start::AfterCursor), ..self }
    }
}

#[derive(Clone)]
pub struct Write {
    pub key: Key,
    pub guard: Guard,
    pub change: Change,
    /// What the JSON holds, if this appends to a /v1 game, so that nobody in this process need decode it.
    pub new_version: Option<Arc<Entry>>,
}

impl Write {
    pub fn new(key: Key, guard: Guard, change: Change) -> Self {
        Self { key, guard, change, new_version: None }
    }
}

impl Key {
    /// Deletes whatever is there.
    pub fn delete(self) -> Write {
        Write::new(self, Guard::None, Change::Delete)
    }
}

#[derive(Clone, Debug)]
pub enum Guard {
    New,
    Unchanged(Revision),
    None,
}

#[derive(Clone)]
pub enum Change {
    /// The store may delete the item at any time after `expires`, or much later.
    Put {
        json: Vec<u8>,
        expires: Option<Timestamp>,
        scores: Option<Scores>,
    },
    Delete,
    /// Only the guard is wanted.
    Nothing,
}

/// What a standing is ranked by.
#[derive(Clone, Copy, Debug)]
pub struct Scores {
    pub wins: u32,
    pub rating: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Commit {
    Landed,
    /// Somebody else's write came first, and nothing was changed.
    Lost,
}

#[derive(Debug, Error)]
pub enum StoreError {
    #[error("The store is unavailable: try again")]
    Unavailable(#[source] Cause),
    #[error(
        "This data has format {found}, which needs a newer Parlour: this one reads up to format {FORMAT}"
    )]
    NewerFormat { found: u32 },
    #[error("Stored data cannot be read")]
    Corrupt(#[source] Cause),
}
