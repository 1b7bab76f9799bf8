//! Nobody can move while the only server is down, so clocks that claim by themselves get that time back.

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, GameId};
use serde::{Deserialize, Serialize};

use crate::alarms::Alarm;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Guard, Job, Key, Space, StoreError};
use crate::records::{KeyOf, READS_AT_ONCE, Record};
use crate::transact::Plan;

/// How often a server calls [`App::beat`] while any game's clock has an alarm.
pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(1);
/// Twice the heartbeat. After a shorter silence, another server on the same store may well be running.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_secs(2);

/// When a server was last known to be running.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    at: Timestamp,
}

impl Record for Heartbeat {}

impl Heartbeat {
    fn key() -> KeyOf<Self> {
        Key::Heartbeat.into()
    }
}

impl App {
    pub async fn beat(&self) -> Result<()> {
        let write = Heartbeat::key().put(Guard::None, &Heartbeat { at: self.clock.now() })?;
        self.store.commit(&[write]).await?;
        Ok(())
    }

    /// A starting server calls this before its first beat, job or request.
    pub async fn give_time_back(&self, alarms: &[Alarm]) -> Result<()> {
        let mut games = Vec::new();
        for alarm in alarms {
            if let Job::Clock(game) = &alarm.job {
                games.push(game.clone());
            }
        }
        if games.is_empty() {
            return Ok(());
        }
        let heartbeat = self.store.versioned_unless_damaged(Heartbeat::key()).await?.value;
        let last_beat = heartbeat.map_or(Timestamp::MIN, |heartbeat| heartbeat.at);
        let gifts = stream::iter(games).map(|game| self.give_back_unless_unreadable(game, last_beat));
        gifts.buffer_unordered(READS_AT_ONCE).try_collect::<()>().await
    }

    /// One game that cannot be played does not keep the server from starting.
    async fn give_back_unless_unreadable(&self, id: GameId, last_beat: Timestamp) -> Result<()> {
        match self.give_back(&id, last_beat).await {
            Err(error)
                if error.is_lost_or_damaged()
                    || matches!(error, Error::Refused(_) | Error::Store(StoreError::NewerFormat { .. })) =>
            {
                tracing::error!(game = %id, error = ?error, "A game's clock did not get its time back");
                Ok(())
            }
            given => given,
        }
    }

    /// A game's newest version also shows that a server was running. The version that gives the time back is such
    /// a one, so no time is given twice, whether this server is killed halfway or another starts beside it.
    async fn give_back(&self, id: &GameId, last_beat: Timestamp) -> Result<()> {
        let log = self.game_log(Space::V1);
        let plan = || async {
            let newest = log.newest(id).await?;
            let now = self.clock.now();
            let lost = now.duration_since(last_beat.max(newest.game.updated_at));
            if lost < SHORTEST_OUTAGE || newest.game.next_timeout(now).is_none() {
                return Ok(Plan::only(newest));
            }
            log.apply_automatically(&newest.game, &Command::GiveTimeBack { lost }).await
        };
        self.transact(plan).await?;
        Ok(())
    }
}
