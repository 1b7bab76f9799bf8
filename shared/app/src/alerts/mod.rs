//! Alerts for players who are not looking: who is owed one, and sending it.

mod reminders;
mod wording;

use futures::future::join_all;
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Entry, Name};
use wording::{is_act_of, of_message, of_version};

use crate::app::App;
use crate::error::{Error, Result};
use crate::log::versions::version_key;
use crate::messages::TableMessage;
use crate::players::sessions::Sessions;
use crate::ports::{Alert, Errand, PushAddress, PushError, Space};
use crate::secrets::digest;

/// Somebody who has a feed open, and has acted in the game this recently, is taken to be looking at it.
const ATTENTION: SignedDuration = SignedDuration::from_mins(5);
const MOST_VERSIONS_EXAMINED: usize = 32;
const LONGEST_TOPIC: usize = 32;

impl App {
    /// What [`announce`](Self::announce) does for a new version when no feed is open, at less cost.
    pub async fn raise_alerts(&self, entry: &Entry) {
        let players: Vec<_> = entry.game.seated_or_invited().collect();
        for (index, player) in players.iter().enumerate() {
            if !players[..index].contains(player) {
                self.raise_alert(player, entry, None).await;
            }
        }
    }

    /// For one of the game's players, after a new version, or after a `message` at that version. A failure is only
    /// logged, so that it cannot hold feeds up.
    pub(crate) async fn raise_alert(&self, to: &Name, entry: &Entry, message: Option<&TableMessage>) {
        let has_passed_the_turn = message.is_none() && is_act_of(entry, to) && !entry.game.is_turn_of(to);
        if self.outbox.is_none() || has_passed_the_turn {
            return;
        }
        let raised = async {
            if self.has_subscriptions(to).await? {
                // Boxed, because its future is large, and most moves never come here.
                self.post(Box::pin(self.errands_for(to, entry, message)).await?).await?;
            }
            Ok::<_, Error>(())
        };
        if let Err(error) = raised.await {
            tracing::error!(error = ?error, "An alert was not raised");
        }
    }

    pub(crate) async fn post(&self, errands: Vec<Errand>) -> Result<()> {
        let Some(outbox) = &self.outbox else { return Ok(()) };
        for errand in errands {
            outbox.post(errand).await.map_err(Error::Unavailable)?;
        }
        Ok(())
    }

    async fn errands_for(
        &self,
        to: &Name,
        entry: &Entry,
        message: Option<&TableMessage>,
    ) -> Result<Vec<Errand>> {
        let (game, mut errands) = (&entry.game, Vec::new());
        let alert = match message {
            None => of_version(&entry.shown(), to),
            Some(message) if message.by == *to || self.inbox(to).await?.muted.contains(&game.id) => None,
            Some(message) => Some(of_message(game, message)),
        };
        if let Some(alert) = alert
            && !self.is_looking(to, entry).await?
        {
            errands.push(Errand::Alert(to.clone(), alert));
        }
        for (player, due) in game.reminders() {
            if player == to
                && due > self.clock.now()
                && !self.plan_reminder(&game.id, due).await?.writes.is_empty()
            {
                errands.push(Errand::SetReminder(game.id.clone(), due));
            }
        }
        Ok(errands)
    }

    /// Fails only if the store does.
    pub async fn run_errand(&self, errand: Errand) -> Result<()> {
        match errand {
            Errand::Alert(to, alert) => self.send_alert(&to, &alert).await,
            Errand::SetReminder(id, due) => self.transact(|| self.plan_reminder(&id, due)).await,
        }
    }

    async fn is_looking(&self, player: &Name, entry: &Entry) -> Result<bool> {
        if self.listeners.of(player, 1).await?.is_empty() {
            return Ok(false);
        }
        let (id, now) = (&entry.game.id, self.clock.now());
        let is_recent = |at: Timestamp| now.duration_since(at) < ATTENTION;
        for number in (1..=entry.game.version).rev().take(MOST_VERSIONS_EXAMINED) {
            match self.store.read_written_once(version_key(Space::V1, id, number)).await? {
                Some(earlier) if !is_recent(earlier.game.updated_at) => break,
                Some(earlier) if is_act_of(&earlier, player) => return Ok(true),
                _ => {}
            }
        }
        let latest = self.latest_messages(id).await?;
        Ok(latest.iter().any(|message| message.by == *player && is_recent(message.at)))
    }

    /// The sessions are read afresh, since one may have ended while the alert waited.
    async fn send_alert(&self, to: &Name, alert: &Alert) -> Result<()> {
        let Some(web_push) = &self.web_push else { return Ok(()) };
        let (sessions, payload) =
            (Sessions::of(&self.store, to).await?, serde_json::to_vec(alert).map_err(Error::internal)?);
        // A push service reads the topic, and a game's id would let it watch.
        let topic: String = digest(&alert.url).chars().take(LONGEST_TOPIC).collect();
        let mut addresses = sessions.addresses(self.clock.now());
        addresses.retain(|address| self.settings.is_push_service(&address.endpoint));
        let outcomes =
            join_all(addresses.iter().map(|address| web_push.send(address, &topic, &payload))).await;
        for (PushAddress { endpoint, .. }, outcome) in addresses.into_iter().zip(outcomes) {
            match outcome {
                Ok(()) => {}
                Err(PushError::Gone) => {
                    self.drop_subscriptions(to, |it| it.address.endpoint == *endpoint).await?
                }
                Err(PushError::Failed(cause)) => {
                    tracing::warn!(service = endpoint.host_str(), error = ?cause, "An alert was not delivered");
                }
            }
        }
        Ok(())
    }
}
