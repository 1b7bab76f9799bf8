//! The time for which nobody could play, which clocks get back.

use std::ops::Range;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::Game;
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Guard, Key};
use crate::read_cache::Topic;
use crate::records::{KeyOf, Record};

/// How often a server calls [`App::beat`] while a clock's alarm is [`SOON`], or its writes fail.
pub const HEARTBEAT: SignedDuration = SignedDuration::from_secs(1);
/// Enough for slower clocks, which after a crash may get back this much more than they lost.
pub const SLOW_HEARTBEAT: SignedDuration = SignedDuration::from_mins(1);
pub const SOON: SignedDuration = SignedDuration::from_hours(2);
/// Twice the heartbeat. After a shorter silence, another server on the same store may well be running.
const SHORTEST_OUTAGE: SignedDuration = SignedDuration::from_secs(2);

/// When a server was last known to be running.
#[derive(Serialize, Deserialize)]
pub(crate) struct Heartbeat {
    at: Timestamp,
}

impl Record for Heartbeat {}

/// The silence that a starting server finds.
#[derive(Clone, Copy)]
pub(crate) struct Absence {
    pub last_beat: Timestamp,
    /// For less than this, another server on the same store may have been running.
    pub shortest: SignedDuration,
}

impl Absence {
    /// A server with no clocks does not beat, so a game's own version may be the later sign that one ran.
    fn outage_for(self, game: &Game, now: Timestamp) -> Option<Range<Timestamp>> {
        let since = self.last_beat.max(game.updated_at);
        (now.duration_since(since) >= self.shortest).then_some(since..now)
    }
}

/// From the moment that a site was restored to, until it was back. While that is open, all clocks stand still.
#[derive(Serialize, Deserialize)]
pub(crate) struct Downtime {
    from: Timestamp,
    to: Option<Timestamp>,
}

impl Record for Downtime {}

/// What a running clock has lost to these outages. The game's newest version shows that it could be played then, and
/// the version that gives the time back is such a one, so no time is given twice.
pub(crate) fn time_lost(
    game: &Game,
    mut outages: Vec<Range<Timestamp>>,
    now: Timestamp,
) -> Option<SignedDuration> {
    let (mut lost, mut counted_to) = (SignedDuration::ZERO, game.updated_at);
    // Two of them may overlap.
    outages.sort_by_key(|outage| outage.start);
    for Range { start, end } in outages {
        let (start, end) = (start.max(counted_to), end.min(now));
        if start < end {
            (lost, counted_to) = (lost + end.duration_since(start), end);
        }
    }
    // Whoever is late even so was late already.
    (lost >= SHORTEST_OUTAGE && now.duration_since(game.deadline()?) < lost).then_some(lost)
}

impl App {
    /// The [`time_lost`] to this process's failed writes, to the latest restore, and to an `absence`.
    pub(crate) async fn time_owed(
        &self,
        game: &Game,
        absence: Option<Absence>,
    ) -> Result<Option<SignedDuration>> {
        let now = self.clock.now();
        if game.deadline().is_none() || now.duration_since(game.updated_at) < SHORTEST_OUTAGE {
            return Ok(None);
        }
        let store = self.store.having_read_lately(Topic::Downtime, vec![Key::Downtime]).await?;
        let restore = store.versioned_unless_damaged::<Downtime>(Key::Downtime.into()).await?.value;
        let mut outages = self.store.failures().outages(now);
        outages.extend(restore.map(|Downtime { from, to }| from..to.unwrap_or(now)));
        outages.extend(absence.and_then(|absence| absence.outage_for(game, now)));
        Ok(time_lost(game, outages, now))
    }

    /// For a server that starts on a store that was restored to this moment.
    pub async fn note_restore(&self, moment: Timestamp) -> Result<()> {
        let downtime = Downtime { from: moment, to: Some(self.clock.now()) };
        self.store.commit_unguarded([KeyOf::from(Key::Downtime).put(Guard::None, &downtime)?]).await
    }

    pub async fn beat(&self) -> Result<()> {
        let write = KeyOf::from(Key::Heartbeat).put(Guard::None, &Heartbeat { at: self.clock.now() })?;
        self.store.commit_unguarded([write]).await
    }

    pub(crate) async fn last_beat(&self) -> Result<Timestamp> {
        let stored = self.store.versioned_unless_damaged::<Heartbeat>(Key::Heartbeat.into()).await?;
        Ok(stored.value.map_or(Timestamp::MIN, |heartbeat| heartbeat.at))
    }

    /// Fails while the store cannot write. It tries a write of its own only if none has just been made.
    pub async fn check_health(&self) -> Result<()> {
        let is_failing = self.store.failures().is_failing();
        match is_failing {
            Some(false) => Ok(()),
            Some(true) => Err(Error::Unavailable("the latest write to the store failed".into())),
            None => self.beat().await,
        }
    }
}
