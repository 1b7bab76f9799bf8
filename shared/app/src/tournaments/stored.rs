//! A tournament is one item, so that one guard decides every race. Its head, its rows in lists and its alarm change
//! with it.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::{Tournament, TournamentId};
use serde::{Deserialize, Serialize};

use crate::alarms;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Guard, Job, Key, TournamentList, Trace, Write};
use crate::records::{KeyOf, Record, Versioned};
use crate::transact::Plan;

const BETWEEN_BULLETINS: SignedDuration = SignedDuration::from_secs(1);

impl Record for Tournament {}

pub(crate) fn tournament_key(id: &TournamentId) -> KeyOf<Tournament> {
    Key::Tournament(id.clone()).into()
}

/// A row only names its tournament, so that a new round need not rewrite one for every entrant.
#[derive(Serialize, Deserialize)]
pub(crate) struct TournamentRow {
    pub tournament: TournamentId,
}

impl Record for TournamentRow {}

/// A small item that tells whether a copy of the large one is still good.
#[derive(Serialize, Deserialize)]
pub(crate) struct Head {
    /// Random, and new with each change.
    stamp: u64,
}

impl Record for Head {}

/// The latest change that the followers have been told of. Writing it is what tells them.
#[derive(Serialize, Deserialize)]
pub(crate) struct Bulletin {
    stamp: u64,
    at: Timestamp,
}

impl Record for Bulletin {}

fn head_key(id: &TournamentId) -> KeyOf<Head> {
    Key::TournamentHead(id.clone()).into()
}

fn bulletin_key(id: &TournamentId) -> KeyOf<Bulletin> {
    Key::TournamentBulletin(id.clone()).into()
}

pub(crate) struct Stamped {
    pub tournament: Arc<Tournament>,
    /// `None` for one that has not changed since format 2, and so has no head.
    stamp: Option<u64>,
}

impl App {
    /// It reads the whole item only if that has changed since this process last did.
    pub(crate) async fn stamped_tournament(&self, id: &TournamentId) -> Result<Stamped> {
        let stamp = self.store.versioned_unless_damaged(head_key(id)).await?.value.map(|head| head.stamp);
        let known = self.store.tournaments().of(id);
        let mut copy = known.copy.lock().await;
        if let Some((_, tournament)) = copy.as_ref().filter(|(read_at, _)| Some(*read_at) == stamp) {
            return Ok(Stamped { tournament: Arc::clone(tournament), stamp });
        }
        let tournament =
            Arc::new(self.store.read(tournament_key(id)).await?.ok_or_else(Error::no_such_tournament)?);
        *copy = stamp.map(|stamp| (stamp, Arc::clone(&tournament)));
        Ok(Stamped { tournament, stamp })
    }

    /// Tells them of a change, once a second at most. Gives the time at which to try again, if it is too soon.
    pub(super) async fn tell_followers(
        &self,
        Stamped { tournament, stamp }: &Stamped,
    ) -> Result<Option<Timestamp>> {
        let Some(stamp) = *stamp else { return Ok(None) };
        let plan = || async {
            let last = self.store.versioned_unless_damaged(bulletin_key(&tournament.id)).await?;
            let now = self.clock.now();
            Ok(match &last.value {
                Some(told) if told.stamp == stamp => Plan::only(None),
                Some(told) if now.duration_since(told.at).abs() < BETWEEN_BULLETINS => {
                    Plan::only(told.at.checked_add(BETWEEN_BULLETINS).ok())
                }
                _ => Plan::new(None, [last.put(&Bulletin { stamp, at: now })?]),
            })
        };
        self.transact(plan).await
    }

    /// What is stored, and a copy of it to change.
    pub(crate) async fn load_tournament(
        &self,
        id: &TournamentId,
    ) -> Result<(Versioned<Tournament>, Tournament)> {
        let stored = self.store.versioned(tournament_key(id)).await?;
        let tournament = stored.value.clone().ok_or_else(Error::no_such_tournament)?;
        Ok((stored, tournament))
    }
}

/// No writes if nothing has changed.
pub(crate) fn save_tournament(
    stored: &Versioned<Tournament>,
    after: &Tournament,
    now: Timestamp,
) -> Result<Vec<Write>> {
    let before = stored.value.as_ref();
    if before == Some(after) {
        return Ok(Vec::new());
    }
    let stamp = rand::random();
    let mut writes = vec![stored.put(after)?, head_key(&after.id).put(Guard::None, &Head { stamp })?];
    writes.extend(tournament_rows(before, after)?);
    let barred_before = before.map(Tournament::barred).unwrap_or_default();
    for player in after.barred().iter().skip(barred_before.len()) {
        writes.push(Trace::Tournament(after.id.clone()).put(player)?);
    }
    // Whoever changes a tournament also sees to its games and its followers. The alarm is there in case they die first,
    // or it is too soon for a bulletin.
    let due = if before.is_some() { Some(now) } else { after.starts_at };
    if before.is_none() {
        writes.push(bulletin_key(&after.id).put(Guard::None, &Bulletin { stamp, at: now })?);
    }
    if let Some(due) = due {
        writes.push(alarms::set(Job::Tournament(after.id.clone()), due)?);
    }
    Ok(writes)
}

fn tournament_rows(before: Option<&Tournament>, after: &Tournament) -> Result<Vec<Write>> {
    let (old, new) = (before.map(lists).unwrap_or_default(), lists(after));
    if old == new {
        return Ok(Vec::new());
    }
    let key = |list: &TournamentList| -> KeyOf<TournamentRow> {
        Key::TournamentRow(list.clone(), after.created_at, after.id.clone()).into()
    };
    let row = TournamentRow { tournament: after.id.clone() };
    let removals = old.iter().filter(|list| !new.contains(list)).map(|list| Ok(key(list).delete()));
    let additions =
        new.iter().filter(|list| !old.contains(list)).map(|list| key(list).put(Guard::None, &row));
    removals.chain(additions).collect()
}

fn lists(tournament: &Tournament) -> Vec<TournamentList> {
    let accounts = tournament.followers().into_iter().filter(|follower| !follower.is_stand_in());
    let mut lists: Vec<_> = accounts.cloned().map(TournamentList::Of).collect();
    if tournament.public {
        lists.extend([TournamentList::Public(None), TournamentList::Public(Some(tournament.status))]);
    }
    lists
}
