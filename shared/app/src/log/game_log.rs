//! Appending to a game's log, and all that is written with a new version.

use std::sync::Arc;
use std::time::Instant;

use parlour_domain::tournament::{GameResult, Score, TournamentId};
use parlour_domain::{Command, Draft, Entry, FeedTag, Game, GameId, Name, Nonce, Progress, Seat, Seed};
use rand::rngs::SysRng;

use super::dice::RequestDice;
use super::lists::{corrected_rows, row_changes};
use super::versions::version_key;
use crate::alarms;
use crate::app::App;
use crate::error::{Error, Result};
use crate::outages::{Absence, time_lost};
use crate::ports::{Guard, Job, Key, Space, Write};
use crate::records::{KeyOf, Record};
use crate::standings::{count_game, count_race};
use crate::transact::Plan;
use crate::work::chance;

/// The logs of one API's games, for one request: however often it is planned afresh, it gets the same dice.
pub(crate) struct GameLog<'a> {
    space: Space,
    app: &'a App,
    dice: RequestDice<'a>,
    nonce: Nonce,
    feed: Option<FeedTag>,
}

impl App {
    pub(crate) fn game_log(&self, space: Space) -> GameLog<'_> {
        let dice = RequestDice::new(&*self.dice);
        GameLog { space, app: self, dice, nonce: Nonce::NONE, feed: None }
    }
}

pub(crate) fn new_game_id() -> GameId {
    GameId::random(&mut rand::rng())
}

impl<'a> GameLog<'a> {
    /// The nonce goes into each version that the caller makes, and into none that the server makes by itself.
    pub fn with_nonce(self, nonce: Nonce) -> Self {
        Self { nonce, ..self }
    }

    /// Names the caller's feed that need not be told of the version that they make.
    pub fn with_feed(self, feed: Option<FeedTag>) -> Self {
        Self { feed, ..self }
    }

    /// The version to build on. A clock that has lost time to an outage first gets it back, in a version of its own.
    pub async fn newest(&self, id: &GameId) -> Result<Entry> {
        self.newest_after(id, None).await
    }

    /// As [`newest`](Self::newest), for a server that is starting.
    pub async fn newest_after(&self, id: &GameId, absence: Option<Absence>) -> Result<Entry> {
        let plan = || async {
            let newest = self.app.store.newest(self.space, id).await?;
            match self.app.time_owed(&newest.game, absence).await? {
                Some(lost) => self.apply_automatically(&newest.game, &Command::GiveTimeBack { lost }).await,
                None => Ok(Plan::only(newest)),
            }
        };
        self.app.transact(plan).await
    }

    /// What this process remembers as the newest version, unless its clock is owed time.
    pub fn recalled(&self, id: &GameId) -> Option<Arc<Entry>> {
        let (recalled, now) = (self.app.store.recent().recall(id)?, self.app.clock.now());
        time_lost(&recalled.game, self.app.store.failures().outages(now), now).is_none().then_some(recalled)
    }

    pub async fn create(&self, mut draft: Draft) -> Result<Plan<Entry>> {
        if draft.needs_seed() {
            draft.set_seed(Seed::random(&mut SysRng).map_err(|cause| Error::internal(cause.to_string()))?);
        }
        draft.set_nonce(self.nonce.clone());
        self.append(None, draft).await
    }

    /// A command that has been carried out before writes nothing.
    pub async fn apply(
        &self,
        newest: &Entry,
        by: &Name,
        seat: Option<Seat>,
        command: &Command,
    ) -> Result<Plan<Entry>> {
        match newest.game.apply(by, seat, command, self.app.clock.now(), chance())? {
            Some(mut draft) => {
                draft.set_nonce(self.nonce.clone());
                self.look_back(&newest.game.id, &mut draft).await?;
                self.append(Some(&newest.game), draft).await
            }
            None => Ok(Plan::only(newest.clone())),
        }
    }

    /// For what the server does by itself, in no player's name.
    pub async fn apply_automatically(&self, game: &Game, command: &Command) -> Result<Plan<Entry>> {
        self.append(Some(game), game.apply_automatically(command, self.app.clock.now(), chance())?).await
    }

    /// The writes that change an ended game's points. They hold the version that they copy, which an erasure may be
    /// rewriting.
    pub async fn correct(&self, ended: &Game, score: Score) -> Result<Vec<Write>> {
        let stored = self.app.store.versioned(version_key(self.space, &ended.id, ended.version)).await?;
        let Entry { game, .. } = stored.value.as_ref().ok_or_else(Error::no_such_game)?;
        let mut writes = vec![stored.hold()];
        writes.extend(self.apply_automatically(game, &Command::Correct(score)).await?.writes);
        writes.extend(corrected_rows(&self.app.store, game, score).await?);
        Ok(writes)
    }

    /// Takes a player out, as the server's own act. If they are out already, it writes nothing.
    pub async fn expel(&self, newest: Entry, player: &Name, named: &Name) -> Result<Plan<Entry>> {
        match newest.game.expel(player, named, self.app.clock.now(), chance())? {
            Some(draft) => self.append(Some(&newest.game), draft).await,
            None => Ok(Plan::only(newest)),
        }
    }

    /// An ordinary move is one write. Lists and standings change with it, so a game counts exactly once.
    pub async fn append(&self, before: Option<&Game>, draft: Draft) -> Result<Plan<Entry>> {
        let draft = self.mark_programs(before, draft).await?;
        // Boxed, because its future is large, and would otherwise be part of every plan that changes a game.
        let mut entry = Entry { feed: self.feed.clone(), ..Box::pin(self.play_out(draft)).await? };
        let conduct = self.app.judge_conduct(before, &mut entry).await?;
        let game = &entry.game;
        let key = version_key(self.space, &game.id, game.version);
        let new_version = (self.space == Space::V1).then(|| Arc::new(entry.clone()));
        let mut writes = vec![Write { new_version, ..key.put(Guard::New, &entry)? }];
        writes.extend(conduct);
        writes.extend(row_changes(self.space, before, game)?);
        writes.extend(alarms::clock_change(before, game, self.app.can_be_down && self.space == Space::V1)?);

        if let Some(outcome) = game.outcome()
            && before.is_none_or(Game::is_active)
        {
            writes.extend(match self.space {
                Space::V1 => count_game(&self.app.store, game, &outcome.outcomes()).await?,
                Space::Classic => count_race(&self.app.store, game, &outcome.places).await?,
            });
        }
        writes.extend(report_result(before, game)?);
        Ok(Plan::new(entry, writes))
    }

    /// Only a takeback needs earlier versions, so nothing else reads any.
    async fn look_back(&self, id: &GameId, draft: &mut Draft) -> Result<()> {
        while let Some(version) = draft.version_needed() {
            let earlier = self.app.store.version(self.space, id, version).await?;
            let earlier = earlier.ok_or_else(|| Error::internal(format!("version {version} is missing")))?;
            draft.look_back(&earlier)?;
        }
        Ok(())
    }

    /// Only a version that seats or invites somebody reads anything here.
    async fn mark_programs(&self, before: Option<&Game>, mut draft: Draft) -> Result<Draft> {
        if self.space == Space::V1 {
            for player in draft.newcomers(before) {
                if self.app.store.is_program(&player).await? {
                    draft.mark_as_program(player);
                }
            }
        }
        Ok(draft)
    }

    async fn play_out(&self, mut draft: Draft) -> Result<Entry> {
        let mut dice = self.dice.start_over(draft.derived_dice());
        let began = Instant::now();
        loop {
            while draft.waits_for_a_bot() {
                draft = self.app.play_some_bots(draft, began).await?;
            }
            if let Progress::NeedsDice(count) = draft.advance()? {
                draft.roll(&dice.roll(count).await?)?;
            } else if !draft.take_forced_step()? {
                break;
            }
        }
        let faults = draft.bot_faults().to_vec();
        let entry = draft.into_entry();
        for fault in faults {
            tracing::error!(kind = entry.game.kind().name(), fault = ?fault, "A bot misbehaved");
        }
        Ok(entry)
    }
}

impl Record for GameResult {}

pub(crate) fn result_key(id: &TournamentId, result: &GameResult) -> KeyOf<GameResult> {
    Key::TournamentResult(id.clone(), result.game.clone()).into()
}

/// A game that ends leaves its result for the tournament to collect. So last moves never compete for an item,
/// and one query tells it what has ended. These are the writes for the version that ends the game, and none for
/// any other.
fn report_result(before: Option<&Game>, after: &Game) -> Result<Vec<Write>> {
    if let Some(id) = &after.terms.tournament
        && before.is_none_or(Game::is_active)
        && let Some(result) = GameResult::of(after)
    {
        let alarm = alarms::set(Job::Report(id.clone(), after.id.clone()), after.updated_at)?;
        return Ok(vec![result_key(id, &result).put(Guard::None, &result)?, alarm]);
    }
    Ok(Vec::new())
}
