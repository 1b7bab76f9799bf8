//! The store in memory, which counts what is asked of it, and refuses what DynamoDB would.

use std::sync::{Mutex, MutexGuard};

use async_trait::async_trait;
use parlour::SqliteStore;
use parlour_app::ports::{Change, Commit, Cursor, Item, Key, Query, ScanPage, Store, StoreError, Write};

const LARGEST_TRANSACTION: usize = 100;

#[derive(Debug, Default)]
pub struct Work {
    pub calls: usize,
    pub scans: usize,
    pub items_read: usize,
    pub bytes_read: usize,
    /// Put or deleted.
    pub written: Vec<Key>,
}

/// What another process does, and after how many of this one's commits.
type Interruption = (usize, Box<dyn FnOnce() + Send>);

pub struct WatchedStore {
    pub unwatched: SqliteStore,
    work: Mutex<Work>,
    /// Once it is 0, every commit fails.
    pub commits_left: Mutex<usize>,
    interruption: Mutex<Option<Interruption>>,
}

impl WatchedStore {
    pub fn new() -> Self {
        let unwatched = SqliteStore::in_memory().unwrap();
        let commits_left = Mutex::new(usize::MAX);
        Self { unwatched, work: Mutex::default(), commits_left, interruption: Mutex::default() }
    }

    /// Runs all of `rival` after so many of `action`'s commits, when the next has been planned and not yet made.
    /// `false` if there was no next.
    pub fn interrupt(
        &self,
        action: impl FnOnce(),
        commits: usize,
        rival: impl FnOnce() + Send + 'static,
    ) -> bool {
        *self.interruption.lock().unwrap() = Some((commits, Box::new(rival)));
        action();
        self.interruption.lock().unwrap().take().is_none()
    }

    fn let_rival_in(&self) {
        let interruption = self.interruption.lock().unwrap().take();
        match interruption {
            // A thread of its own, since it blocks on the runtime as this one does.
            Some((0, rival)) => std::thread::spawn(rival).join().unwrap(),
            waiting => *self.interruption.lock().unwrap() = waiting.map(|(left, rival)| (left - 1, rival)),
        }
    }

    pub fn take_work(&self) -> Work {
        std::mem::take(&mut self.work.lock().unwrap())
    }

    fn count<'a>(&self, read: impl IntoIterator<Item = &'a Item>) -> MutexGuard<'_, Work> {
        let mut work = self.work.lock().unwrap();
        work.calls += 1;
        for item in read {
            work.items_read += 1;
            work.bytes_read += item.json.len();
        }
        work
    }
}

#[async_trait]
impl Store for WatchedStore {
    async fn get(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.unwatched.get(key).await.inspect(|item| drop(self.count(item)))
    }

    async fn get_written_once(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.get(key).await
    }

    async fn get_many(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError> {
        self.unwatched.get_many(keys).await.inspect(|items| drop(self.count(items.iter().flatten())))
    }

    async fn query(&self, query: &Query) -> Result<Vec<Item>, StoreError> {
        self.unwatched.query(query).await.inspect(|items| drop(self.count(items)))
    }

    async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>, StoreError> {
        self.unwatched.keys(query).await.inspect(|keys| self.count([]).items_read += keys.len())
    }

    async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage, StoreError> {
        self.count([]).scans += 1;
        self.unwatched.scan(after, limit).await
    }

    async fn commit(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        assert!((1..=LARGEST_TRANSACTION).contains(&writes.len()));
        for (index, write) in writes.iter().enumerate() {
            assert!(writes[..index].iter().all(|other| other.key != write.key), "{:?} twice", write.key);
        }
        self.let_rival_in();
        {
            let mut left = self.commits_left.lock().unwrap();
            *left = left.checked_sub(1).ok_or_else(|| StoreError::Unavailable("the store is down".into()))?;
        }
        let changes = writes.iter().filter(|write| !matches!(write.change, Change::Nothing));
        self.count([]).written.extend(changes.map(|write| write.key.clone()));
        self.unwatched.commit(writes).await
    }
}
