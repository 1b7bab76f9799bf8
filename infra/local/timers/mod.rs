//! Stands in for the `worker` function and its queue. The alarms are in the store, so a restart loses none.

mod agenda;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::future::{OptionFuture, join_all};
use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use parlour_app::ports::Job;
use parlour_app::{App, HEARTBEAT, SLOW_HEARTBEAT, SOON};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

pub use agenda::Agenda;

/// The clock is read this often while an alarm is set. It can jump, so sleeping until the alarm would not do.
const TICK: Duration = Duration::from_millis(100);
/// Which jobs, and how many at once.
type Lane = (fn(&Job) -> bool, usize);
/// Each sort of job has room of its own, so that none waits for another.
const LANES: [Lane; 6] = [
    (is_clock, 32),
    (|job| matches!(job, Job::Tournament(_)), 8),
    (|job| matches!(job, Job::Report(..)), 16),
    (|job| matches!(job, Job::Reminder(_)), 8),
    (|job| matches!(job, Job::Ban(_) | Job::Backfill), 2),
    (|job| matches!(job, Job::Erasure(_)), 2),
];
/// How often a server on a shared store looks for the alarms of servers that have stopped.
const SWEEP_EVERY: Duration = Duration::from_secs(60);

pub struct Timers {
    app: Arc<App>,
    agenda: Arc<Agenda>,
    is_store_shared: bool,
}

impl Timers {
    /// Takes over the stored alarms, and gives their games the time for which no server ran.
    pub async fn restore(
        app: &Arc<App>,
        agenda: Arc<Agenda>,
        is_store_shared: bool,
    ) -> parlour_app::Result<Self> {
        let alarms = app.alarms().await?;
        app.make_up_for_absence(&alarms, is_store_shared).await?;
        for alarm in alarms {
            agenda.look_by(alarm.job, alarm.due);
        }
        Ok(Self { app: Arc::clone(app), agenda, is_store_shared })
    }

    /// Once `stopping` is cancelled, it finishes the jobs that are under way and returns.
    pub async fn run(self, stopping: CancellationToken) {
        let lanes = join_all(LANES.map(|(is_wanted, room)| self.run_jobs(is_wanted, room, &stopping)));
        let upkeep = async {
            tokio::join!(
                self.keep_beating(),
                OptionFuture::from(self.is_store_shared.then(|| self.keep_sweeping()))
            )
        };
        tokio::join!(lanes, stopping.run_until_cancelled(upkeep));
        if self.agenda.has(is_clock)
            && let Err(error) = self.app.beat().await
        {
            tracing::error!(error = ?error, "The last heartbeat was not stored");
        }
    }

    async fn run_jobs(&self, is_wanted: fn(&Job) -> bool, room: usize, stopping: &CancellationToken) {
        let mut running = FuturesUnordered::new();
        while !stopping.is_cancelled() {
            for job in self.agenda.start_due(self.app.clock.now(), is_wanted, room - running.len()) {
                running.push(self.run_job(job));
            }
            tokio::select! {
                Some(()) = running.next() => {}
                () = self.next_tick(is_wanted) => {}
                () = stopping.cancelled() => {}
            }
        }
        while running.next().await.is_some() {}
    }

    async fn next_tick(&self, is_wanted: fn(&Job) -> bool) {
        self.agenda.until_it_has(is_wanted).await;
        sleep(TICK).await;
    }

    /// A panic in another crate's rules fails the job alone, as it would a request.
    async fn run_job(&self, job: Job) {
        let outcome = AssertUnwindSafe(self.app.run_if_due(&job)).catch_unwind().await;
        match outcome {
            Ok(Ok(next)) => return self.agenda.finished(&job, next),
            Ok(Err(error)) => tracing::error!(job = ?job, error = ?error, "A job failed"),
            Err(_) => tracing::error!(job = ?job, "A job panicked"),
        }
        self.agenda.failed(&job, self.app.clock.now());
    }

    async fn keep_sweeping(&self) {
        loop {
            sleep(SWEEP_EVERY).await;
            for alarm in self.app.alarms().await.unwrap_or_default() {
                self.agenda.look_by(alarm.job, alarm.due);
            }
        }
    }

    async fn keep_beating(&self) {
        let mut was_failing = false;
        loop {
            tokio::select! {
                () = self.until_a_clock_needs_a_beat() => {}
                () = self.agenda.write_failed.notified() => {
                    was_failing = true;
                    sleep(HEARTBEAT.unsigned_abs()).await;
                }
            }
            let mut outcome = self.app.beat().await;
            if outcome.is_ok() && was_failing {
                outcome = self.app.make_up_for_failures().await;
            }
            was_failing = outcome.is_err();
            if let Err(error) = outcome {
                tracing::error!(error = ?error, "The heartbeat was not stored");
            }
        }
    }

    async fn until_a_clock_needs_a_beat(&self) {
        loop {
            self.agenda.until_it_has(is_clock).await;
            let since = self.app.clock.now();
            while self.agenda.has(is_clock) {
                sleep(TICK).await;
                let now = self.app.clock.now();
                let silence = now.duration_since(since).abs();
                if silence >= SLOW_HEARTBEAT
                    || (silence >= HEARTBEAT && self.agenda.has_within(is_clock, now, SOON))
                {
                    return;
                }
            }
        }
    }
}

fn is_clock(job: &Job) -> bool {
    matches!(job, Job::Clock(_))
}
