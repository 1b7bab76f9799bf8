//! Runs the jobs whose alarms are due, and makes up for the time when no server ran.

use std::panic::AssertUnwindSafe;
use std::time::Duration;

use async_trait::async_trait;
use futures::{FutureExt, StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, GameId, Kind, Status};
use serde::{Deserialize, Serialize};

use crate::alarms::{self, Alarm};
use crate::app::App;
use crate::error::{Error, Result};
use crate::outages::{Absence, SLOW_HEARTBEAT, SOON};
use crate::ports::{Cause, Commit, Job, List, Query, Space, StoreError};
use crate::records::{READS_AT_ONCE, Versioned, unless_damaged};
use crate::threads::panicked;
use crate::transact::Plan;

/// An alarm that is this late has lost its message, or its job keeps failing.
const OVERDUE: SignedDuration = SignedDuration::from_secs(30);

/// On AWS no process waits for an alarm, so each write of one sends this message, which a queue holds until it is due.
///
/// It is good only for the revision of the alarm that it was sent for, and handling it always writes the alarm again.
/// So however many copies of a message arrive, one new message follows.
#[derive(Debug, Serialize, Deserialize)]
pub struct WakeUp {
    job: Job,
    revision: String,
}

impl WakeUp {
    pub fn job(&self) -> &Job {
        &self.job
    }
}

#[async_trait]
pub trait DelayQueue: Send + Sync {
    /// The message arrives at least once. It comes early if the queue cannot wait so long.
    async fn send(&self, message: &WakeUp, delay: Duration) -> Result<(), Cause>;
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
        self.ring(&stored, job, due).await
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

    /// Runs the job, and gives the time at which it is next needed. A job whose subject is lost is never needed again.
    async fn ring(&self, stored: &Versioned<Alarm>, job: &Job, due: Timestamp) -> Result<Option<Timestamp>> {
        let mut errands = Vec::new();
        let next = match job {
            Job::Clock(game) => self.claim_if_late(game).await,
            Job::Reminder(game) => self.remind(game, due, &mut errands).await,
            Job::Tournament(tournament) => self.catch_up(tournament).await,
            Job::Report(tournament, _) => {
                let alarm = alarms::set(Job::Tournament(tournament.clone()), self.clock.now())?;
                self.store.commit_unguarded([alarm]).await.map(|()| None)
            }
            Job::Erasure(id) => self.continue_erasure(id).await,
            Job::Ban(id) => self.continue_ban(id).await,
            Job::Backfill => self.continue_backfill().await,
        };
        let next = unless_damaged(next, job)?.flatten();
        match self.move_alarm(stored, job, next).await? {
            // A job may run twice, but only one run moves its alarm.
            Commit::Landed => self.post(errands).await.map(|()| next),
            Commit::Lost => Ok(Some(self.clock.now())),
        }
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
        self.store.commit([write]).await
    }

    /// Gives the time at which to look at the game again.
    async fn claim_if_late(&self, id: &GameId) -> Result<Option<Timestamp>> {
        let log = self.game_log(Space::V1);
        let plan = || async {
            let newest = log.newest(id).await?;
            if newest.game.unreadable().is_some() && newest.game.status() == Status::Playing {
                log.apply_automatically(&newest.game, &Command::Pause).await
            } else if newest.game.is_overdue(self.clock.now()) && newest.game.terms.auto_claim {
                log.apply_automatically(&newest.game, &Command::Claim).await
            } else {
                Ok(Plan::only(newest))
            }
        };
        // Taken before the game is read, since a move may follow the read at once.
        let now = self.clock.now();
        let game = self.transact(plan).await?.game;
        Ok(game.next_timeout(now).filter(|_| !alarms::has_lapsed(&game, now)))
    }

    /// Call it after each write of the job's alarm.
    pub async fn schedule(&self, queue: &dyn DelayQueue, job: Job) -> Result<()> {
        let Some((stored, due)) = self.alarm_of(&job).await? else { return Ok(()) };
        let revision = stored.revision().unwrap_or_default().to_owned();
        let delay = Duration::try_from(due.duration_since(self.clock.now())).unwrap_or(Duration::ZERO);
        queue.send(&WakeUp { job, revision }, delay).await.map_err(Error::Unavailable)
    }

    /// Nothing tells of a message that is lost, so call this now and then.
    pub async fn schedule_overdue(&self, queue: &dyn DelayQueue) -> Result<()> {
        let (mut overdue, now) = (self.alarms().await?, self.clock.now());
        overdue.retain(|alarm| now.duration_since(alarm.due) >= OVERDUE);
        let sends = stream::iter(overdue).map(|Alarm { job, due }| {
            tracing::error!(job = ?job, due = %due, "An alarm is overdue");
            self.schedule(queue, job)
        });
        sends.buffer_unordered(READS_AT_ONCE).try_collect().await
    }

    pub async fn wake(&self, message: &WakeUp) -> Result<()> {
        let job = &message.job;
        let Some((stored, due)) = self.alarm_of(job).await? else { return Ok(()) };
        if stored.revision() != Some(message.revision.as_str()) {
            return Ok(());
        }
        // If another write comes first, that one sends the next message.
        if self.clock.now() < due {
            self.move_alarm(&stored, job, Some(due)).await.map(drop)
        } else {
            self.ring(&stored, job, due).await.map(drop)
        }
    }

    /// Nobody can move while the only server is down, so running clocks get that time back.
    /// A starting server calls this before its first beat, job or request.
    pub async fn make_up_for_absence(&self, alarms: &[Alarm], is_store_shared: bool) -> Result<()> {
        if !alarms.iter().any(|alarm| matches!(alarm.job, Job::Clock(_))) {
            return Ok(());
        }
        let (last_beat, now) = (self.last_beat().await?, self.clock.now());
        let mut owed = Vec::new();
        for alarm in alarms {
            // For slow clocks alone, another server that is running would not have beaten more often.
            let may_be_unheard = is_store_shared && alarm.due.duration_since(now) >= SOON;
            let shortest = if may_be_unheard { 2 * SLOW_HEARTBEAT } else { SignedDuration::ZERO };
            if now.duration_since(last_beat) >= shortest {
                owed.push((alarm, Some(Absence { last_beat, shortest })));
            }
        }
        self.give_time_back(owed).await
    }

    /// Once writes succeed again, the clocks show their time at once.
    pub async fn make_up_for_failures(&self) -> Result<()> {
        self.give_time_back(self.alarms().await?.iter().map(|alarm| (alarm, None)).collect()).await
    }

    async fn give_time_back(&self, owed: Vec<(&Alarm, Option<Absence>)>) -> Result<()> {
        let mut gifts = Vec::new();
        for (alarm, absence) in owed {
            if let Job::Clock(game) = &alarm.job {
                gifts.push((game.clone(), absence));
            }
        }
        let gifts =
            stream::iter(gifts).map(|(game, absence)| self.give_back_unless_unreadable(game, absence));
        gifts.buffer_unordered(READS_AT_ONCE).try_collect::<()>().await
    }

    /// One game that cannot be played does not keep the server from starting.
    async fn give_back_unless_unreadable(&self, id: GameId, absence: Option<Absence>) -> Result<()> {
        let log = self.game_log(Space::V1);
        let given = AssertUnwindSafe(log.newest_after(&id, absence)).catch_unwind().await;
        match given.unwrap_or_else(|panic| Err(panicked(&*panic, Kind::that_panicked()))) {
            Err(error)
                if error.is_lost_or_damaged()
                    || matches!(
                        error,
                        Error::Refused(_) | Error::Internal(_) | Error::Store(StoreError::NewerFormat { .. })
                    ) =>
            {
                tracing::error!(game = %id, error = ?error, "A game's clock did not get its time back");
                Ok(())
            }
            given => given.map(drop),
        }
    }
}
