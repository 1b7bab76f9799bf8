//! "Roll for me": the server takes a player's step when they have no choice.

use super::ending::UNFINISHED;
use super::{Command, DiceSource, Draft, Occupant, ProposalType};
use crate::{CommonEvent, Refusal, Seat, Turn};

/// It bounds a version, and a game of pure luck does not end unseen.
const MOST_STEPS: usize = 50;

impl Draft {
    pub(super) fn set_auto(&mut self, on: bool) -> Result<(), Refusal> {
        self.game.require(&UNFINISHED)?;
        for occupant in &mut self.game.seats {
            if let Occupant::Player { player, auto, .. } = occupant
                && *player == self.by
            {
                *auto = on;
            }
        }
        self.announce(CommonEvent::AutoSet { on })
    }

    /// Takes one step for a seat that has asked for that, and tells whether there was one. Call it when
    /// [`advance`](Self::advance) is ready, and then advance again.
    pub fn take_forced_step(&mut self) -> Result<bool, Refusal> {
        let lets_play_go_on = !self.command.is_beside_play()
            || matches!(self.command, Command::Auto(true) | Command::DeclineProposal);
        if !lets_play_go_on
            || self.steps.len() >= MOST_STEPS
            || !self.game.seats.iter().any(Occupant::is_auto)
        {
            return Ok(false);
        }
        for Turn { seat, can_roll, .. } in self.game.turns() {
            if !self.game.seats[seat].is_auto() || self.has_more_than_listed_steps(seat)? {
                continue;
            }
            match (can_roll, &self.state()?.moves_of(seat)[..]) {
                (true, []) if self.game.terms.dice != DiceSource::Manual => {
                    self.note_turn_taken(seat);
                    self.rolling = Some((seat, Vec::new()));
                }
                (false, [only]) => {
                    self.note_turn_taken(seat);
                    self.play(seat, only)?;
                }
                _ => continue,
            }
            return Ok(true);
        }
        Ok(false)
    }

    /// Answering a proposal is a choice too, which a step would take away.
    fn has_more_than_listed_steps(&self, seat: Seat) -> Result<bool, Refusal> {
        let is_own_offer = |player| self.game.has_proposed(player, ProposalType::Draw);
        let may_answer = self.game.proposal.is_some() && !self.game.player_in(seat).is_some_and(is_own_offer);
        Ok(may_answer || !self.state()?.open_moves(seat).is_empty())
    }
}
