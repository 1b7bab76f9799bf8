use std::collections::HashMap;
use std::time::{Duration, Instant};

use jiff::{SignedDuration, Timestamp};
use parlour_app::ports::Job;
use tokio::sync::{Notify, watch};

const FIRST_RETRY: Duration = Duration::from_millis(250);
const LONGEST_RETRY: Duration = Duration::from_secs(30);

/// When to look at each job's alarm. The stored alarm has the last word, so a time here may be early but never late.
#[derive(Default)]
pub struct Agenda {
    timers: watch::Sender<HashMap<Job, Timer>>,
    /// Starts the heartbeat, which finds when writes succeed again.
    pub write_failed: Notify,
}

#[derive(Default)]
struct Timer {
    /// `None` while the job runs, unless its alarm has been written meanwhile.
    due: Option<Timestamp>,
    is_running: bool,
    failures: u32,
    /// In real time, since a store recovers whatever the server's clock says.
    retry_at: Option<Instant>,
}

impl Timer {
    fn look_by(&mut self, time: Timestamp) {
        self.due = Some(self.due.map_or(time, |due| due.min(time)));
    }

    fn may_start(&self, now: Timestamp) -> bool {
        !self.is_running
            && self.due.is_some_and(|due| due <= now)
            && self.retry_at.is_none_or(|retry_at| retry_at <= Instant::now())
    }
}

impl Agenda {
    pub fn look_by(&self, job: Job, time: Timestamp) {
        self.timers.send_modify(|timers| timers.entry(job).or_default().look_by(time));
    }

    pub fn contains(&self, job: &Job) -> bool {
        self.timers.borrow().contains_key(job)
    }

    pub fn has(&self, is_wanted: fn(&Job) -> bool) -> bool {
        self.timers.borrow().keys().any(is_wanted)
    }

    pub fn has_within(&self, is_wanted: fn(&Job) -> bool, now: Timestamp, time: SignedDuration) -> bool {
        let is_near = |timer: &Timer| timer.due.is_some_and(|due| due.duration_since(now) < time);
        self.timers.borrow().iter().any(|(job, timer)| is_wanted(job) && is_near(timer))
    }

    pub async fn until_it_has(&self, is_wanted: fn(&Job) -> bool) {
        let mut changes = self.timers.subscribe();
        while !self.has(is_wanted) && changes.changed().await.is_ok() {}
    }

    /// Each job that it gives must be reported as [`finished`](Self::finished) or [`failed`](Self::failed).
    pub fn start_due(&self, now: Timestamp, is_wanted: fn(&Job) -> bool, most: usize) -> Vec<Job> {
        let mut jobs = Vec::new();
        self.timers.send_if_modified(|timers| {
            for (job, timer) in
                timers.iter_mut().filter(|(job, timer)| is_wanted(job) && timer.may_start(now)).take(most)
            {
                (timer.due, timer.is_running) = (None, true);
                jobs.push(job.clone());
            }
            !jobs.is_empty()
        });
        jobs
    }

    pub fn finished(&self, job: &Job, next: Option<Timestamp>) {
        self.timers.send_modify(|timers| {
            let written_meanwhile = timers.remove(job).and_then(|timer| timer.due);
            if let Some(due) = written_meanwhile.into_iter().chain(next).min() {
                timers.entry(job.clone()).or_default().look_by(due);
            }
        });
    }

    pub fn failed(&self, job: &Job, now: Timestamp) {
        self.timers.send_modify(|timers| {
            let timer = timers.entry(job.clone()).or_default();
            let wait = FIRST_RETRY.saturating_mul(2_u32.saturating_pow(timer.failures)).min(LONGEST_RETRY);
            timer.look_by(now);
            timer.is_running = false;
            timer.failures = timer.failures.saturating_add(1);
            timer.retry_at = Some(Instant::now() + wait);
        });
    }
}
