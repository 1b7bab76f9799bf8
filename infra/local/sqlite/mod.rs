//! The store of one server, straight on SQLite.
//!
//! SQLite shows a transaction to readers only once it is on the disk, so nothing that is read here can be lost.

mod checkpoint;
mod read;
mod row;
mod write;

use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;

use anyhow::Result;
use async_trait::async_trait;
use jiff::Timestamp;
use parlour_app::ports::{Commit, Cursor, Item, Key, Query, ScanPage, Store, StoreError, Write};
pub(crate) use row::Row;
use rusqlite::{Connection, OpenFlags};
use tokio::task::coop::consume_budget;

/// The version of the schema, which a database holds as its `user_version`.
pub(crate) const LAYOUT: u32 = 1;

/// `erasures` has a row while the file's unused space may hold what has been erased. The view is for releases that had
/// no such store: they read `_config` first, and fail with its words.
const SCHEMA: &str = "
    CREATE TABLE items (
        key TEXT NOT NULL UNIQUE, by_wins TEXT, by_rating TEXT, expires INTEGER,
        format INTEGER NOT NULL, revision TEXT NOT NULL, json BLOB NOT NULL
    ) STRICT;
    CREATE INDEX items_by_wins ON items (by_wins) WHERE by_wins IS NOT NULL;
    CREATE INDEX items_by_rating ON items (by_rating) WHERE by_rating IS NOT NULL;
    CREATE INDEX items_by_expiry ON items (expires) WHERE expires IS NOT NULL;
    CREATE TABLE erasures (pending INTEGER PRIMARY KEY) STRICT;
    CREATE VIEW _config AS SELECT * FROM this_folder_needs_a_newer_parlour;";

/// The automatic checkpoint is for items so large that the log grows long in few commits. A process that was
/// killed may have left a transaction that it had not synced, and a checkpoint syncs it.
const WRITER_SETTINGS: &str = "
    PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON;
    PRAGMA wal_autocheckpoint = 10000; PRAGMA journal_size_limit = 50000000; PRAGMA cache_size = -4000;
    PRAGMA wal_checkpoint;";

/// Each takes two descriptors.
const MOST_READERS: usize = 8;

pub struct SqliteStore {
    writer: Arc<Link>,
    checkpointer: Arc<Link>,
    readers: Vec<Link>,
    commits: mpsc::Sender<write::Pending>,
}

/// A connection, until the store is closed.
struct Link(Mutex<Option<Connection>>);

impl Link {
    fn to(connection: Connection) -> Self {
        Self(Mutex::new(Some(connection)))
    }

    fn lock(&self) -> MutexGuard<'_, Option<Connection>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

pub(crate) fn create_schema(database: &Connection) -> rusqlite::Result<()> {
    database.execute_batch(&format!("BEGIN; {SCHEMA} PRAGMA user_version = {LAYOUT}; COMMIT;"))
}

impl SqliteStore {
    /// For tests. It holds what it is given until it is dropped.
    pub fn in_memory() -> Result<Self> {
        let database = Connection::open_in_memory()?;
        create_schema(&database)?;
        Self::on(database, None, Vec::new())
    }

    /// The file must have the schema.
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let (writer, checkpointer) = (Connection::open(file)?, Connection::open(file)?);
        writer.execute_batch(WRITER_SETTINGS)?;
        checkpointer.execute_batch(WRITER_SETTINGS)?;
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let flags = OpenFlags::SQLITE_OPEN_READ_ONLY | OpenFlags::SQLITE_OPEN_NO_MUTEX;
        let readers =
            (0..cores.min(MOST_READERS)).map(|_| Connection::open_with_flags(file, flags).map(Link::to));
        Self::on(writer, Some(checkpointer), readers.collect::<Result<_, _>>()?)
    }

    fn on(writer: Connection, checkpointer: Option<Connection>, readers: Vec<Link>) -> Result<Self> {
        let (writer, checkpointer) = (Arc::new(Link::to(writer)), Arc::new(Link(Mutex::new(checkpointer))));
        let ((commits, queue), (checkpoints, calls)) = (mpsc::channel(), mpsc::sync_channel(1));
        let link = Arc::clone(&writer);
        thread::Builder::new()
            .name("store".into())
            .spawn(move || write::commit_in_batches(&link, &queue, &checkpoints))?;
        let (own, link) = (Arc::clone(&checkpointer), Arc::clone(&writer));
        thread::Builder::new()
            .name("checkpoints".into())
            .spawn(move || checkpoint::keep_checkpointing(&own, &link, &calls))?;
        Ok(Self { writer, checkpointer, readers, commits })
    }

    /// On the caller's thread: a read takes microseconds, and handing it to another thread would take longer.
    async fn read<T>(&self, read: impl FnOnce(&Connection) -> rusqlite::Result<T>) -> Result<T, StoreError> {
        consume_budget().await;
        let idle = self.readers.iter().find_map(|reader| reader.0.try_lock().ok());
        let link = idle.unwrap_or_else(|| self.readers.first().unwrap_or(&self.writer).lock());
        read(link.as_ref().ok_or_else(closed)?).map_err(|cause| StoreError::Unavailable(cause.into()))
    }

    /// Deletes some of what has expired, and says whether there may be more. It blocks.
    pub fn delete_some_expired(&self, now: Timestamp) -> Result<bool> {
        Ok(write::delete_some_expired(self.writer.lock().as_ref().ok_or_else(closed)?, now)?)
    }

    /// Leaves everything in the one file, and nothing there that has been erased. It blocks.
    pub(crate) fn close(&self) -> Result<()> {
        for link in self.readers.iter().chain([&*self.checkpointer]) {
            link.lock().take();
        }
        let writer = self.writer.lock().take().ok_or_else(closed)?;
        if writer.prepare("SELECT 1 FROM erasures")?.exists([])? {
            // `secure_delete` misses the copies that SQLite leaves behind when it moves rows between pages.
            writer.execute_batch("VACUUM; DELETE FROM erasures")?;
        }
        Ok(())
    }
}

fn closed() -> StoreError {
    StoreError::Unavailable("the store is closed".into())
}

#[async_trait]
impl Store for SqliteStore {
    async fn get(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.read(|database| read::item(database, key)).await
    }

    async fn get_written_once(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.get(key).await
    }

    async fn get_many(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError> {
        self.read(|database| keys.iter().map(|key| read::item(database, key)).collect()).await
    }

    async fn query(&self, query: &Query) -> Result<Vec<Item>, StoreError> {
        self.read(|database| read::items(database, query)).await
    }

    async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>, StoreError> {
        self.read(|database| read::keys(database, query)).await
    }

    async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage, StoreError> {
        self.read(|database| read::scan(database, after, limit)).await
    }

    async fn commit(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        let (pending, outcome) = write::Pending::of(writes);
        self.commits.send(pending).map_err(|_| closed())?;
        outcome.await.map_err(|_| closed())?
    }
}
