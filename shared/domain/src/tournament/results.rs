//! What passes between a tournament and its games: their results, and the reasons to end one early.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Pairing, Score, Status, Tournament, Withdrawal};
use crate::{Command, Game, GameId, Name, Refusal, Seat};

/// What a tournament needs to know of a game that has ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct GameResult {
    pub game: GameId,
    pub score: Score,
    pub by_hand: bool,
    /// Those who ran out of time without having played.
    pub absent: Vec<Name>,
    /// Whether somebody never turned up for it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub forfeited: bool,
    /// Whether neither player rolled or moved.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub untouched: bool,
}

/// How an organiser names a pairing.
#[derive(Clone, Debug)]
pub enum WhichPairing {
    OfGame(GameId),
    /// The round counts from 1.
    OfPlayer {
        round: usize,
        player: Name,
    },
}

impl GameResult {
    /// For a game that both played to its end.
    pub fn played(game: GameId, score: Score) -> Self {
        Self { game, score, by_hand: false, absent: Vec::new(), forfeited: false, untouched: false }
    }

    /// `None` while the game runs.
    pub fn of(game: &Game) -> Option<Self> {
        if game.is_active() {
            return None;
        }
        let score = match game.outcome().map(|outcome| outcome.outcomes().winner()) {
            None => Score::Void,
            Some(None) => Score::Draw,
            Some(Some(Seat::FIRST)) => Score::FirstWins,
            Some(Some(_)) => Score::SecondWins,
        };
        Some(Self {
            game: game.id.clone(),
            score: game.corrected.unwrap_or(score),
            by_hand: game.was_adjudicated(),
            absent: game.absentees(),
            forfeited: game.was_forfeited(),
            untouched: !game.played,
        })
    }
}

impl Tournament {
    /// A game is scored once: a result for one that has a score changes nothing.
    pub fn record(&mut self, result: &GameResult) {
        let Some((round, board)) = self.locate(&WhichPairing::OfGame(result.game.clone())) else { return };
        let pairing = &mut self.rounds[round][board];
        if pairing.score.is_some() {
            return;
        }
        let mut players = [Some(pairing.first), pairing.second].into_iter().flatten();
        let lost_a_player = players.any(|entrant| self.entrants[entrant].withdrawn.is_some());
        (pairing.score, pairing.by_hand) = (Some(result.score), result.by_hand);
        pairing.forfeited =
            result.forfeited || !result.absent.is_empty() || (result.untouched && lost_a_player);
        for player in &result.absent {
            if self.withdrawal_of(player).is_none() {
                self.withdraw(player, Withdrawal::Absent);
            }
        }
    }

    /// Replaces a pairing's score, and gives that and its game. `None` if there is no such pairing. The rounds that have
    /// been paired since stay as they are.
    pub fn set_by_hand(
        &mut self,
        by: &Name,
        which: &WhichPairing,
        points: &[f64],
    ) -> Result<Option<(Score, Option<GameId>)>, Refusal> {
        self.require_organiser(by)?;
        if self.status == Status::Cancelled {
            return Err(self.wrong_status());
        }
        let Some((round, board)) = self.locate(which) else { return Ok(None) };
        let pairing = &mut self.rounds[round][board];
        let score =
            if pairing.second.is_some() { Score::from_points(points) } else { Score::of_bye(points) }?;
        (pairing.score, pairing.by_hand) = (Some(score), true);
        self.games_revision += 1;
        Ok(Some((score, pairing.game.clone())))
    }

    /// What the server must do to end one of the tournament's games, if it may not go on.
    pub fn ending_for(&self, game: &Game, now: Timestamp) -> Option<Command> {
        if !game.is_active() {
            return None;
        }
        if self.status == Status::Cancelled {
            return Some(Command::Abandon);
        }
        let [first, second] = <[&Name; 2]>::try_from(game.players()).ok()?;
        let withdrawals = [first, second].map(|player| self.withdrawal_of(player));
        let Some(score) = Score::by_forfeit(withdrawals.map(|why| why.is_some())) else {
            return game.is_overdue(now).then_some(Command::Claim);
        };
        // Leaving is no way to save a rating, and an organiser has no way to change one.
        if withdrawals.contains(&Some(Withdrawal::Removed)) {
            return Some(Command::Adjudicate { score });
        }
        let leavers = [first, second].into_iter().filter(|player| self.withdrawal_of(player).is_some());
        Some(Command::Forfeit { players: leavers.cloned().collect() })
    }

    /// The indexes of a pairing's round, and of its place in that.
    fn locate(&self, which: &WhichPairing) -> Option<(usize, usize)> {
        let within = |round: usize, is_it: &dyn Fn(&Pairing) -> bool| {
            Some((round, self.rounds.get(round)?.iter().position(is_it)?))
        };
        match which {
            WhichPairing::OfGame(id) => {
                (0..self.round()).rev().find_map(|round| within(round, &|it| it.game.as_ref() == Some(id)))
            }
            WhichPairing::OfPlayer { round, player } => {
                let entrant = self.index_of(player)?;
                within(round.checked_sub(1)?, &|it| it.has(entrant))
            }
        }
    }
}
