//! Which games have unread messages for a player, and which they have muted.

use parlour_domain::{GameId, Name};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::ports::{Key, Write};
use crate::profiles::Profile;
use crate::records::{Record, Versioned};
use crate::transact::Plan;

/// Of each of an inbox's lists. The oldest goes.
const MOST_GAMES: usize = 200;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Inbox {
    pub unread: Vec<GameId>,
    pub muted: Vec<GameId>,
}

impl Record for Inbox {}

impl App {
    pub async fn inbox(&self, of: &Name) -> Result<Inbox> {
        Ok(self.stored_inbox(of).await?.value.unwrap_or_default())
    }

    pub async fn mark_as_read(&self, by: &Name, id: &GameId, muted: Option<bool>) -> Result<Inbox> {
        self.table_of(by, id).await?;
        self.transact(|| async {
            let stored = self.stored_inbox(by).await?;
            let old = stored.value.clone().unwrap_or_default();
            let mut inbox = old.clone();
            set_listed(&mut inbox.unread, id, false);
            if let Some(muted) = muted {
                set_listed(&mut inbox.muted, id, muted);
            }
            if inbox == old {
                return Ok(Plan::only(inbox));
            }
            let writes = [stored.put(&inbox)?, self.store.hold_own_profile(by).await?];
            Ok(Plan::new(inbox, writes))
        })
        .await
    }

    async fn stored_inbox(&self, of: &Name) -> Result<Versioned<Inbox>> {
        self.store.versioned_unless_damaged(Key::Inbox(of.clone()).into()).await
    }

    pub(super) async fn marking_as_unread(&self, player: &Name, id: &GameId) -> Result<Vec<Write>> {
        let mut stored = self.stored_inbox(player).await?;
        let mut inbox = stored.value.take().unwrap_or_default();
        if inbox.unread.contains(id) || inbox.muted.contains(id) {
            return Ok(Vec::new());
        }
        // The inbox's key has the name, which must not come back after an erasure.
        let profile = self.store.versioned(Profile::key(player)).await?;
        if !profile.value.as_ref().is_some_and(Profile::exists) {
            return Ok(Vec::new());
        }
        set_listed(&mut inbox.unread, id, true);
        Ok(vec![stored.put(&inbox)?, profile.hold()])
    }
}

fn set_listed(games: &mut Vec<GameId>, id: &GameId, is_listed: bool) {
    games.retain(|other| other != id);
    if is_listed {
        games.insert(0, id.clone());
        games.truncate(MOST_GAMES);
    }
}
