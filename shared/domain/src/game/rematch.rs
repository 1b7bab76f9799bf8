use jiff::Timestamp;

use super::{Draft, Game, GameId, Occupant, Order, Status, Terms};
use crate::{Chance, Name, Refusal};

impl Game {
    pub fn check_rematch(&self, by: &Name) -> Result<(), Refusal> {
        self.seat_of(by)?;
        self.require(&[Status::Finished])
    }

    /// The first version of a game on the same terms, to which `by` invites the other players.
    pub fn create_rematch(
        &self,
        id: GameId,
        by: &Name,
        now: Timestamp,
        chance: Chance,
    ) -> Result<Draft, Refusal> {
        self.check_rematch(by)?;
        let again = |seat: &Occupant| match seat.clone() {
            Occupant::Player { name, player, .. } if player == *by => Occupant::seated(name, player),
            Occupant::Player { name, player, .. } => Occupant::Invited { name, player },
            bot => bot,
        };
        let mut seats: Vec<_> = self.seats.iter().map(again).collect();
        if self.terms.order == Order::Given {
            seats.rotate_left(1);
        }
        Draft::create(id, by, Terms { public: false, ..self.terms.clone() }, seats, now, chance)
    }
}
