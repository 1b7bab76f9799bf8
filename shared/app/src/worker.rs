//! Runs the jobs whose alarms are due, and makes up for the time when no server ran.

use std::time::Duration;

use async_trait::async_trait;
use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, GameId};
use serde::{Deserialize, Serialize};

use crate::alarms::Alarm;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Cause, Commit, Guard, Job, Key, List, Query, Space, StoreError};
use crate::records::{KeyOf, READS_AT_ONCE, Record, Versioned, unless_damaged};
use crate::transact::Plan;

/// How often a server calls [`App::beat`] while any game's clock has an alarm.
pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(1);
/// Twice the heartbeat. After a shorter silence, another server on the same store may well be running.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_secs(2);

/// On AWS no process waits for an alarm, so each write of one sends this message, which a queue holds until it is due.
///
/// It is good only for the revision of the alarm that it was sent for, and handling it always writes the alarm again.
/// So however many copies of a message arrive, one new message follows.
#[derive(Debug, Serialize, Deserialize)]
pub struct WakeUp {
    job: Job,
    revision: String,
}

#[async_trait]
pub trait DelayQueue: Send + Sync {
    /// The message arrives at least once. It comes early if the queue cannot wait so long.
    async fn send(&self, message: &WakeUp, delay: Duration) -> Result<(), Cause>;
}

/// When a server was last known to be running.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    at: Timestamp,
}

impl Record for Heartbeat {}

impl Heartbeat {
    fn key() -> KeyOf<Self> {
        Key::Heartbeat.into()
    }
}

impl App {
    /// Every alarm that is set.
    pub async fn alarms(&self) -> Result<Vec<Alarm>> {
        let rows = self.store.rows::<Alarm>(Query::first(usize::MAX, List::Alarms)).await?;
        Ok(rows.into_iter().map(|(alarm, _)| alarm).collect())
    }

    /// For a caller with timers of its own. Gives the time at which to call again, if the job still has an alarm.
    pub async fn run_if_due(&self, job: &Job) -> Result<Option<Timestamp>> {
        let Some((stored, due)) = self.alarm_of(job).await? else { return Ok(None) };
        if self.clock.now() < due {
            return Ok(Some(due));
        }
        let next = self.run_job(job).await?;
        match self.move_alarm(&stored, job, next).await? {
            Commit::Landed => Ok(next),
            Commit::Lost => Ok(Some(self.clock.now())),
        }
    }

    /// The job's alarm and its time, if it is set. A damaged one is due now, so that it gets replaced.
    async fn alarm_of(&self, job: &Job) -> Result<Option<(Versioned<Alarm>, Timestamp)>> {
        let stored = self.store.versioned_unless_damaged(Alarm::key(job.clone())).await?;
        if stored.revision().is_none() {
            return Ok(None);
        }
        let due = stored.value.as_ref().map_or_else(|| self.clock.now(), |alarm| alarm.due);
        Ok(Some((stored, due)))
    }

    /// Gives the time at which the job is next needed. A job whose subject is lost is never needed again.
    async fn run_job(&self, job: &Job) -> Result<Option<Timestamp>> {
        let next = match job {
            Job::Clock(game) => self.claim_if_late(game).await,
            Job::Tournament(tournament) => self.catch_up(tournament).await,
            Job::Erasure(id) => self.continue_erasure(id).await,
        };
        Ok(unless_damaged(next, job)?.flatten())
    }

    /// The alarm was read before the job ran. An alarm that has been set since then is left as it is, because the
    /// job may have missed the change that set it.
    async fn move_alarm(
        &self,
        stored: &Versioned<Alarm>,
        job: &Job,
        next: Option<Timestamp>,
    ) -> Result<Commit> {
        let write = match next {
            Some(due) => stored.put(&Alarm { job: job.clone(), due })?,
            None => stored.delete(),
        };
        self.store.commit(&[write]).await
    }

    /// Gives the time at which to look at the game again.
    async fn claim_if_late(&self, id: &GameId) -> Result<Option<Timestamp>> {
        let log = self.game_log(Space::V1);
        let plan = || async {
            let newest = log.newest(id).await?;
            if newest.game.is_overdue(self.clock.now()) && newest.game.terms.auto_claim {
                log.apply_automatically(&newest.game, &Command::Claim).await
            } else {
                Ok(Plan::only(newest))
            }
        };
        // Taken before the game is read, since a move may follow the read at once.
        let now = self.clock.now();
        Ok(self.transact(plan).await?.game.next_timeout(now))
    }

    /// Call it after each write of the job's alarm.
    pub async fn schedule(&self, queue: &dyn DelayQueue, job: Job) -> Result<()> {
        let Some((stored, due)) = self.alarm_of(&job).await? else { return Ok(()) };
        let revision = stored.revision().unwrap_or_default().to_owned();
        let delay = Duration::try_from(due.duration_since(self.clock.now())).unwrap_or(Duration::ZERO);
        queue.send(&WakeUp { job, revision }, delay).await.map_err(Error::Unavailable)
    }

    pub async fn wake(&self, message: &WakeUp) -> Result<()> {
        let job = &message.job;
        let Some((stored, due)) = self.alarm_of(job).await? else { return Ok(()) };
        if stored.revision() != Some(message.revision.as_str()) {
            return Ok(());
        }
        let next = if self.clock.now() < due { Some(due) } else { self.run_job(job).await? };
        // If another write came first, that one sends the next message.
        self.move_alarm(&stored, job, next).await?;
        Ok(())
    }

    pub async fn beat(&self) -> Result<()> {
        let write = Heartbeat::key().put(Guard::None, &Heartbeat { at: self.clock.now() })?;
        self.store.commit(&[write]).await?;
        Ok(())
    }

    /// Nobody can move while the only server is down, so clocks that claim by themselves get that time back.
    /// A starting server calls this before its first beat, job or request.
    pub async fn give_time_back(&self, alarms: &[Alarm]) -> Result<()> {
        let mut games = Vec::new();
        for alarm in alarms {
            if let Job::Clock(game) = &alarm.job {
                games.push(game.clone());
            }
        }
        if games.is_empty() {
            return Ok(());
        }
        let heartbeat = self.store.versioned_unless_damaged(Heartbeat::key()).await?.value;
        let last_beat = heartbeat.map_or(Timestamp::MIN, |heartbeat| heartbeat.at);
        let gifts = stream::iter(games).map(|game| self.give_back_unless_unreadable(game, last_beat));
        gifts.buffer_unordered(READS_AT_ONCE).try_collect::<()>().await
    }

    /// One game that cannot be played does not keep the server from starting.
    async fn give_back_unless_unreadable(&self, id: GameId, last_beat: Timestamp) -> Result<()> {
        match self.give_back(&id, last_beat).await {
            Err(error)
                if error.is_lost_or_damaged()
                    || matches!(error, Error::Refused(_) | Error::Store(StoreError::NewerFormat { .. })) =>
            {
                tracing::error!(game = %id, error = ?error, "A game's clock did not get its time back");
                Ok(())
            }
            given => given,
        }
    }

    /// A game's newest version also shows that a server was running. The version that gives the time back is such
    /// a one, so no time is given twice, whether this server is killed halfway or another starts beside it.
    async fn give_back(&self, id: &GameId, last_beat: Timestamp) -> Result<()> {
        let log = self.game_log(Space::V1);
        let plan = || async {
            let newest = log.newest(id).await?;
            let now = self.clock.now();
            let lost = now.duration_since(last_beat.max(newest.game.updated_at));
            if lost < SHORTEST_OUTAGE || newest.game.next_timeout(now).is_none() {
                return Ok(Plan::only(newest));
            }
            log.apply_automatically(&newest.game, &Command::GiveTimeBack { lost }).await
        };
        self.transact(plan).await?;
        Ok(())
    }
}
