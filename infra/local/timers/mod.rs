//! Stands in for the `worker` function and its queue. The alarms are in the store, so a restart loses none.

mod agenda;

use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures::stream::FuturesUnordered;
use futures::{FutureExt, StreamExt};
use parlour_app::ports::Job;
use parlour_app::{App, HEARTBEAT};
use tokio::time::sleep;
use tokio_util::sync::CancellationToken;

pub use agenda::Agenda;

/// The clock is read this often while an alarm is set. It can jump, so sleeping until the alarm would not do.
const TICK: Duration = Duration::from_millis(100);
const MOST_JOBS_AT_ONCE: usize = 32;

pub struct Timers {
    app: Arc<App>,
    agenda: Arc<Agenda>,
}

impl Timers {
    /// Takes over the stored alarms, and gives their games the time for which no server ran.
    pub async fn restore(app: &Arc<App>, agenda: Arc<Agenda>) -> parlour_app::Result<Self> {
        let alarms = app.alarms().await?;
        app.give_time_back(&alarms).await?;
        for alarm in alarms {
            agenda.look_by(alarm.job, alarm.due);
        }
        Ok(Self { app: Arc::clone(app), agenda })
    }

    /// Once `stopping` is cancelled, it finishes the jobs that are under way and returns.
    pub async fn run(self, stopping: CancellationToken) {
        tokio::join!(self.run_jobs(&stopping), stopping.run_until_cancelled(self.keep_beating()));
    }

    async fn run_jobs(&self, stopping: &CancellationToken) {
        let mut running = FuturesUnordered::new();
        while !stopping.is_cancelled() {
            for job in self.agenda.start_due(self.app.clock.now(), MOST_JOBS_AT_ONCE - running.len()) {
                running.push(self.run_job(job));
            }
            tokio::select! {
                Some(()) = running.next() => {}
                () = self.next_tick() => {}
                () = stopping.cancelled() => {}
            }
        }
        while running.next().await.is_some() {}
    }

    async fn next_tick(&self) {
        self.agenda.until_it_has(|_| true).await;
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

    async fn keep_beating(&self) {
        loop {
            self.agenda.until_it_has(is_clock).await;
            let since = self.app.clock.now();
            while self.agenda.has(is_clock) {
                sleep(TICK).await;
                if self.app.clock.now().duration_since(since).abs() >= HEARTBEAT {
                    if let Err(error) = self.app.beat().await {
                        tracing::error!(error = ?error, "The heartbeat was not stored");
                    }
                    break;
                }
            }
        }
    }
}

fn is_clock(job: &Job) -> bool {
    matches!(job, Job::Clock(_))
}
