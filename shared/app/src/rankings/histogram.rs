//! Finds a score's rank without reading everybody above it. The top of a ranking is counted for each request. The
//! whole of it is counted by one request in a while, and stored for the others.

use std::time::Duration;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::Kind;
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::ports::{Clock, Commit, Cursor, Guard, Key, Leaderboard, List, Query, RankBy};
use crate::records::{KeyOf, Record, Records};
use crate::standings::PlayerStanding;
use crate::transact::DEADLINE;

/// Ranks up to this one are always counted afresh.
const TOP: usize = 1_000;
const TOP_AT_ONCE: usize = 200;
/// A score that the histogram puts lower than this is taken to be still outside the top.
const FAR_BELOW_TOP: usize = 2 * TOP;

const LIFE: SignedDuration = SignedDuration::from_mins(15);
/// How old a count may be for a request that has run out of time to replace it.
const LONGEST_LIFE: SignedDuration = SignedDuration::from_mins(20);
/// Leaves time within [`DEADLINE`] for the last batch, and for the page itself.
const TIME_TO_COUNT: SignedDuration = SignedDuration::from_secs(8);
const AT_ONCE: usize = 2_000;

/// Requests that have no older count to use wait for the first one.
const WAIT: Duration = Duration::from_millis(500);
const MOST_WAITS: usize = 16;

/// All the players of one kind, by one measure.
pub(crate) struct Ranking<'a> {
    pub store: &'a Records,
    pub clock: &'a dyn Clock,
    pub kind: Kind,
    pub by: RankBy,
}

impl Ranking<'_> {
    pub fn list(&self) -> List {
        List::Ranking(Leaderboard::Of(self.kind.to_string()), self.by)
    }

    pub(crate) async fn tie_at(&self, score: i64) -> Result<Tie> {
        let began = self.clock.now();
        let histogram =
            self.store.versioned_unless_damaged(self.histogram_key()).await?.value.unwrap_or_default();
        let stored = histogram.younger_than(LIFE, began).map(|tally| tally.tie_at(score));
        if let Some(tie) = stored
            && tie.above >= FAR_BELOW_TOP
        {
            return Ok(tie);
        }

        let top = self.count_top_down_to(score).await?;
        let seen = top.tie_at(score);
        if top.has_passed(score) {
            return Ok(seen);
        }
        let stored = match stored {
            Some(tie) => tie,
            None => self.newest_count(began).await?.tie_at(score),
        };
        // What was just seen is a lower bound, which a count from minutes ago must not undercut.
        let above = if top.has_reached(score) { seen.above } else { seen.above.max(stored.above) };
        Ok(Tie { above, size: seen.size.max(stored.size) })
    }

    async fn count_top_down_to(&self, score: i64) -> Result<Tally> {
        let mut top = Tally::new(self.clock.now());
        for _ in 0..TOP / TOP_AT_ONCE {
            top.count_next(self, TOP_AT_ONCE).await?;
            if top.has_passed(score) {
                break;
            }
        }
        Ok(top)
    }

    /// Replaces a count that is too old, unless another request is doing so.
    async fn newest_count(&self, began: Timestamp) -> Result<Tally> {
        for _ in 0..MOST_WAITS {
            let stored = self.store.versioned_unless_damaged(self.histogram_key()).await?;
            let (histogram, now) = (stored.value.clone().unwrap_or_default(), self.clock.now());
            if let Some(fresh) = histogram.younger_than(LIFE, now) {
                return Ok(fresh.clone());
            }
            if histogram.reserved_until.is_none_or(|until| until <= now) {
                let reserved =
                    Histogram { reserved_until: now.checked_add(DEADLINE).ok(), ..histogram.clone() };
                if self.store.commit([stored.put(&reserved)?]).await? == Commit::Landed {
                    return self.count_everybody(histogram, began).await;
                }
            }
            if let Some(old) = histogram.complete {
                return Ok(old);
            }
            tokio::time::sleep(WAIT).await;
        }
        Err(Error::Busy)
    }

    /// Stores how far it came, so that a ranking of any size is counted in the end.
    async fn count_everybody(&self, mut histogram: Histogram, began: Timestamp) -> Result<Tally> {
        let resumed = histogram.unfinished.take().filter(|tally| began.duration_since(tally.started) < LIFE);
        let mut tally = resumed.unwrap_or_else(|| Tally::new(began));
        while !tally.is_complete && self.clock.now().duration_since(began) < TIME_TO_COUNT {
            tally.count_next(self, AT_ONCE).await?;
        }
        if tally.is_complete {
            histogram.complete = Some(tally);
        } else {
            histogram.unfinished = Some(tally);
        }
        histogram.reserved_until = None;
        // No guard is needed, because the reservation outlasts this request.
        self.store.commit([self.histogram_key().put(Guard::None, &histogram)?]).await?;
        histogram.younger_than(LONGEST_LIFE, began).cloned().ok_or(Error::Busy)
    }

    fn histogram_key(&self) -> KeyOf<Histogram> {
        Key::Histogram(self.kind.to_string(), self.by).into()
    }
}

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Histogram {
    complete: Option<Tally>,
    /// Left by a request that ran out of time, for the next one to go on with.
    unfinished: Option<Tally>,
    /// One request is counting. If it fails, another takes over after this.
    reserved_until: Option<Timestamp>,
}

impl Record for Histogram {}

impl Histogram {
    fn younger_than(&self, age: SignedDuration, now: Timestamp) -> Option<&Tally> {
        self.complete.as_ref().filter(|tally| now.duration_since(tally.started) < age)
    }
}

/// Where the players with one score stand.
#[derive(Clone, Copy)]
pub(crate) struct Tie {
    /// How many players have a higher score.
    pub above: usize,
    /// How many have this score.
    pub size: usize,
}

/// How many players have each score, counted from the top of a ranking.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Tally {
    pub started: Timestamp,
    /// Each score with its number of players, highest first.
    scores: Vec<(i64, usize)>,
    after: Option<Cursor>,
    pub is_complete: bool,
}

impl Tally {
    pub fn new(started: Timestamp) -> Self {
        Self { started, scores: Vec::new(), after: None, is_complete: false }
    }

    pub async fn count_next(&mut self, ranking: &Ranking<'_>, players: usize) -> Result<()> {
        let query = Query::first(players, ranking.list()).after(self.after.clone());
        let rows = ranking.store.rows::<PlayerStanding>(query).await?;
        self.is_complete = rows.len() < players;
        for (row, cursor) in rows {
            self.after = Some(cursor);
            let Some(score) = row.score(ranking.by) else { continue };
            match self.scores.last_mut() {
                Some((lowest, count)) if *lowest == score => *count += 1,
                _ => self.scores.push((score, 1)),
            }
        }
        Ok(())
    }

    /// Whether everybody with a higher score has been counted.
    pub fn has_reached(&self, score: i64) -> bool {
        self.is_complete || self.scores.last().is_some_and(|&(lowest, _)| lowest <= score)
    }

    /// Whether everybody with this score has been counted too.
    pub fn has_passed(&self, score: i64) -> bool {
        self.is_complete || self.scores.last().is_some_and(|&(lowest, _)| lowest < score)
    }

    pub fn tie_at(&self, score: i64) -> Tie {
        let mut tie = Tie { above: 0, size: 0 };
        for &(counted, players) in &self.scores {
            if counted > score {
                tie.above += players;
            } else if counted == score {
                tie.size += players;
            }
        }
        tie
    }
}
