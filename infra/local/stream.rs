//! Stands in for the table's stream: it tells the timers and the sockets of each write, and raises alerts.

use std::sync::Arc;

use async_trait::async_trait;
use jiff::Timestamp;
use parlour_app::ports::{Change, Commit, Follower, Job, Key, StoreError, Write};
use parlour_app::{Alarm, App, News};
use parlour_functions::live::message;
use parlour_functions::wire::feed_message;

use crate::sockets::Sockets;
use crate::timers::Agenda;

pub struct Stream {
    /// It only reads, to find who must be told, so it needs no stream of its own.
    pub app: App,
    pub agenda: Arc<Agenda>,
    pub sockets: Arc<Sockets>,
    /// Whether other servers may use the same store.
    pub is_store_shared: bool,
}

#[async_trait]
impl Follower for Stream {
    async fn follow(&self, writes: &[Write], outcome: &Result<Commit, StoreError>) {
        if let Err(StoreError::Unavailable(_)) = outcome {
            self.agenda.write_failed.notify_one();
        }
        for write in writes {
            // Whatever the outcome: a commit that fails may have landed all the same.
            self.tell_timers(write);
        }
        if !matches!(outcome, Ok(Commit::Landed)) {
            return;
        }
        for write in writes {
            if let Err(error) = self.tell_players(write).await {
                tracing::error!(error = ?error, "Feeds were not told of a change");
                // Which of them have been signed out is unknown. The others will connect again.
                if let Key::EndedSessions(player) = &write.key {
                    self.sockets.hang_up_on(player);
                }
            }
        }
    }
}

impl Stream {
    fn tell_timers(&self, write: &Write) {
        match (&write.key, &write.change, &write.new_version) {
            (Key::Alarm(job), Change::Put { json, .. }, _) => {
                let due = serde_json::from_slice::<Alarm>(json).map_or(Timestamp::MIN, |alarm| alarm.due);
                self.agenda.look_by(job.clone(), due);
            }
            // Commits may be reported out of order, so the alarm may have been set again: only reading it can tell.
            (Key::Alarm(job), Change::Delete, _) => self.agenda.look_by(job.clone(), Timestamp::MIN),
            // The game's alarm may have been set by another server, which may stop.
            (_, _, Some(entry)) if self.is_store_shared => {
                let job = Job::Clock(entry.game.id.clone());
                if !self.agenda.contains(&job)
                    && let Some(due) = entry.game.next_timeout(entry.game.updated_at)
                {
                    self.agenda.look_by(job, due);
                }
            }
            _ => {}
        }
    }

    /// It never waits for a socket or a push service.
    async fn tell_players(&self, write: &Write) -> parlour_app::Result<()> {
        let has_sockets = || self.sockets.watchers_and_listeners() != (0, 0);
        let news = match (&write.new_version, &write.change, News::at(write.key.clone())) {
            (Some(entry), ..) if !has_sockets() => {
                self.app.raise_alerts(entry).await;
                return Ok(());
            }
            (Some(entry), ..) => {
                let watchers = self.app.audience(&entry.game.id).await?;
                if !watchers.is_empty() {
                    self.app.publish(&*self.sockets, &watchers, &message(entry)).await;
                }
                News::Entry(Arc::clone(entry))
            }
            // A message may raise alerts, and the others are for feeds alone. An erasure's change to an old version is
            // no news.
            (None, Change::Put { .. }, Some(news @ News::Message(..))) => news,
            (None, Change::Put { .. }, Some(news @ (News::Tournament(_) | News::Sessions(_))))
                if has_sockets() =>
            {
                news
            }
            _ => return Ok(()),
        };
        self.app.announce(&[news], &*self.sockets, feed_message).await
    }
}
