//! Alerts for players who are not looking: who is owed one, what it says, and sending it.
//!
//! An alert tells nothing of the board, so it can give no secret away.

use futures::future::join_all;
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, CommonEvent, Entry, Event, Game, GameId, Name};

use crate::alarms::Alarm;
use crate::app::App;
use crate::error::{Error, Result};
use crate::log::versions::version_key;
use crate::messages::TableMessage;
use crate::players::sessions::Sessions;
use crate::ports::{Alert, AlertType, Errand, Job, PushError, Space};
use crate::secrets::digest;
use crate::transact::Plan;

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
        for (_, due) in
            game.reminders().into_iter().filter(|(player, due)| *player == to && *due > self.clock.now())
        {
            if !self.plan_reminder(&game.id, due).await?.writes.is_empty() {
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

    /// An alarm that will ring earlier moves itself on, so a run of quick moves writes nothing here. One that is ringing
    /// is written again, since its job may have read the game too early.
    async fn plan_reminder(&self, id: &GameId, due: Timestamp) -> Result<Plan<()>> {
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
        Ok(self
            .latest_messages(id)
            .await?
            .iter()
            .any(|message| message.by == *player && is_recent(message.at)))
    }

    /// The sessions are read afresh, since one may have ended while the alert waited.
    async fn send_alert(&self, to: &Name, alert: &Alert) -> Result<()> {
        let Some(web_push) = &self.web_push else { return Ok(()) };
        let (sessions, payload) =
            (Sessions::of(&self.store, to).await?, serde_json::to_vec(alert).map_err(Error::internal)?);
        // A push service reads the topic, and a game's id would let it watch.
        let topic: String = digest(&alert.url).chars().take(LONGEST_TOPIC).collect();
        let allowed =
            sessions.addresses(self.clock.now()).filter(|it| self.settings.is_push_service(&it.endpoint));
        let sent =
            join_all(allowed.map(|address| async {
                (&address.endpoint, web_push.send(address, &topic, &payload).await)
            }));
        for (endpoint, outcome) in sent.await {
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

fn is_act_of(entry: &Entry, player: &Name) -> bool {
    !entry.automatic && entry.by == *player
}

fn of_version(entry: &Entry, to: &Name) -> Option<Alert> {
    let game = &entry.game;
    let is_ending = |event: &&Event| {
        matches!(event, Event::Common(_, CommonEvent::Finished { .. } | CommonEvent::Cancelled))
    };
    if is_act_of(entry, to) {
        return None;
    }
    if let Some(ending) = entry.events.iter().find(is_ending) {
        return Some(about(game, to, AlertType::Finished, &ending.describe(None, &game.names())));
    }
    let (what, title) = match &entry.command {
        Command::Create if game.terms.tournament.is_some() => {
            (AlertType::Round, "Your tournament game has begun")
        }
        Command::Create if game.is_invited(to) => (AlertType::Invited, "You are invited to play"),
        Command::Invite { players, .. } if players.contains(to) && game.is_invited(to) => {
            (AlertType::Invited, "You are invited to play")
        }
        Command::Resign | Command::Claim | Command::Forfeit { .. } if entry.steps.is_empty() => return None,
        // A version that leaves a request in time asks nobody anything new.
        _ if game.is_turn_of(to) && !entry.may_leave_in_time() => (AlertType::YourTurn, "Your turn"),
        _ => return None,
    };
    Some(about(game, to, what, title))
}

fn about(game: &Game, to: &Name, what: AlertType, title: &str) -> Alert {
    let others: Vec<_> = game.players().into_iter().filter(|it| *it != to).map(Name::as_str).collect();
    let kind = game.kind().facts().title;
    let body = if others.is_empty() { kind.into() } else { format!("{kind} with {}", others.join(", ")) };
    Alert { what, title: title.into(), body, url: url_of(game) }
}

/// A phone may show the title and the body on one line, so the text loses the marks that could turn its neighbours.
fn of_message(game: &Game, message: &TableMessage) -> Alert {
    let body = message.text.replace(|c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}'), "");
    Alert { what: AlertType::Message, title: format!("Message from {}", message.by), body, url: url_of(game) }
}

fn url_of(game: &Game) -> String {
    format!("#/game/{}", game.id)
}
