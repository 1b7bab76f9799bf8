//! The public part of a player, found by their name or by one that looks like it.

use futures::future::try_join_all;
use jiff::Timestamp;
use parlour_domain::{Name, Refusal};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Key, Write};
use crate::records::{KeyOf, Record, Records, Versioned};
use crate::transact::Plan;

pub(crate) const DELETED: Error = Error::Unauthorized("This account has been deleted");

/// The public part of a player. It outlives the account, so that the name stays taken.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Profile {
    pub name: Name,
    pub created_at: Timestamp,
    pub deleted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub program: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ban: Option<Ban>,
    /// Whether all that names the player has had its trace from the start. Formats 1 and 2 had no traces.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub traced: bool,
}

impl Record for Profile {}

impl Profile {
    pub fn key(name: &Name) -> KeyOf<Self> {
        Key::Profile(name.clone()).into()
    }

    pub fn exists(&self) -> bool {
        !self.deleted
    }

    /// For the caller's own profile.
    pub(crate) fn if_allowed_in(profile: Option<&Self>) -> Result<&Self> {
        let profile = profile.filter(|profile| profile.exists()).ok_or(DELETED)?;
        check_not_banned(profile.ban.as_ref())?;
        Ok(profile)
    }
}

impl Records {
    pub(crate) async fn is_program(&self, player: &Name) -> Result<bool> {
        let profile = self.versioned_unless_damaged(Profile::key(player)).await?.value;
        Ok(profile.is_some_and(|profile| profile.program))
    }

    /// Writes the profile again unchanged, so that its plan cannot land together with a deletion or a ban.
    pub(crate) async fn rewrite_own_profile(&self, by: &Name) -> Result<Write> {
        let stored = self.versioned(Profile::key(by)).await?;
        stored.put(Profile::if_allowed_in(stored.value.as_ref())?)
    }

    /// For a plan that stores the caller's name, which must not come back after an erasure.
    pub(crate) async fn hold_own_profile(&self, by: &Name) -> Result<Write> {
        let stored = self.versioned(Profile::key(by)).await?;
        Profile::if_allowed_in(stored.value.as_ref()).map(|_| stored.hold())
    }

    /// As [`rewrite_own_profile`](Self::rewrite_own_profile), for a player whom the plan invites.
    async fn rewrite_invited_profile(&self, player: &Name) -> Result<Write> {
        let stored = self.versioned(Profile::key(player)).await?;
        match stored.value.as_ref().filter(|profile| profile.exists()) {
            None => Err(Error::no_such_player(player)),
            Some(Profile { ban: Some(_), .. }) => {
                Err(Refusal::Forbidden("A player whom this would invite cannot play on this site").into())
            }
            Some(profile) => stored.put(profile),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ban {
    pub since: Timestamp,
    /// The player is told it.
    pub reason: Option<String>,
}

pub(crate) fn check_not_banned(ban: Option<&Ban>) -> Result<()> {
    let Some(ban) = ban else { return Ok(()) };
    Err(Error::Banned(ban.reason.clone().unwrap_or_else(|| "no reason was given".into())))
}

/// The first name that was taken with a skeleton. Only plain ASCII names can share one.
#[derive(Serialize, Deserialize)]
pub(crate) struct Lookalike {
    name: Name,
}

impl Record for Lookalike {}

impl Lookalike {
    fn key(skeleton: String) -> KeyOf<Self> {
        // Hashed, since a skeleton can be longer than a key may be.
        Key::Lookalike(format!("{:x}", Sha256::digest(skeleton))).into()
    }
}

/// What is stored about the names that look like one name.
pub(crate) struct Lookalikes {
    /// The player who has such a name, even if they have deleted their account.
    pub holder: Option<Profile>,
    stored: Vec<Versioned<Lookalike>>,
}

impl Lookalikes {
    /// What [`App::lookalikes`] reads, unless a look-alike has been recorded.
    pub fn keys(name: &Name) -> impl Iterator<Item = Key> {
        let respellings = name.respellings().into_iter().map(|other| Profile::key(&other).untyped());
        Self::recorded_keys(name).chain(respellings)
    }

    /// What [`App::release_of_lookalikes`] reads.
    pub fn recorded_keys(name: &Name) -> impl Iterator<Item = Key> {
        name.skeletons().into_iter().map(|skeleton| Lookalike::key(skeleton).untyped())
    }

    /// These fail if a look-alike has signed up since the read.
    pub fn reserve_for(&self, name: &Name) -> Result<Vec<Write>> {
        let free = self.stored.iter().filter(|stored| stored.value.is_none());
        free.map(|stored| stored.put(&Lookalike { name: name.clone() })).collect()
    }
}

impl App {
    /// The player with this name, or else with one that looks the same.
    pub(crate) async fn profile(&self, name: &Name) -> Result<Profile> {
        self.find_profile(name).await?.filter(Profile::exists).ok_or_else(|| Error::no_such_player(name))
    }

    /// Those of `names` who have not deleted their accounts.
    pub(crate) async fn existing(&self, names: &[Name]) -> Result<Vec<Name>> {
        let profiles = self.store.read_each(names.iter().map(Profile::key).collect()).await?;
        Ok(profiles.into_iter().filter(Profile::exists).map(|profile| profile.name).collect())
    }

    /// For a plan that seats the caller.
    pub(crate) async fn transact_seating<T, F>(&self, by: &Name, plan: impl Fn() -> F) -> Result<T>
    where
        F: Future<Output = Result<Plan<T>>>,
    {
        self.transact(|| async {
            let rewrite = self.store.rewrite_own_profile(by).await?;
            let mut plan = plan().await?;
            // A game that ends at once may hold the caller's profile in order to count. A transaction can name an
            // item only once, and the rewrite guards the profile as well.
            plan.writes.retain(|write| !matches!(&write.key, Key::Profile(held) if held == by));
            Ok(if plan.writes.is_empty() { plan } else { plan.and([rewrite]) })
        })
        .await
    }

    /// For a plan that invites these players, each named once.
    pub(crate) async fn while_they_exist<T>(&self, invited: &[Name], mut plan: Plan<T>) -> Result<Plan<T>> {
        for player in invited {
            plan.writes.push(self.store.rewrite_invited_profile(player).await?);
        }
        Ok(plan)
    }

    /// Finds a deleted player too. An exact spelling comes first, since two of the oldest accounts may look alike.
    pub(crate) async fn find_profile(&self, name: &Name) -> Result<Option<Profile>> {
        match self.store.read(Profile::key(name)).await? {
            Some(profile) => Ok(Some(profile)),
            None => Ok(self.lookalikes(name).await?.holder),
        }
    }

    /// The name as its holder spells it, or as it was given if nobody has it.
    pub(crate) async fn spelling_of(&self, name: &Name) -> Result<Name> {
        Ok(self.find_profile(name).await?.map_or_else(|| name.clone(), |profile| profile.name))
    }

    pub(crate) async fn lookalikes(&self, name: &Name) -> Result<Lookalikes> {
        let stored = self.recorded_lookalikes(name).await?;
        let recorded = stored.iter().filter_map(|stored| Some(&stored.value.as_ref()?.name));
        // The oldest accounts have no recorded skeletons, so they are looked for under their likely spellings.
        let respellings = name.respellings();
        let candidates = recorded.filter(|other| other.looks_like(name)).chain(&respellings);
        let holder = self.store.read_each(candidates.map(Profile::key).collect()).await?.into_iter().next();
        Ok(Lookalikes { holder, stored })
    }

    /// Deletes what [`Lookalikes::reserve_for`] wrote.
    pub(crate) async fn release_of_lookalikes(&self, name: &Name) -> Result<Vec<Write>> {
        let mut stored = self.recorded_lookalikes(name).await?;
        stored.retain(|stored| stored.value.as_ref().is_some_and(|it| it.name == *name));
        Ok(stored.iter().map(Versioned::delete).collect())
    }

    async fn recorded_lookalikes(&self, name: &Name) -> Result<Vec<Versioned<Lookalike>>> {
        try_join_all(Lookalikes::recorded_keys(name).map(|key| self.store.versioned(key.into()))).await
    }
}
