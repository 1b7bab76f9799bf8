//! What a player does while the game is on.

use serde_json::Value;

use super::{DiceSource, Draft, Phase, Status};
use crate::{CommonEvent, Die, Refusal};

impl Draft {
    pub(super) fn ask_to_roll(&mut self, own_dice: Option<&[Die]>) -> Result<(), Refusal> {
        self.take_turn()?;
        if let Some(state) = &self.game.state {
            state.check_roll()?;
        }
        match (self.game.terms.dice, own_dice) {
            (DiceSource::Manual, Some(dice)) => self.roll(dice),
            (DiceSource::Manual, None) => {
                Err(Refusal::invalid("dice", "required, since this game has manual dice"))
            }
            (DiceSource::Server, Some(_)) => {
                Err(Refusal::invalid("dice", "the server rolls them in this game"))
            }
            (DiceSource::Server, None) => {
                self.awaits_dice = true;
                Ok(())
            }
        }
    }

    pub(super) fn make_move(&mut self, sent: &Value) -> Result<(), Refusal> {
        self.take_turn()?;
        self.change_board(|state, _, events| state.play(sent, events))
    }

    fn take_turn(&mut self) -> Result<(), Refusal> {
        let seat = self.acting_seat()?;
        if !self.game.is_turn_of(&self.by) {
            return Err(Refusal::NotYourTurn(self.game.names()[seat].clone()));
        }
        self.game.played = true;
        Ok(())
    }

    pub(super) fn is_overdue(&self) -> bool {
        self.game.deadline().is_some_and(|deadline| self.now() >= deadline)
    }

    pub(super) fn pause(&mut self) -> Result<(), Refusal> {
        self.game.require(&[Status::Playing])?;
        if self.game.terms.rated {
            return Err(Refusal::Forbidden("A rated game cannot be paused"));
        }
        if self.is_overdue() && self.game.is_turn_of(&self.by) {
            return Err(Refusal::WrongStatus("Your deadline has passed, so you cannot pause".into()));
        }
        self.announce(CommonEvent::Paused)?;
        let left = self.game.deadline().map(|deadline| deadline.duration_since(self.now()));
        self.game.phase = Phase::Paused { left };
        Ok(())
    }

    pub(super) fn resume(&mut self) -> Result<(), Refusal> {
        let Phase::Paused { left } = self.game.phase else { return Err(self.game.wrong_status()) };
        self.run_clock(left);
        self.announce(CommonEvent::Resumed)
    }
}
