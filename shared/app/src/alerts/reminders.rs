//! The alarm that tells a player when their time is low. A game has one, for whoever is next to need it.

use jiff::Timestamp;
use parlour_domain::GameId;

use super::wording::about;
use crate::alarms::Alarm;
use crate::app::App;
use crate::error::Result;
use crate::ports::{AlertType, Errand, Job, Space};
use crate::transact::Plan;

impl App {
    /// An alarm that will ring earlier moves itself on, so a run of quick moves writes nothing here. One that is ringing
    /// is written again, since its job may have read the game too early.
    pub(super) async fn plan_reminder(&self, id: &GameId, due: Timestamp) -> Result<Plan<()>> {
        let job = Job::Reminder(id.clone());
        let stored = self.store.versioned_unless_damaged(Alarm::key(job.clone())).await?;
        match stored.value.as_ref().map(|alarm| alarm.due) {
            Some(set) if self.clock.now() < set && set <= due => Ok(Plan::only(())),
            set => Ok(Plan::new((), [stored.put(&Alarm { job, due: set.map_or(due, |set| set.min(due)) })?])),
        }
    }

    /// Adds the reminders that have come due `since` the alarm's time to `errands`, and gives the time of the next.
    pub(crate) async fn remind(
        &self,
        id: &GameId,
        since: Timestamp,
        errands: &mut Vec<Errand>,
    ) -> Result<Option<Timestamp>> {
        let (entry, now) = (self.store.newest(Space::V1, id).await?, self.clock.now());
        let mut later = Vec::new();
        for (player, due) in entry.game.reminders() {
            if due < since || !self.has_subscriptions(player).await? {
                continue;
            } else if due > now {
                later.push(due);
            } else if !self.is_looking(player, &entry).await? {
                let alert =
                    about(&entry.game.shown(), player, AlertType::TimeLow, "Your time is running low");
                errands.push(Errand::Alert(player.clone(), alert));
            }
        }
        Ok(later.into_iter().min())
    }
}
