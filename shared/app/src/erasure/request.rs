//! Deleting an account. An erasure also stores a job, which the worker finishes.

use jiff::Timestamp;
use parlour_domain::{Command, Kind, Name, Refusal};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::App;
use crate::error::{Error, Result};
use crate::players::contacts::NameList;
use crate::ports::{Job, Key, Write};
use crate::profiles::Profile;
use crate::records::{KeyOf, Record, Versioned};
use crate::secrets::{digest, name_digest, random_token};
use crate::standings::PlayerStanding;
use crate::tombstones::{is_erased, tombstones_for};
use crate::transact::Plan;
use crate::{alarms, upgrades};

const TAG_LENGTH: usize = 12;

pub struct Deletion<'a> {
    /// Checked if it is given.
    pub current_password: Option<&'a str>,
    /// Whether the name also goes from past games and tournaments.
    pub erase: bool,
}

/// An erasure that is under way. It is the last item to hold the name, and is deleted when the job is done.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Erasure {
    pub player: Name,
    /// What the stand-ins' tags are made from.
    secret: String,
    pub asked_at: Timestamp,
    /// As the profile had it, which the job deletes.
    #[serde(default)]
    pub traced: bool,
}

impl Record for Erasure {
    const UPGRADE: fn(&mut Value) = upgrades::erasure;
}

impl Erasure {
    pub fn key(id: &str) -> KeyOf<Self> {
        Key::Erasure(id.into()).into()
    }

    /// It is the same throughout one game or tournament, and differs between them. Once the secret has gone, nothing
    /// stored shows which games were one player's.
    pub fn stand_in(&self, within: &impl std::fmt::Display) -> Name {
        stand_in_for(&format!("{}#{within}", self.secret))
    }
}

fn stand_in_for(secret: &str) -> Name {
    Name::stand_in(&digest(secret).chars().take(TAG_LENGTH).collect::<String>())
}

impl App {
    /// Whatever seats or invites a player writes their profile again, and so conflicts with this. No game can be left
    /// waiting for a deleted player.
    pub async fn delete_account(&self, by: &Name, request: Deletion<'_>) -> Result<()> {
        if let Some(password) = request.current_password {
            self.confirm_password(by, password).await?;
        }
        let keys =
            vec![Key::Profile(by.clone()), Key::EndedSessions(by.clone()), Key::Erasure(name_digest(by))];
        let app = self.having_read(keys).await?;
        app.transact(|| app.plan_deletion(by, request.erase)).await
    }

    async fn plan_deletion(&self, by: &Name, erase: bool) -> Result<Plan<()>> {
        let stored = self.store.versioned(Profile::key(by)).await?;
        let profile = Profile::if_allowed_in(stored.value.as_ref())?.clone();
        let games = self.active_games_of(by).await?;
        if let Some(game) = games.iter().find(|game| game.is_played_by(by)) {
            let way_out = match game.terms.tournament {
                Some(_) => "leave its tournament",
                None => "finish, resign or cancel it",
            };
            return Err(
                Refusal::WrongStatus(format!("You still play in game {}: {way_out} first", game.id)).into()
            );
        }
        self.change_tournaments_of(by, &|tournament| Ok(tournament.go_on_without(by)?)).await?;
        for game in games.iter().filter(|game| game.is_invited(by)) {
            if erase {
                // The host is told at once, and must not be told the name that is being erased.
                self.expel(by, &stand_in_for(&random_token()), game).await?;
            } else {
                self.turn_down(by, game, Command::Decline).await?;
            }
        }
        let job = if erase { self.start_of_erasure(by, profile.traced).await? } else { Vec::new() };
        Ok(Plan::new((), self.closing_of_account(&stored, profile).await?).and(job))
    }

    /// Leaves the player's games and tournaments as they are.
    async fn closing_of_account(&self, stored: &Versioned<Profile>, profile: Profile) -> Result<Vec<Write>> {
        let name = &profile.name;
        let mut writes = self.account_removal(name).await?;
        writes.push(self.edit_ended_sessions(name, |ended| ended.subscriptions.clear()).await?);
        writes.extend(Kind::all().into_iter().map(|kind| PlayerStanding::key(name, kind).delete()));
        writes.extend([NameList::Friends, NameList::Blocks].map(|list| list.key(name).delete()));
        writes.push(stored.put(&Profile { deleted: true, ban: None, ..profile })?);
        Ok(writes)
    }

    /// For an operator. The account may have been deleted, and may still be playing. Asking again does no harm, and
    /// erases what could not be read the first time.
    pub async fn erase_player(&self, name: &Name) -> Result<()> {
        self.transact(|| self.plan_erasure(name)).await
    }

    async fn plan_erasure(&self, name: &Name) -> Result<Plan<()>> {
        let stored = self.store.versioned(Profile::key(name)).await?;
        let mut plan = Plan::only(());
        match stored.value.clone() {
            Some(profile) => {
                plan = plan.and(self.start_of_erasure(&profile.name, profile.traced).await?);
                if profile.exists() {
                    plan = plan.and(self.closing_of_account(&stored, profile).await?);
                }
            }
            None if is_erased(&self.store, name).await? => {
                plan = plan.and(self.start_of_erasure(name, false).await?)
            }
            None => return Err(Error::no_such_player(name)),
        }
        Ok(plan)
    }

    /// A job that is under way keeps its stand-ins.
    async fn start_of_erasure(&self, player: &Name, traced: bool) -> Result<Vec<Write>> {
        let (id, asked_at) = (name_digest(player), self.clock.now());
        let stored = self.store.versioned_unless_damaged(Erasure::key(&id)).await?;
        let mut writes = tombstones_for(player)?;
        writes.push(alarms::set(Job::Erasure(id), asked_at)?);
        if stored.value.is_none() {
            writes.push(stored.put(&Erasure {
                player: player.clone(),
                secret: random_token(),
                asked_at,
                traced,
            })?);
        }
        Ok(writes)
    }
}
