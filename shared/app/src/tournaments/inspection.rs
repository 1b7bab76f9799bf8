//! Making a tournament's games agree with it: each exists, and none runs on that should have ended.

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::{RunningGame, Tournament, TournamentId};
use parlour_domain::{Entry, Game};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Guard, Key, Space};
use crate::records::{KeyOf, READS_AT_ONCE, Record, unless_damaged};
use crate::transact::Plan;
use crate::work::chance;

/// However little time a player has left, a round's games are not all read more often than this for their clocks. Each
/// clock has an alarm of its own, so this matters only where no worker runs.
const SHORTEST_REST: SignedDuration = SignedDuration::from_secs(10);
/// No game can be created on terms that the rules cannot read, so that is tried again this often.
const UNREADABLE_REST: SignedDuration = SignedDuration::from_mins(10);

/// The last look at all of the running games. If an older one overwrites a newer, they are only looked at again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Inspection {
    games_revision: u32,
    /// Nobody can run out of time before this.
    pub good_until: Option<Timestamp>,
}

impl Record for Inspection {}

impl Inspection {
    pub fn key(id: &TournamentId) -> KeyOf<Self> {
        Key::TournamentInspection(id.clone()).into()
    }

    pub fn still_holds(&self, tournament: &Tournament, now: Timestamp) -> bool {
        self.games_revision >= tournament.games_revision && self.good_until.is_none_or(|until| now < until)
    }
}

impl App {
    pub(super) async fn inspect(&self, tournament: &Tournament) -> Result<()> {
        let now = self.clock.now();
        let visits = stream::iter(tournament.running_games())
            .map(|paired| self.supervise_unless_damaged(tournament, paired));
        let games: Vec<Option<Game>> = visits.buffer_unordered(READS_AT_ONCE).try_collect().await?;

        let rested = now.checked_add(SHORTEST_REST).unwrap_or(now);
        let first_timeout = games.iter().flatten().filter_map(|game| game.next_timeout(now)).min();
        let another_try =
            tournament.terms.options.unreadable().and_then(|_| now.checked_add(UNREADABLE_REST).ok());
        let good_until = another_try.or(first_timeout.map(|at| at.max(rested)));
        let inspection = Inspection { games_revision: tournament.games_revision, good_until };
        self.store.commit_unguarded([Inspection::key(&tournament.id).put(Guard::None, &inspection)?]).await
    }

    /// A damaged game waits for the organiser to set its result, and does not stop the others.
    async fn supervise_unless_damaged(
        &self,
        tournament: &Tournament,
        paired: RunningGame,
    ) -> Result<Option<Game>> {
        let id = paired.id.clone();
        match self.supervise_game(tournament, paired).await {
            Err(Error::Refused(_)) if tournament.terms.options.unreadable().is_some() => Ok(None),
            supervised => unless_damaged(supervised, id),
        }
    }

    /// Even a game that must end at once is created first, so that a slower rival cannot create it later.
    async fn supervise_game(&self, tournament: &Tournament, paired: RunningGame) -> Result<Game> {
        let game = self.transact(|| self.plan_existence(tournament, &paired)).await?.game;
        if tournament.ending_for(&game, self.clock.now()).is_none() {
            return Ok(game);
        }
        Ok(self.transact(|| self.plan_ending(tournament, &paired)).await?.game)
    }

    async fn plan_existence(&self, tournament: &Tournament, paired: &RunningGame) -> Result<Plan<Entry>> {
        let log = self.game_log(Space::V1);
        match log.newest(&paired.id).await {
            Err(Error::NotFound(_)) => {}
            found => return found.map(Plan::only),
        }
        log.create(Game::in_tournament(paired, &tournament.terms, self.clock.now(), chance())?).await
    }

    async fn plan_ending(&self, tournament: &Tournament, paired: &RunningGame) -> Result<Plan<Entry>> {
        let log = self.game_log(Space::V1);
        let newest = log.newest(&paired.id).await?;
        match tournament.ending_for(&newest.game, self.clock.now()) {
            Some(command) => log.apply_automatically(&newest.game, &command).await,
            None => Ok(Plan::only(newest)),
        }
    }
}
