//! The quota on the processor's time, for analyses, reviews and simulations.

use std::net::IpAddr;
use std::time::Duration;

use jiff::Timestamp;
use parlour_domain::Name;
use tokio::sync::mpsc::{UnboundedReceiver, unbounded_channel};

use super::quotas::Quota;
use crate::app::App;
use crate::error::{Error, Result};
use crate::transact::Plan;
use crate::work;

/// What an analysis is taken to cost until it has ended, so that many cannot begin at once on the last of a quota.
const DEPOSIT_MILLIS: u32 = 2_000;

impl App {
    /// Runs `analysis` if the caller has time left, and charges them the time that it computed. Waiting, for the store or
    /// for other callers' analyses, is free. A caller with no token is charged by address.
    pub(crate) async fn metered<T>(
        &self,
        by: Option<&Name>,
        address: Option<IpAddr>,
        analysis: impl Future<Output = Result<T>>,
    ) -> Result<T> {
        if !self.settings.is_public {
            return analysis.await;
        }
        let (quota, began) = (Quota::analysis(by, address), self.clock.now());
        self.take_deposit(&quota, began).await?;

        let (stopwatch, times) = unbounded_channel();
        // A task of its own, so that a caller who hangs up is charged too.
        let settled = tokio::spawn(self.clone().settle(quota, began, times));
        let outcome = work::timing_analyses(stopwatch, analysis).await;
        settled.await.map_err(Error::internal)?;
        outcome
    }
}

impl App {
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
        let millis = u32::try_from(spent.as_micros().div_ceil(1_000)).unwrap_or(u32::MAX);
        if let Err(error) = self.replace_deposit(&quota, began, millis).await {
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
