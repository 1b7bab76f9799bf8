//! Reading the versions in a game's log.

use parlour_domain::{Entry, GameId};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::ports::{Key, List, Query, Space, Start};
use crate::records::{KeyOf, Record, Records};
use crate::upgrades;

impl Record for Entry {
    const UPGRADE: fn(&mut Value) = upgrades::entry;
}

pub(crate) fn version_key(space: Space, id: &GameId, version: u32) -> KeyOf<Entry> {
    Key::Version(space, id.clone(), version).into()
}

impl Records {
    pub(crate) async fn newest(&self, space: Space, id: &GameId) -> Result<Entry> {
        let found = self.list(Query::last(1, List::Versions(space, id.clone()))).await;
        let newest = found.and_then(|mut found| found.pop().ok_or_else(Error::no_such_game));
        self.recent().note_newest(id, newest.as_ref().ok());
        newest
    }

    pub(crate) async fn version(&self, space: Space, id: &GameId, version: u32) -> Result<Option<Entry>> {
        self.read(version_key(space, id, version)).await
    }

    /// For a version that a caller names.
    pub(crate) async fn existing_version(&self, space: Space, id: &GameId, version: u32) -> Result<Entry> {
        if let Some(entry) = self.version(space, id, version).await? {
            return Ok(entry);
        }
        let newest = self.newest(space, id).await?.game.version;
        Err(Error::NotFound(format!("The game has versions 1 to {newest}, not {version}")))
    }

    pub(crate) async fn versions_after(
        &self,
        space: Space,
        id: &GameId,
        after: u32,
        limit: usize,
    ) -> Result<Vec<Entry>> {
        let start = Start::AfterKey(Key::Version(space, id.clone(), after));
        self.list(Query { start, ..Query::first(limit, List::Versions(space, id.clone())) }).await
    }
}
