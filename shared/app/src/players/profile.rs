use jiff::Timestamp;
use parlour_domain::{Kind, Name, Standing};
use serde::{Deserialize, Serialize};

use super::sessions::Account;
use crate::games::PlayerStanding;
use crate::ports::{Key, List, Query};
use crate::records::Record;
use crate::transact::Plan;
use crate::{App, Error, Result};

pub(super) const DELETED: Error = Error::Unauthorized("This account has been deleted");

/// The public part of a player. It outlives the account, so that the name stays taken.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Profile {
    pub name: Name,
    pub created_at: Timestamp,
    pub deleted: bool,
}

impl Record for Profile {}

impl Profile {
    pub fn exists(&self) -> bool {
        !self.deleted
    }
}

pub struct Player {
    pub name: Name,
    pub created_at: Timestamp,
    pub standings: Vec<(Kind, Standing)>,
}

impl App {
    pub async fn player(&self, name: &Name) -> Result<Player> {
        let Profile { name, created_at, .. } = self.profile(name).await?;
        let query = Query::first(Kind::ALL.len(), List::Standings(name.clone()));
        let standings = self.store.list::<PlayerStanding>(query).await?;
        Ok(Player {
            name,
            created_at,
            standings: standings.into_iter().map(|it| (it.kind, it.standing)).collect(),
        })
    }

    /// The caller, and whether they have a password.
    pub async fn me(&self, by: &Name) -> Result<(Player, bool)> {
        let account: Account = self.store.read(Key::Account(by.clone())).await?.ok_or(DELETED)?;
        Ok((self.player(by).await?, account.password_hash.is_some()))
    }

    pub(crate) async fn profile(&self, name: &Name) -> Result<Profile> {
        self.existing_profile(name).await?.ok_or_else(|| Error::no_such_player(name))
    }

    /// An access token outlives its account by up to an hour.
    pub(crate) async fn require_account(&self, by: &Name) -> Result<()> {
        self.existing_profile(by).await?.map(drop).ok_or(DELETED)
    }

    /// For a plan that seats the caller. It writes their profile again, so that it and a deletion cannot both land.
    pub(crate) async fn transact_seating<T, F>(&self, by: &Name, plan: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<Plan<T>>>,
    {
        self.transact(|| async {
            let slot = self.store.slot::<Profile>(Key::Profile(by.clone())).await?;
            let touch = slot.put(slot.value.as_ref().filter(|profile| profile.exists()).ok_or(DELETED)?)?;
            let plan = plan().await?;
            Ok(if plan.writes.is_empty() { plan } else { plan.and([touch]) })
        })
        .await
    }

    async fn existing_profile(&self, name: &Name) -> Result<Option<Profile>> {
        Ok(self.store.read(Key::Profile(name.clone())).await?.filter(Profile::exists))
    }
}
