//! Starting, and going from one round to the next.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Score, Status, System, Tournament, round_robin, swiss};
use crate::{GameId, Name, Refusal};

const FEWEST_PLAYERS: usize = 2;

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
            Status::Playing => self.rounds.iter().flatten().all(|pairing| pairing.score.is_some()),
            Status::Finished | Status::Cancelled => false,
        }
    }

    /// Starts if it is time, and pairs rounds until one has a game to play or the tournament is over.
    pub fn advance(&mut self, now: Timestamp, mut new_id: impl FnMut() -> GameId) {
        while self.is_due(now) {
            match self.status {
                Status::Waiting if self.entrants.len() < FEWEST_PLAYERS => self.status = Status::Cancelled,
                Status::Waiting => self.begin(),
                _ => self.next_round(&mut new_id),
            }
        }
    }

    fn begin(&mut self) {
        self.planned_rounds = Some(self.round_count());
        self.status = Status::Playing;
        self.games_revision += 1;
    }

    fn next_round(&mut self, new_id: &mut dyn FnMut() -> GameId) {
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
            pairings.push(Pairing { first, second, game, score, by_hand: false });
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
