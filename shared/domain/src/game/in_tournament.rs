//! How a tournament's game differs from any other.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Draft, EndReason, Game, Occupant, Order, Outcome, Setup, Status, Terms};
use crate::tournament::{RunningGame, Score, TournamentId};
use crate::{Chance, CommonEvent, Name, Places, Refusal, Seat};

const SEATS: usize = 2;
const USUAL_TURN_SECONDS: u32 = 120;

/// Why a result was given and not played for. Such a game counts in no ranking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) enum Award {
    /// A player left the tournament before they had played.
    Walkover,
    ByHand,
}

impl Setup {
    /// The terms that all games of a tournament share.
    pub(crate) fn terms_in_tournament(
        &self,
        id: &TournamentId,
        mut chance: Chance,
    ) -> Result<Terms, Refusal> {
        if self.kind.facts().sides(SEATS) == 1 {
            return Err(Refusal::invalid(
                "kind",
                "a tournament needs a game in which two players are rivals",
            ));
        }
        let mut setup = Self { auto_claim: true, ..self.clone() };
        if setup.clock.is_none() && setup.turn_seconds.is_none() {
            setup.turn_seconds = Some(USUAL_TURN_SECONDS);
        }
        let terms = setup.terms(&[Occupant::Open, Occupant::Open])?;
        terms.options.start(SEATS, None, &mut chance)?;
        // The tournament balances who starts, which is as fair as the random order that a rated game needs elsewhere.
        Ok(Terms { order: Order::Given, tournament: Some(id.clone()), ..terms })
    }
}

impl Terms {
    /// For a rematch, which is an ordinary game.
    pub(super) fn outside_tournament(&self) -> Self {
        let order = if self.rated { Order::Random } else { self.order };
        Self { order, tournament: None, ..self.clone() }
    }
}

impl Game {
    /// The first version, with both players seated unasked. The one who starts is its creator.
    pub fn in_tournament(
        paired: &RunningGame,
        terms: &Terms,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Draft, Refusal> {
        let seats = paired.players.clone().map(|player| Occupant::seated(player.clone(), player));
        let game = Self::empty(paired.id.clone(), &paired.players[0], terms.clone(), seats.into(), now);
        Draft::create(game, chance)
    }

    /// The players of a tournament's game who ran out of time without having rolled or moved.
    pub(crate) fn absentees(&self) -> Vec<Name> {
        let timed_out = |seat: &Seat| self.seats[*seat].departure().is_some_and(|left| !left.resigned);
        let absent = self.yet_to_play.iter().copied().filter(timed_out);
        absent.filter_map(|seat| self.player_in(seat).cloned()).collect()
    }

    /// Whether the starter has missed the game, and the other player has yet to show, by a step or a claim, that they
    /// are there to take the point. Meanwhile a bot plays for the starter, so that the other is asked like anybody else.
    pub(super) fn waits_for_a_sign_of_life(&self) -> bool {
        self.terms.tournament.is_some()
            && self.status() == Status::Playing
            && self.award.is_none()
            && self.yet_to_play.len() == SEATS
            && self.absentees().len() == 1
    }

    /// Whether somebody never turned up for it. An organiser's result for a game with no move at all may be from a
    /// real board, so that is taken for played.
    pub(crate) fn was_forfeited(&self) -> bool {
        let winner = self.outcome().and_then(|outcome| outcome.places.winner());
        let only_the_winner_came =
            matches!(self.yet_to_play[..], [seat] if winner.is_some_and(|it| it != seat));
        match self.award {
            Some(Award::Walkover) => true,
            Some(Award::ByHand) if only_the_winner_came => true,
            _ => !self.absentees().is_empty(),
        }
    }

    pub(crate) fn was_adjudicated(&self) -> bool {
        self.award == Some(Award::ByHand)
    }

    pub(super) fn was_played_for(&self) -> bool {
        self.award.is_none() && self.absentees().is_empty()
    }

    pub(super) fn forbid_in_tournament(&self, reason: &'static str) -> Result<(), Refusal> {
        if self.terms.tournament.is_some() { Err(Refusal::Forbidden(reason)) } else { Ok(()) }
    }
}

impl Draft {
    /// These players have left the tournament. For one who has played, that is a resignation like any other.
    pub(super) fn forfeit(&mut self, players: &[Name]) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing, Status::Paused])?;
        let leaving: Vec<_> = players.iter().flat_map(|player| self.game.seats_of(player)).collect();
        if leaving.iter().any(|seat| self.game.yet_to_play.contains(seat)) {
            self.game.award = Some(Award::Walkover);
        }
        self.depart(&leaving, EndReason::Resigned);
        Ok(())
    }

    /// For a claim, which shows that the caller is there.
    pub(super) fn note_arrival(&mut self) {
        if self.game.terms.tournament.is_some() {
            let seats = &self.game.seats;
            self.game.yet_to_play.retain(|&seat| seats[seat].player() != Some(&self.by));
        }
    }

    /// The result stays as it was played, since ratings have counted it.
    pub(super) fn correct(&mut self, score: Score) -> Result<(), Refusal> {
        self.game.require(&[Status::Finished, Status::Cancelled])?;
        self.game.corrected = Some(score);
        self.announce(CommonEvent::Corrected { points: score.points() })
    }

    pub(super) fn adjudicate(&mut self, score: Score) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing, Status::Paused])?;
        self.game.award = Some(Award::ByHand);
        self.events.push(CommonEvent::Adjudicated.by_nobody());
        match score {
            Score::Void => self.cancel(),
            _ => self.finish_with(Outcome {
                places: Places::by(score.points()),
                reason: EndReason::Adjudicated,
                outcomes: None,
            }),
        }
        Ok(())
    }
}
