//! Typed reads and writes over the store.

use std::marker::PhantomData;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use futures::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use parlour_domain::{Kind, upgrade_stored};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Result};
use crate::failed_writes::FailedWrites;
use crate::known_tournaments::KnownTournaments;
use crate::ports::{
    Change, Clock, Commit, Cursor, FORMAT, Follower, Guard, Item, Key, Query, Revision, ScanPage, Scores,
    Store, StoreError, Write,
};
use crate::read_cache::{Items, ReadCache, Topic};
use crate::recent::RecentVersions;
use crate::to_the_end::to_the_end;

pub(crate) const READS_AT_ONCE: usize = 16;

/// Something stored, through its serde derive.
pub(crate) trait Record: Serialize + DeserializeOwned {
    /// Brings the JSON of any older format up to date.
    const UPGRADE: fn(&mut Value) = |_| {};

    fn expires(&self) -> Option<Timestamp> {
        None
    }

    fn scores(&self) -> Option<Scores> {
        None
    }
}

/// The one place where stored bytes become a record.
pub(crate) fn decode<R: Record>(item: &Item) -> Result<R> {
    if item.format > FORMAT {
        return Err(StoreError::NewerFormat { found: item.format }.into());
    }
    if item.format == FORMAT
        && let Ok(record) = serde_json::from_slice(&item.json)
    {
        return Ok(record);
    }
    let decoded = serde_json::from_slice(&item.json).and_then(|mut json| {
        if item.format < FORMAT {
            R::UPGRADE(&mut json);
        }
        R::deserialize(&json).or_else(|_| {
            if let Some(cause) = upgrade_stored(&mut json) {
                tracing::error!(cause, game = json["game"]["id"].as_str(), "A stored game cannot be read");
            }
            R::deserialize(json)
        })
    });
    decoded.map_err(|cause| match missing_kind(&item.json) {
        Some(kind) => {
            Error::NotFound(format!("This site no longer offers {kind}, so this game cannot be shown"))
        }
        None => StoreError::Corrupt(cause.into()).into(),
    })
}

/// The kind that a game or a standing names, if no such kind is registered.
fn missing_kind(json: &[u8]) -> Option<String> {
    let record: Value = serde_json::from_slice(json).ok()?;
    let of_game = || record.pointer("/game/terms/options")?.as_object()?.keys().next().map(String::as_str);
    let name = record["kind"].as_str().or_else(of_game)?;
    name.parse::<Kind>().is_err().then(|| name.into())
}

/// Turns a lost or damaged item into `None` and a line in the log, for a caller that can do without it.
pub(crate) fn unless_damaged<T>(read: Result<T>, which: impl std::fmt::Debug) -> Result<Option<T>> {
    match read {
        Err(error) if error.is_lost_or_damaged() => {
            tracing::error!(item = ?which, error = ?error, "A lost or damaged item was skipped");
            Ok(None)
        }
        read => read.map(Some),
    }
}

/// The key of an `R`. Each record makes its own, so none can be read or written as another.
pub(crate) struct KeyOf<R>(Key, PhantomData<fn() -> R>);

impl<R> From<Key> for KeyOf<R> {
    fn from(key: Key) -> Self {
        Self(key, PhantomData)
    }
}

impl<R: Record> KeyOf<R> {
    pub fn untyped(self) -> Key {
        self.0
    }

    pub fn put(self, guard: Guard, value: &R) -> Result<Write> {
        let json = serde_json::to_vec(value).map_err(Error::internal)?;
        let (expires, scores) = (value.expires(), value.scores());
        Ok(Write::new(self.0, guard, Change::Put { json, expires, scores }))
    }

    pub fn delete(self) -> Write {
        self.0.delete()
    }
}

/// What was read at a key. Its writes succeed only if nobody has written there since.
pub(crate) struct Versioned<R> {
    pub value: Option<R>,
    key: Key,
    revision: Option<Revision>,
}

impl<R: Record> Versioned<R> {
    pub fn put(&self, value: &R) -> Result<Write> {
        KeyOf::from(self.key.clone()).put(self.guard(), value)
    }

    pub fn delete(&self) -> Write {
        Write::new(self.key.clone(), self.guard(), Change::Delete)
    }

    /// Changes nothing, but makes the other writes fail if this item has changed.
    pub fn hold(&self) -> Write {
        Write::new(self.key.clone(), self.guard(), Change::Nothing)
    }

    /// `None` if there was no item.
    pub fn revision(&self) -> Option<&str> {
        self.revision.as_ref().map(|revision| revision.0.as_str())
    }

    fn guard(&self) -> Guard {
        self.revision.clone().map_or(Guard::New, Guard::Unchanged)
    }
}

/// The store, as the use cases read and write it.
#[derive(Clone)]
pub struct Records {
    store: Arc<dyn Store>,
    clock: Arc<dyn Clock>,
    memory: Arc<Memory>,
    follower: Option<Arc<dyn Follower>>,
    /// Items that one request has fetched together. Its first commit drops them, so a retry reads afresh.
    read_ahead: Option<Arc<ReadAhead>>,
}

/// What a process keeps between requests.
#[derive(Default)]
struct Memory {
    versions: RecentVersions,
    tournaments: KnownTournaments,
    reads: ReadCache,
    failures: Mutex<FailedWrites>,
}

struct ReadAhead {
    items: Items,
    has_written: AtomicBool,
}

impl Records {
    pub fn new(store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> Self {
        Self { store, clock, memory: Arc::default(), follower: None, read_ahead: None }
    }

    /// The same records and memory, whose commits the follower hears of.
    pub fn followed_by(&self, follower: Arc<dyn Follower>) -> Self {
        Self { follower: Some(follower), ..self.clone() }
    }

    /// A copy for one request, which answers for these keys from one call made now. Separate reads would be slower one
    /// by one, and side by side would each open a connection, whose handshake a cold function pays for.
    pub(crate) async fn having_read(&self, keys: Vec<Key>) -> Result<Self> {
        Ok(self.knowing(self.get_many(keys).await?))
    }

    /// As [`having_read`](Self::having_read), but the call may have been made up to 5 s ago, for another request.
    pub(crate) async fn having_read_lately(&self, topic: Topic, keys: Vec<Key>) -> Result<Self> {
        let cell = self.memory.reads.cell(topic, self.clock.now());
        Ok(self.knowing(Arc::clone(cell.get_or_try_init(|| self.get_many(keys)).await?)))
    }

    pub(crate) fn forget(&self, topic: &Topic) {
        self.memory.reads.forget(topic);
    }

    fn knowing(&self, items: Items) -> Self {
        let read_ahead = Some(Arc::new(ReadAhead { items, has_written: AtomicBool::new(false) }));
        Self { read_ahead, ..self.clone() }
    }

    async fn get_many(&self, keys: Vec<Key>) -> Result<Items> {
        let items = self.store.get_many(&keys).await?;
        Ok(keys.into_iter().zip(items).collect())
    }

    async fn get(&self, key: &Key) -> Result<Option<Item>> {
        let unspoilt = self.read_ahead.as_ref().filter(|ahead| !ahead.has_written.load(Ordering::SeqCst));
        match unspoilt.and_then(|ahead| ahead.items.iter().find(|(read, _)| read == key)) {
            Some((_, item)) => Ok(item.clone()),
            None => Ok(self.store.get(key).await?),
        }
    }

    pub(crate) async fn query(&self, query: &Query) -> Result<Vec<Item>> {
        Ok(self.store.query(query).await?)
    }

    pub(crate) async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>> {
        Ok(self.store.keys(query).await?)
    }

    pub(crate) async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage> {
        Ok(self.store.scan(after, limit).await?)
    }

    pub(crate) async fn commit(&self, writes: impl Into<Vec<Write>>) -> Result<Commit> {
        if let Some(ahead) = &self.read_ahead {
            ahead.has_written.store(true, Ordering::SeqCst);
        }
        let writes = writes.into();
        let Some(follower) = self.follower.clone() else { return Ok(self.commit_and_note(&writes).await?) };
        // Watchers must still hear of a move whose player hangs up before the reply.
        let records = self.clone();
        let commit = to_the_end(async move {
            let commit = records.commit_and_note(&writes).await;
            follower.follow(&writes, &commit).await;
            commit
        });
        Ok(commit.await?)
    }

    async fn commit_and_note(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        let began = self.clock.now();
        let commit = self.store.commit(writes).await;
        self.memory.versions.note_commit(writes, matches!(commit, Ok(Commit::Landed)));
        // A write that lost may have been turned away before it needed any room.
        if !matches!(commit, Ok(Commit::Lost)) {
            self.failures().note(began..self.clock.now(), matches!(commit, Err(StoreError::Unavailable(_))));
        }
        for write in writes {
            // Whatever ends a session writes the player's list of ended ones.
            if let Key::EndedSessions(player) = &write.key {
                self.forget(&Topic::Sessions(player.key()));
            }
        }
        commit
    }

    pub(crate) fn failures(&self) -> MutexGuard<'_, FailedWrites> {
        self.memory.failures.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For writes that depend on nothing that was read, and so have nothing to plan afresh.
    pub(crate) async fn commit_unguarded(&self, writes: impl Into<Vec<Write>>) -> Result<()> {
        if self.commit(writes).await? == Commit::Landed { Ok(()) } else { Err(Error::Busy) }
    }

    /// Each by itself, which costs half as much as a transaction. `Lost` if any of them was.
    pub(crate) async fn commit_each(&self, writes: Vec<Write>) -> Result<Commit> {
        let commits = stream::iter(writes).map(|write| async move { self.commit([write]).await });
        let commits: Vec<Commit> = commits.buffer_unordered(READS_AT_ONCE).try_collect().await?;
        Ok(if commits.contains(&Commit::Lost) { Commit::Lost } else { Commit::Landed })
    }

    pub(crate) fn tournaments(&self) -> &KnownTournaments {
        &self.memory.tournaments
    }

    pub(crate) fn recent(&self) -> &RecentVersions {
        &self.memory.versions
    }

    /// For a record that is written once, which can be read for less. A damaged one counts as absent.
    pub(crate) async fn read_written_once<R: Record>(&self, KeyOf(key, _): KeyOf<R>) -> Result<Option<R>> {
        let Some(item) = self.store.get_written_once(&key).await? else { return Ok(None) };
        unless_damaged(decode(&item), &key)
    }

    pub(crate) async fn versioned<R: Record>(&self, KeyOf(key, _): KeyOf<R>) -> Result<Versioned<R>> {
        let item = self.get(&key).await?;
        let value = item.as_ref().map(decode).transpose()?;
        Ok(Versioned { value, revision: item.map(|item| item.revision), key })
    }

    /// A damaged record counts as absent, and a write replaces it.
    pub(crate) async fn versioned_unless_damaged<R: Record>(
        &self,
        KeyOf(key, _): KeyOf<R>,
    ) -> Result<Versioned<R>> {
        let Some(item) = self.get(&key).await? else {
            return Ok(Versioned { value: None, revision: None, key });
        };
        Ok(Versioned { value: unless_damaged(decode(&item), &key)?, revision: Some(item.revision), key })
    }

    pub(crate) async fn read<R: Record>(&self, key: KeyOf<R>) -> Result<Option<R>> {
        Ok(self.versioned(key).await?.value)
    }

    /// Those that exist and are whole, in the order of their keys.
    pub(crate) async fn read_each<R: Record>(&self, keys: Vec<KeyOf<R>>) -> Result<Vec<R>> {
        let reads = stream::iter(keys).map(|key| self.versioned_unless_damaged(key)).buffered(READS_AT_ONCE);
        Ok(reads.try_collect::<Vec<_>>().await?.into_iter().filter_map(|stored| stored.value).collect())
    }

    /// Skips damaged rows. Fewer than the limit still means that the list has ended.
    pub(crate) async fn rows<R: Record>(&self, mut query: Query) -> Result<Vec<(R, Cursor)>> {
        let mut rows = Vec::new();
        while query.limit > 0 {
            let items = self.query(&query).await?;
            let has_ended = items.len() < query.limit;
            for item in items {
                query = query.after(Some(item.cursor.clone()));
                if let Some(row) = unless_damaged(decode(&item), (&query.list, &item.cursor))? {
                    rows.push((row, item.cursor));
                    query.limit -= 1;
                }
            }
            if has_ended {
                break;
            }
        }
        Ok(rows)
    }

    /// For a log, in which nothing may be skipped.
    pub(crate) async fn list<R: Record>(&self, query: Query) -> Result<Vec<R>> {
        self.query(&query).await?.iter().map(decode).collect()
    }
}
