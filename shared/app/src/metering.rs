//! Charging a public site's callers for the processor's time.

use std::time::Duration;

use jiff::Timestamp;
use parlour_domain::Name;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use crate::app::App;
use crate::error::{Error, Result};
use crate::quotas::{Quota, caller_as_owner};
use crate::threads::Subject;
use crate::transact::Plan;
use crate::work::{self, Meter};

/// What an analysis is taken to cost until it has ended, so that many cannot begin at once on the last of a quota.
const DEPOSIT_MILLIS: u32 = 2_000;
/// The least that is charged for a bot's search.
const LEAST_CHARGE_MILLIS: u32 = 500;

impl App {
    /// The name under which a caller's work waits its turn. `None` on a site that is not public.
    pub(crate) fn caller(&self, by: Option<&Name>) -> Option<String> {
        self.is_public().then(|| caller_as_owner(by, self.origin.address))
    }

    /// Runs the bots' search in a game, and charges it to the player who asked for it, if one did.
    pub(crate) async fn search_for<T: Send + 'static>(
        &self,
        by: Option<&Name>,
        subject: Subject,
        search: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T> {
        let Some(caller) = by.and_then(|by| self.caller(Some(by))) else {
            return work::bots(subject, false, None, search).await;
        };
        let (app, quota) = (self.clone(), Quota::analysis(by, None));
        self.check_quota(&quota).await?;
        let (stopwatch, mut time) = unbounded_channel();
        // A task of its own, so that a caller who hangs up is charged too.
        let charged =
            tokio::spawn(
                async move { app.charge_by_lot(&quota, time.recv().await.unwrap_or_default()).await },
            );
        let found = work::bots(subject, false, Some(Meter { caller, times: stopwatch }), search).await;
        charged.await.map_err(Error::internal)??;
        found
    }

    /// A short search is charged seldom and in full, which comes to the same, so that most moves stay one write.
    async fn charge_by_lot(&self, quota: &Quota, spent: Duration) -> Result<()> {
        let millis = whole_millis(spent);
        if rand::random_range(0..LEAST_CHARGE_MILLIS) >= millis {
            return Ok(());
        }
        let charge = millis.max(LEAST_CHARGE_MILLIS);
        self.transact(|| async { Ok(Plan::new((), [self.count_against(quota, charge).await?])) }).await
    }

    /// Runs `analysis` if the caller has time left, and charges them the time that it computed. Waiting, for the store
    /// or for other callers' analyses, is free. A caller with no token is charged by address.
    pub(crate) async fn metered<T>(
        &self,
        by: Option<&Name>,
        analysis: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        let Some(caller) = self.caller(by) else { return analysis.await };
        let (quota, began) = (Quota::analysis(by, self.origin.address), self.clock.now());
        self.take_deposit(&quota, began).await?;

        let (stopwatch, times) = unbounded_channel();
        // A task of its own, so that a caller who hangs up is charged too.
        let settled = tokio::spawn(self.clone().settle(quota, began, times));
        let outcome = work::metering(Meter { caller, times: stopwatch }, analysis).await;
        settled.await.map_err(Error::internal)?;
        outcome
    }

    async fn take_deposit(&self, quota: &Quota, now: Timestamp) -> Result<()> {
        let plan = || async {
            let write = self.edit_usage(quota, now, |usage| usage.spend(quota, now, DEPOSIT_MILLIS)).await?;
            Ok(Plan::new((), [write]))
        };
        self.transact(plan).await
    }

    /// Waits until the request and all of its analyses have ended, and puts their time in the deposit's place.
    async fn settle(self, quota: Quota, began: Timestamp, mut times: UnboundedReceiver<Duration>) {
        let mut spent = Duration::ZERO;
        while let Some(time) = times.recv().await {
            spent += time;
        }
        if let Err(error) = self.replace_deposit(&quota, began, whole_millis(spent)).await {
            tracing::warn!(error = ?error, "An analysis's time was not recorded, so its deposit stands");
        }
    }

    async fn replace_deposit(&self, quota: &Quota, began: Timestamp, millis: u32) -> Result<()> {
        let plan = || async {
            let now = self.clock.now();
            let write = self.edit_usage(quota, now, |usage| {
                usage.refund(quota, began, DEPOSIT_MILLIS);
                usage.add(quota, now, millis);
                Ok(())
            });
            Ok(Plan::new((), [write.await?]))
        };
        self.transact(plan).await
    }
}

fn whole_millis(time: Duration) -> u32 {
    u32::try_from(time.as_micros().div_ceil(1_000)).unwrap_or(u32::MAX)
}
