//! Bringing a tournament up to date. Any request or worker may do this at any time, even several at once, and may die
//! at any step. A reader leaves it to the worker, unless that is late.

use std::sync::Arc;
use std::time::{Duration, Instant};

use jiff::Timestamp;
use parlour_domain::Name;
use parlour_domain::tournament::{GameResult, Status, Tournament, TournamentId};

use super::inspection::Inspection;
use super::stored::{Stamped, save_tournament};
use crate::app::App;
use crate::error::{Error, Result};
use crate::log::game_log::{new_game_id, result_key};
use crate::ports::{List, Query, RankBy};
use crate::standings::PlayerStanding;
use crate::transact::{Plan, backoff};
use crate::work;

/// Well within the 100 items that a transaction holds.
const RESULTS_AT_ONCE: usize = 64;
/// How long a reader waits for the worker to pair a round, make its games or look at their clocks.
const PATIENCE: Duration = Duration::from_secs(2);

/// All that tells whether a tournament has work to be done.
struct Glance {
    inspection: Option<Inspection>,
    waiting_results: Vec<GameResult>,
    stored: Stamped,
}

impl Glance {
    /// As it will be once the waiting results have been collected.
    fn current(&self) -> Arc<Tournament> {
        let mut tournament = Arc::clone(&self.stored.tournament);
        for result in &self.waiting_results {
            Arc::make_mut(&mut tournament).record(result);
        }
        tournament
    }

    fn calls_for_inspection(&self, tournament: &Tournament, now: Timestamp) -> bool {
        tournament.has_running_games()
            && !self.inspection.as_ref().is_some_and(|last| last.still_holds(tournament, now))
    }

    fn clocks_due(&self) -> Option<Timestamp> {
        self.inspection.as_ref()?.good_until.filter(|_| self.stored.tournament.has_running_games())
    }
}

impl App {
    /// With every result so far, and with every game that it names. That costs three small reads.
    pub async fn tournament(&self, id: &TournamentId) -> Result<Arc<Tournament>> {
        let (began, mut waits) = (Instant::now(), 0);
        while began.elapsed() < PATIENCE {
            let (glance, now) = (self.glance(id).await?, self.clock.now());
            let current = glance.current();
            if !current.is_due(now) && !glance.calls_for_inspection(&current, now) {
                return Ok(current);
            }
            tokio::time::sleep(backoff(waits)).await;
            waits += 1;
        }
        self.in_turn(id, self.caught_up(id)).await
    }

    /// The worker's job. Gives the time at which it is next needed.
    pub(crate) async fn catch_up(&self, id: &TournamentId) -> Result<Option<Timestamp>> {
        match self.in_turn(id, self.do_what_is_due(id)).await {
            Err(Error::NotFound(_)) => Ok(None),
            done => done.map(|(_, next)| next),
        }
    }

    pub(super) async fn caught_up(&self, id: &TournamentId) -> Result<Arc<Tournament>> {
        Ok(self.do_what_is_due(id).await?.0.current())
    }

    /// Runs `work` once this process has no other under way on the tournament.
    pub(super) async fn in_turn<T>(&self, id: &TournamentId, work: impl Future<Output = T>) -> T {
        let known = self.store.tournaments().of(id);
        let _turn = known.turn.lock().await;
        work.await
    }

    async fn do_what_is_due(&self, id: &TournamentId) -> Result<(Glance, Option<Timestamp>)> {
        // Results that come after a collection have their own alarms, and chasing them could take for ever.
        let mut has_collected = false;
        loop {
            let (glance, now) = (self.glance(id).await?, self.clock.now());
            let tournament = &glance.stored.tournament;
            if glance.current().is_due(now) || !(has_collected || glance.waiting_results.is_empty()) {
                has_collected = self.transact(|| self.plan_progress(id)).await?;
            } else if glance.calls_for_inspection(tournament, now) {
                self.inspect(tournament).await?;
                has_collected = false;
            } else {
                let start = tournament.starts_at.filter(|_| tournament.status == Status::Waiting);
                let next = [
                    start.or(tournament.next_round_at()),
                    glance.clocks_due(),
                    self.tell_followers(&glance.stored).await?,
                ];
                return Ok((glance, next.into_iter().flatten().min()));
            }
        }
    }

    /// News passes from the games to the waiting results, and from there to the tournament. They are read in that same
    /// order, so news that somebody else moves along meanwhile is seen twice rather than not at all.
    async fn glance(&self, id: &TournamentId) -> Result<Glance> {
        let inspection = self.store.versioned_unless_damaged(Inspection::key(id)).await?.value;
        let waiting_results = self.waiting_results(id, usize::MAX).await?;
        Ok(Glance { inspection, waiting_results, stored: self.stamped_tournament(id).await? })
    }

    /// Collects results, and stores the next round's pairings with their game ids. The games are created afterwards,
    /// since a round does not fit one transaction. The answer says whether that was all of the results.
    async fn plan_progress(&self, id: &TournamentId) -> Result<Plan<bool>> {
        let collected = self.waiting_results(id, RESULTS_AT_ONCE).await?;
        let (stored, mut tournament) = self.load_tournament(id).await?;
        for result in &collected {
            tournament.record(result);
        }
        let now = self.clock.now();
        if tournament.is_due(now) {
            if tournament.needs_seeding() {
                self.seed(&mut tournament).await?;
            }
            tournament = work::compute(None, move || {
                tournament.advance(now, new_game_id);
                tournament
            })
            .await?;
        }

        let mut writes = save_tournament(&stored, &tournament, now)?;
        writes.extend(collected.iter().map(|result| result_key(id, result).delete()));
        Ok(Plan::new(collected.len() < RESULTS_AT_ONCE, writes))
    }

    async fn seed(&self, tournament: &mut Tournament) -> Result<()> {
        let kind = tournament.terms.options.kind();
        let keys = tournament.entrants().iter().map(|it| PlayerStanding::key(&it.name, kind)).collect();
        let standings: Vec<PlayerStanding> = self.store.read_each(keys).await?;
        let rating_of = |name: &Name| standings.iter().find(|it| it.name == *name)?.score(RankBy::Rating);
        tournament.seed(rating_of, &mut work::chance());
        Ok(())
    }

    async fn waiting_results(&self, id: &TournamentId, most: usize) -> Result<Vec<GameResult>> {
        let rows = self.store.rows(Query::first(most, List::TournamentResults(id.clone()))).await?;
        Ok(rows.into_iter().map(|(result, _)| result).collect())
    }
}
