//! Typed reads and writes over the store.

use futures::{StreamExt, TryStreamExt, stream};
use jiff::Timestamp;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::ports::{Change, Guard, Item, Key, Mark, Query, Revision, Scores, Store, StoreError, Write};
use crate::{Error, Result};

pub(crate) const READS_AT_ONCE: usize = 16;

/// Something stored, through its serde derive. A new field needs a default.
pub(crate) trait Record: Serialize + DeserializeOwned {
    fn expires(&self) -> Option<Timestamp> {
        None
    }

    fn scores(&self) -> Option<Scores> {
        None
    }
}

/// What was read at a key. Its writes succeed only if nobody has written there since.
pub(crate) struct Slot<R> {
    pub value: Option<R>,
    key: Key,
    revision: Option<Revision>,
}

impl<R: Record> Slot<R> {
    pub fn put(&self, value: &R) -> Result<Write> {
        Write::put(self.key.clone(), self.guard(), value)
    }

    pub fn delete(&self) -> Write {
        Write { key: self.key.clone(), guard: self.guard(), change: Change::Delete }
    }

    pub fn hold(&self) -> Write {
        Write { key: self.key.clone(), guard: self.guard(), change: Change::Nothing }
    }

    fn guard(&self) -> Guard {
        self.revision.clone().map_or(Guard::New, Guard::Unchanged)
    }
}

impl Write {
    pub(crate) fn put(key: Key, guard: Guard, value: &impl Record) -> Result<Self> {
        let json = serde_json::to_vec(value).map_err(Error::internal)?;
        Ok(Self {
            key,
            guard,
            change: Change::Put { json, expires: value.expires(), scores: value.scores() },
        })
    }

    pub(crate) fn delete(key: Key) -> Self {
        Self { key, guard: Guard::None, change: Change::Delete }
    }
}

impl dyn Store {
    pub(crate) async fn slot<R: Record>(&self, key: Key) -> Result<Slot<R>> {
        let item = self.get(&key).await?;
        Ok(Slot {
            value: item.as_ref().map(decode).transpose()?,
            revision: item.map(|item| item.revision),
            key,
        })
    }

    pub(crate) async fn read<R: Record>(&self, key: Key) -> Result<Option<R>> {
        Ok(self.slot(key).await?.value)
    }

    /// Those that exist, in the order of their keys.
    pub(crate) async fn read_each<R: Record>(&self, keys: Vec<Key>) -> Result<Vec<R>> {
        let reads = stream::iter(keys).map(|key| self.read(key)).buffered(READS_AT_ONCE);
        Ok(reads.try_collect::<Vec<Option<R>>>().await?.into_iter().flatten().collect())
    }

    pub(crate) async fn rows<R: Record>(&self, query: Query) -> Result<Vec<(R, Mark)>> {
        self.query(&query).await?.into_iter().map(|item| Ok((decode(&item)?, item.mark))).collect()
    }

    pub(crate) async fn list<R: Record>(&self, query: Query) -> Result<Vec<R>> {
        self.query(&query).await?.iter().map(decode).collect()
    }
}

fn decode<R: Record>(item: &Item) -> Result<R> {
    serde_json::from_slice(&item.json).map_err(|cause| StoreError::Corrupt(cause.into()).into())
}
