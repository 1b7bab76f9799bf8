//! Work that is owed at some time, with nobody waiting for it. The worker does it.

use std::time::{Duration, Instant};

use jiff::Timestamp;
use parlour_domain::Game;
use serde::{Deserialize, Serialize};

use crate::error::Result;
use crate::ports::{Guard, Job, Key, Write};
use crate::records::{KeyOf, Record};

/// A job has one at most.
#[derive(Debug, Serialize, Deserialize)]
pub struct Alarm {
    pub job: Job,
    pub due: Timestamp,
}

impl Record for Alarm {}

impl Alarm {
    pub(crate) fn key(job: Job) -> KeyOf<Self> {
        Key::Alarm(job).into()
    }
}

/// Replaces the job's alarm. It belongs in the same plan as the change that calls for the job.
pub(crate) fn set(job: Job, due: Timestamp) -> Result<Write> {
    Alarm::key(job.clone()).put(Guard::None, &Alarm { job, due })
}

/// Sets a game's alarm when its clock starts, and removes it when the clock stops. A move leaves it alone.
///
/// Without automatic claims, the alarm only marks a running clock for a server that `can_be_down`. It goes once the
/// deadline has passed, so a late move sets it again.
pub(crate) fn clock_change(before: Option<&Game>, after: &Game, can_be_down: bool) -> Result<Option<Write>> {
    let now = after.updated_at;
    let has_alarm = |game: &Game| {
        game.deadline().is_some() && (game.terms.auto_claim || can_be_down && !has_lapsed(game, now))
    };
    if before.is_some_and(has_alarm) == has_alarm(after) {
        return Ok(None);
    }
    let job = Job::Clock(after.id.clone());
    match after.next_timeout(now).filter(|_| has_alarm(after)) {
        Some(due) => set(job, due).map(Some),
        None => Ok(Some(Alarm::key(job).delete())),
    }
}

/// Whether a clock waits for a player's claim, and so has no time left to lose.
pub(crate) fn has_lapsed(game: &Game, now: Timestamp) -> bool {
    !game.terms.auto_claim && game.is_overdue(now)
}

/// A long job does a part, and leaves the rest to its next run. A worker has 30 s.
pub(crate) struct TimeForARun(Instant);

impl TimeForARun {
    pub const LENGTH: Duration = Duration::from_secs(5);

    pub fn start() -> Self {
        Self(Instant::now())
    }

    pub fn is_up(&self) -> bool {
        self.0.elapsed() >= Self::LENGTH
    }
}
