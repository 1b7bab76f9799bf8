//! Creating a tournament, what its entrants and organiser ask of it, and taking a banned or erased player out of it.

use std::sync::Arc;

use jiff::Timestamp;
use parlour_domain::tournament::{Announcement, GameResult, Tournament, TournamentId, WhichPairing};
use parlour_domain::{Command, Entry, Name};
use serde::{Deserialize, Serialize};

use super::stored::{save_tournament, tournament_key};
use crate::app::App;
use crate::error::{Error, Result};
use crate::games::create::{CreationKey, KEY_LIFE};
use crate::idempotency::Idempotency;
use crate::ports::Space;
use crate::records::{Record, unless_damaged};
use crate::transact::Plan;
use crate::work::chance;

/// The tournament that an idempotency key gave.
#[derive(Serialize, Deserialize)]
pub(crate) struct TournamentCreation {
    tournament: TournamentId,
    expires: Timestamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    body: Option<String>,
}

impl Record for TournamentCreation {
    fn expires(&self) -> Option<Timestamp> {
        Some(self.expires)
    }
}

impl App {
    pub async fn create_tournament(
        &self,
        by: &Name,
        announcement: &Announcement,
        idempotency: Option<Idempotency>,
    ) -> Result<Tournament> {
        match CreationKey::new(by, "tournament#", idempotency.as_ref())? {
            Some(key) => self.transact(|| self.plan_tournament_once(by, announcement, &key)).await,
            None => self.transact(|| self.plan_tournament(by, announcement)).await,
        }
    }

    async fn plan_tournament_once(
        &self,
        by: &Name,
        announcement: &Announcement,
        key: &CreationKey,
    ) -> Result<Plan<Tournament>> {
        let stored = self.store.versioned_unless_damaged(key.stored::<TournamentCreation>()).await?;
        let now = self.clock.now();
        if let Some(earlier) = &stored.value
            && now < earlier.expires
        {
            key.digests.check_repeats(earlier.body.as_ref())?;
            return Ok(Plan::only(self.load_tournament(&earlier.tournament).await?.1));
        }
        let plan = self.plan_tournament(by, announcement).await?;
        let expires = now.checked_add(KEY_LIFE).unwrap_or(Timestamp::MAX);
        let (tournament, body) = (plan.answer.id.clone(), Some(key.digests.body.clone()));
        let remembered = stored.put(&TournamentCreation { tournament, expires, body })?;
        Ok(plan.and([remembered]))
    }

    async fn plan_tournament(&self, by: &Name, announcement: &Announcement) -> Result<Plan<Tournament>> {
        self.settings.check_offered(announcement.games.kind)?;
        let now = self.clock.now();
        let mut tournament =
            announcement.create(TournamentId::random(&mut rand::rng()), by, now, chance())?;
        let spent = self.allow_tournament(&mut tournament).await?;
        let stored = self.store.versioned(tournament_key(&tournament.id)).await?;
        let mut writes = save_tournament(&stored, &tournament, now)?;
        writes.push(self.store.rewrite_own_profile(by).await?);
        Ok(Plan::new(tournament, writes).and(spent))
    }

    pub async fn join_tournament(&self, by: &Name, id: &TournamentId) -> Result<Arc<Tournament>> {
        let plan = || async {
            let plan = self.plan_change(id, &|tournament| Ok(tournament.join(by)?)).await?;
            if plan.writes.is_empty() {
                return Ok(plan);
            }
            Ok(plan.and(self.allow_entry(by, id).await?).and([self.store.rewrite_own_profile(by).await?]))
        };
        self.transact_caught_up(id, plan).await
    }

    pub async fn leave_tournament(&self, by: &Name, id: &TournamentId) -> Result<Arc<Tournament>> {
        self.change_tournament(id, &|tournament| Ok(tournament.leave(by)?)).await
    }

    pub async fn start_tournament(&self, by: &Name, id: &TournamentId) -> Result<Arc<Tournament>> {
        self.change_tournament(id, &|tournament| Ok(tournament.start(by)?)).await
    }

    pub async fn cancel_tournament(&self, by: &Name, id: &TournamentId) -> Result<Arc<Tournament>> {
        self.change_tournament(id, &|tournament| Ok(tournament.cancel(by)?)).await
    }

    /// For an operator.
    pub async fn call_off_tournament(&self, id: &TournamentId) -> Result<Arc<Tournament>> {
        self.change_tournament(id, &|tournament| Ok(tournament.call_off()?)).await
    }

    pub async fn remove_entrant(
        &self,
        by: &Name,
        id: &TournamentId,
        player: &Name,
    ) -> Result<Arc<Tournament>> {
        self.change_tournament(id, &|tournament| {
            tournament.remove(by, player)?;
            if !tournament.knows(player) {
                return Err(Error::NotFound(format!("{player} is not in this tournament")));
            }
            Ok(())
        })
        .await
    }

    /// Ends a running game with these points, or corrects those of any other pairing.
    pub async fn set_result(
        &self,
        by: &Name,
        id: &TournamentId,
        which: &WhichPairing,
        points: &[f64],
    ) -> Result<Arc<Tournament>> {
        self.transact_caught_up(id, || self.plan_result(by, id, which, points)).await
    }

    async fn plan_result(
        &self,
        by: &Name,
        id: &TournamentId,
        which: &WhichPairing,
        points: &[f64],
    ) -> Result<Plan<()>> {
        let (stored, mut tournament) = self.load_tournament(id).await?;
        let (score, game) = tournament.set_by_hand(by, which, points)?.ok_or_else(|| {
            Error::NotFound(match which {
                WhichPairing::OfGame(_) => "That game is not in this tournament".into(),
                WhichPairing::OfPlayer { round, player } => {
                    format!("{player} has no pairing in round {round}")
                }
            })
        })?;
        let saved = Plan::new((), save_tournament(&stored, &tournament, self.clock.now())?);
        let log = self.game_log(Space::V1);
        let Some(id) = game else { return Ok(saved) };
        let Some(Entry { game, .. }) = unless_damaged(log.newest(&id).await, id)? else { return Ok(saved) };
        match GameResult::of(&game) {
            // The score then reaches the tournament as that of any game that ends does.
            None => Ok(Plan::new(
                (),
                log.apply_automatically(&game, &Command::Adjudicate { score }).await?.writes,
            )),
            Some(result) if result.score == score => Ok(saved),
            Some(_) => Ok(saved.and(log.correct(&game, score).await?)),
        }
    }

    /// For a player who is banned, or is deleting their account. What follows is left to the worker.
    pub(crate) async fn change_tournaments_of(&self, player: &Name, change: &Edit<'_>) -> Result<()> {
        for id in self.active_tournaments_of(player).await? {
            self.transact(|| self.plan_change(&id, change)).await?;
        }
        Ok(())
    }

    async fn change_tournament(&self, id: &TournamentId, change: &Edit<'_>) -> Result<Arc<Tournament>> {
        self.transact_caught_up(id, || self.plan_change(id, change)).await
    }

    /// Catches up first, so that the plan is judged by how things really stand, and again afterwards, so that the
    /// reply shows what followed from it.
    async fn transact_caught_up<F>(&self, id: &TournamentId, plan: impl Fn() -> F) -> Result<Arc<Tournament>>
    where
        F: Future<Output = Result<Plan<()>>>,
    {
        let change = async {
            self.caught_up(id).await?;
            self.transact(plan).await?;
            self.caught_up(id).await
        };
        self.in_turn(id, change).await
    }

    async fn plan_change(&self, id: &TournamentId, change: &Edit<'_>) -> Result<Plan<()>> {
        let (stored, mut tournament) = self.load_tournament(id).await?;
        change(&mut tournament)?;
        Ok(Plan::new((), save_tournament(&stored, &tournament, self.clock.now())?))
    }

    /// Withdraws the player and ends their games.
    pub(crate) async fn settle_tournament_without(&self, id: &TournamentId, player: &Name) -> Result<()> {
        self.change_tournament(id, &|tournament| Ok(tournament.go_on_without(player)?)).await.map(drop)
    }

    /// The player's games are ended first, because the tournament finds them by the name that is about to be replaced.
    pub(crate) async fn erase_from_tournament(
        &self,
        id: &TournamentId,
        player: &Name,
        stand_in: &Name,
    ) -> Result<()> {
        self.settle_tournament_without(id, player).await?;
        let erased = self
            .change_tournament(id, &|tournament| {
                tournament.erase(player, stand_in);
                Ok(())
            })
            .await;
        erased.map(drop)
    }
}

pub(crate) type Edit<'a> = dyn Fn(&mut Tournament) -> Result<()> + Send + Sync + 'a;
