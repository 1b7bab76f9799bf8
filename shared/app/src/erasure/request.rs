//! Deleting an account. An erasure also stores a job, which the worker finishes.

use jiff::Timestamp;
use parlour_domain::{Command, GameId, Kind, Name, Refusal};
use serde::{Deserialize, Serialize};

use crate::alarms;
use crate::app::App;
use crate::error::{Error, Result};
use crate::games::read::PlayerGames;
use crate::paging::PageRequest;
use crate::players::contacts::NameList;
use crate::ports::{Cursor, Job, Key, Write};
use crate::profiles::Profile;
use crate::records::{KeyOf, Record, Records, Versioned};
use crate::secrets::{digest, name_digest, random_token};
use crate::standings::PlayerStanding;
use crate::tombstones::{is_erased, tombstones_for};
use crate::transact::Plan;

const GAMES_AT_ONCE: usize = 50;
const TAG_LENGTH: usize = 12;

pub struct Deletion<'a> {
    /// Checked if it is given.
    pub current_password: Option<&'a str>,
    /// Whether the name also goes from past games and tournaments.
    pub erase: bool,
}

/// How far an erasure has come. It is the last item to hold the name, and is deleted when the job is done.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Erasure {
    pub player: Name,
    /// What the stand-ins' tags are made from.
    secret: String,
    pub asked_at: Timestamp,
    /// Where this pass has come to.
    pub after: Option<Cursor>,
    pub needs_another_pass: bool,
}

impl Record for Erasure {}

impl Erasure {
    pub fn key(id: &str) -> KeyOf<Self> {
        Key::Erasure(id.into()).into()
    }

    /// It is the same throughout one game or tournament, and differs between them. Once the secret has gone, nothing
    /// stored shows which games were one player's.
    pub fn stand_in(&self, within: &impl std::fmt::Display) -> Name {
        let tag: String = digest(&format!("{}#{within}", self.secret)).chars().take(TAG_LENGTH).collect();
        Name::stand_in(&tag)
    }
}

impl App {
    /// Whatever seats or invites a player writes their profile again, and so conflicts with this. No game can be left
    /// waiting for a deleted player.
    pub async fn delete_account(&self, by: &Name, request: Deletion<'_>) -> Result<()> {
        if let Some(password) = request.current_password {
            self.confirm_password(by, password).await?;
        }
        let plan = || async {
            let mut plan = self.plan_deletion(by).await?;
            if request.erase {
                plan = plan.and(start_of_erasure(&self.store, by, self.clock.now()).await?);
            }
            Ok(plan)
        };
        self.transact(plan).await
    }

    async fn plan_deletion(&self, by: &Name) -> Result<Plan<()>> {
        let stored = self.store.versioned(Profile::key(by)).await?;
        let profile = Profile::if_allowed_in(stored.value.as_ref())?.clone();
        let invitations = self.invitations_unless_playing(by).await?;
        self.leave_all_tournaments(by).await?;
        for game in invitations {
            match self.act(by, &game, Command::Decline.into()).await {
                // A refusal means that the game has moved on without them.
                Ok(_) | Err(Error::Refused(_)) => {}
                Err(error) => return Err(error),
            }
        }
        Ok(Plan::new((), self.closing_of_account(&stored, profile).await?))
    }

    /// Leaves the player's games and tournaments as they are.
    async fn closing_of_account(&self, stored: &Versioned<Profile>, profile: Profile) -> Result<Vec<Write>> {
        let name = &profile.name;
        let mut writes = self.account_removal(name).await?;
        writes.push(self.touch_ended_sessions(name).await?);
        writes.extend(Kind::all().into_iter().map(|kind| PlayerStanding::key(name, kind).delete()));
        writes.extend([NameList::Friends, NameList::Blocks].map(|list| list.key(name).delete()));
        writes.push(stored.put(&Profile { deleted: true, ban: None, ..profile })?);
        Ok(writes)
    }

    async fn invitations_unless_playing(&self, by: &Name) -> Result<Vec<GameId>> {
        let (mut invitations, mut request) = (Vec::new(), PageRequest { limit: GAMES_AT_ONCE, cursor: None });
        loop {
            let page = self.games_of(by, by, PlayerGames::Active.into(), &request).await?;
            if let Some(game) = page.items.iter().find(|game| game.is_played_by(by)) {
                let way_out = match game.terms.tournament {
                    Some(_) => "leave its tournament",
                    None => "finish, resign or cancel it",
                };
                let reason = format!("You still play in game {}: {way_out} first", game.id);
                return Err(Refusal::WrongStatus(reason).into());
            }
            invitations.extend(page.items.into_iter().filter(|game| game.is_invited(by)).map(|game| game.id));
            request.cursor = page.next_cursor;
            if request.cursor.is_none() {
                return Ok(invitations);
            }
        }
    }

    /// For an operator. The account may have been deleted, and may still be playing. Asking again does no harm, and
    /// wakes a job that has stopped.
    pub async fn erase_player(&self, name: &Name) -> Result<()> {
        self.transact(|| self.plan_erasure(name)).await
    }

    async fn plan_erasure(&self, name: &Name) -> Result<Plan<()>> {
        let (store, now) = (&self.store, self.clock.now());
        let stored = store.versioned(Profile::key(name)).await?;
        let mut plan = Plan::only(());
        match stored.value.clone() {
            Some(profile) => {
                plan = plan.and(start_of_erasure(store, &profile.name, now).await?);
                if profile.exists() {
                    plan = plan.and(self.closing_of_account(&stored, profile).await?);
                }
            }
            None if is_erased(store, name).await? => plan = plan.and([erasure_alarm(name, now)?]),
            None => return Err(Error::no_such_player(name)),
        }
        Ok(plan)
    }
}

fn erasure_alarm(player: &Name, now: Timestamp) -> Result<Write> {
    alarms::set(Job::Erasure(name_digest(player)), now)
}

/// A job that is under way keeps its place and its stand-ins.
async fn start_of_erasure(store: &Records, player: &Name, now: Timestamp) -> Result<Vec<Write>> {
    let mut writes = tombstones_for(player)?;
    writes.push(erasure_alarm(player, now)?);
    let stored = store.versioned_unless_damaged(Erasure::key(&name_digest(player))).await?;
    if stored.value.is_none() {
        let (player, secret) = (player.clone(), random_token());
        writes.push(stored.put(&Erasure {
            player,
            secret,
            asked_at: now,
            after: None,
            needs_another_pass: true,
        })?);
    }
    Ok(writes)
}
