//! Starting, and going from one round to the next.

use std::cmp::Reverse;

use jiff::{SignedDuration, Timestamp};
use rand::seq::SliceRandom;
use serde::{Deserialize, Serialize};

use super::{Points, Score, Status, System, Tournament, Withdrawal, round_robin, swiss};
use crate::{Chance, GameId, Name, Refusal};

const FEWEST_PLAYERS: usize = 2;
const BREAK_WITH_A_TOTAL_CLOCK: u32 = 60;

/// The entrant who starts, and their opponent unless it is a bye.
pub(super) type Meeting = (usize, Option<usize>);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Pairing {
    /// Who starts, as an index into [`Tournament::entrants`].
    pub first: usize,
    /// `None` for a bye.
    pub second: Option<usize>,
    /// `None` for a bye, and if either was withdrawn when the round began.
    pub game: Option<GameId>,
    pub score: Option<Score>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_hand: bool,
    /// Whether somebody never turned up for its game.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeited: bool,
}

impl Pairing {
    pub fn has(&self, entrant: usize) -> bool {
        self.first == entrant || self.second == Some(entrant)
    }

    /// Whether its game has ended, and both turned up for it.
    pub fn was_played(&self) -> bool {
        self.game.is_some() && self.score.is_some() && !self.forfeited
    }

    /// `None` while its game runs.
    pub fn points(&self) -> Option<[Points; 2]> {
        let [first, second] = self.score?.points();
        Some([first, if self.second.is_some() { second } else { Points::ZERO }])
    }
}

/// A game that has no result in the tournament yet. It may still have to be created.
#[derive(Clone, Debug)]
pub struct RunningGame {
    pub id: GameId,
    pub players: [Name; 2],
}

impl Tournament {
    /// The rounds that have begun.
    pub fn rounds(&self) -> &[Vec<Pairing>] {
        &self.rounds
    }

    /// Counted from 1, so 0 before the start.
    pub fn round(&self) -> usize {
        self.rounds.len()
    }

    /// Before the start, as it would be with the entrants so far.
    pub fn round_count(&self) -> usize {
        self.planned_rounds.unwrap_or_else(|| match self.system {
            System::RoundRobin => round_robin::round_count(self.entrants.len()),
            System::Swiss => swiss::usual_round_count(self.entrants.len()),
        })
    }

    pub fn has_running_games(&self) -> bool {
        self.rounds.iter().flatten().any(|pairing| pairing.score.is_none())
    }

    pub fn running_games(&self) -> Vec<RunningGame> {
        let running = |pairing: &Pairing| {
            let players = [pairing.first, pairing.second?].map(|index| self.entrants[index].name.clone());
            Some(RunningGame { id: pairing.game.clone()?, players })
        };
        self.rounds.iter().flatten().filter(|pairing| pairing.score.is_none()).filter_map(running).collect()
    }

    /// The first round is paired by the next [`advance`](Self::advance).
    pub fn start(&mut self, by: &Name) -> Result<(), Refusal> {
        self.require_organiser(by)?;
        if self.status != Status::Waiting {
            return Err(self.wrong_status());
        }
        self.terms.options.check_readable()?;
        if self.entrants.len() < FEWEST_PLAYERS {
            return Err(Refusal::TooEarly(format!("A tournament needs at least {FEWEST_PLAYERS} players")));
        }
        self.begin();
        Ok(())
    }

    /// Whether [`advance`](Self::advance) has anything to do.
    pub fn is_due(&self, now: Timestamp) -> bool {
        match self.status {
            Status::Waiting => self.starts_at.is_some_and(|start| start <= now),
            Status::Playing if self.has_running_games() => false,
            Status::Playing => self.next_round_at().is_none_or(|at| at <= now),
            Status::Finished | Status::Cancelled => false,
        }
    }

    /// The end of the break, if there is one. It ends early once everybody is back.
    pub fn next_round_at(&self) -> Option<Timestamp> {
        self.next_round_at.filter(|_| self.status == Status::Playing && self.has_new_absentees())
    }

    /// Whether somebody missed their start in this round, and has not come back.
    fn has_new_absentees(&self) -> bool {
        let forfeits = self.rounds.last().into_iter().flatten().filter(|pairing| pairing.forfeited);
        let mut players = forfeits.flat_map(|pairing| [Some(pairing.first), pairing.second]).flatten();
        players.any(|entrant| self.entrants[entrant].withdrawn_because() == Some(Withdrawal::Absent))
    }

    /// Whether [`seed`](Self::seed) has anything to do.
    pub fn needs_seeding(&self) -> bool {
        self.system == System::Swiss && self.rounds.is_empty()
    }

    /// Before a Swiss's first round, orders the entrants by rating, and by lot among equals.
    pub fn seed(&mut self, rating_of: impl Fn(&Name) -> Option<i64>, chance: &mut Chance) {
        if self.needs_seeding() {
            self.entrants.shuffle(chance);
            self.entrants.sort_by_cached_key(|entrant| Reverse(rating_of(&entrant.name)));
        }
    }

    /// Starts if it is time, and pairs rounds until one has a game to play or the tournament is over.
    pub fn advance(&mut self, now: Timestamp, mut new_id: impl FnMut() -> GameId) {
        while self.is_due(now) {
            match self.status {
                Status::Waiting if self.entrants.len() < FEWEST_PLAYERS => self.status = Status::Cancelled,
                Status::Waiting => self.begin(),
                _ if self.needs_a_break() => {
                    let seconds = self.terms.turn_seconds.unwrap_or(BREAK_WITH_A_TOTAL_CLOCK);
                    let end = now.checked_add(SignedDuration::from_secs(seconds.into()));
                    self.next_round_at = Some(end.unwrap_or(now));
                }
                _ => self.next_round(&mut new_id),
            }
        }
    }

    fn needs_a_break(&self) -> bool {
        self.next_round_at.is_none() && self.round() < self.round_count() && self.has_new_absentees()
    }

    fn begin(&mut self) {
        self.counts_unplayed_rounds = true;
        self.planned_rounds = Some(self.round_count());
        self.status = Status::Playing;
        self.games_revision += 1;
    }

    fn next_round(&mut self, new_id: &mut dyn FnMut() -> GameId) {
        self.next_round_at = None;
        let meetings = match self.system {
            _ if self.round() >= self.round_count() => None,
            System::RoundRobin => Some(round_robin::pair(self.entrants.len(), self.round())),
            System::Swiss => swiss::pair(self),
        };
        let Some(meetings) = meetings else {
            self.status = Status::Finished;
            return;
        };
        let mut pairings = Vec::new();
        for (first, second) in meetings {
            let score = self.score_without_play((first, second));
            let game = if score.is_none() { Some(new_id()) } else { None };
            pairings.push(Pairing { first, second, game, score, by_hand: false, forfeited: false });
        }
        self.rounds.push(pairings);
        self.games_revision += 1;
    }

    fn score_without_play(&self, (first, second): Meeting) -> Option<Score> {
        match (second, self.system) {
            (None, System::Swiss) => Some(Score::FirstWins),
            (None, System::RoundRobin) => Some(Score::Void),
            (Some(second), _) => {
                Score::by_forfeit([first, second].map(|index| self.entrants[index].withdrawn.is_some()))
            }
        }
    }
}
