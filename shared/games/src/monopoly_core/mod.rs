//! The rules that `monopoly` and `monopoly_full` share: the board, the cards, moving, jail and bare rents.

mod cards;
pub mod dues;
pub mod jail;
mod landing;
mod layout;
pub mod sentences;
pub mod setup;
mod squares;

use parlour_domain::{Emit, Seat};
use serde::{Deserialize, Serialize};

pub use cards::{Deck, Effect, Piles};
pub use dues::{Due, Fare};
pub use landing::{JailedBy, MovedBy, ReleasedBy, Step, walk};
pub use layout::SquareFacts;
pub use squares::{Group, Property, SQUARES, Square};

pub const AVERAGE_ROLL: u8 = 7;
/// Landings tell prisoners from visitors, as the published tables do.
const IN_JAIL: usize = SQUARES as usize;
pub const LANDINGS: usize = IN_JAIL + 1;

pub type Money = i64;

/// A game whose pieces go round the board. The shared rules move them, and leave all money to the game.
pub trait Circuit {
    type Cash;
    /// The game's events.
    type Report: From<Step>;

    /// Whose turn it is.
    fn mover(&self) -> Seat;

    /// The mover.
    fn player(&self) -> &Player<Self::Cash>;

    fn player_mut(&mut self) -> &mut Player<Self::Cash>;

    fn piles(&mut self) -> &mut Piles;

    /// Only a salary comes in the middle of a move. Anything else is the last thing that the move does.
    fn settle(&mut self, due: Due, emit: Emit<Self::Report>);

    fn report(&self, step: Step, emit: Emit<Self::Report>) {
        emit(self.mover(), step.into());
    }
}

/// A seat's piece, cash and jail cards. `C` is the type of cash, since only one of the kinds lets it fall below 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Player<C> {
    pub square: Square,
    pub cash: C,
    pub jail_turns: Option<u8>,
    pub jail_cards: Vec<Deck>,
}

impl<C> Player<C> {
    pub fn is_jailed(&self) -> bool {
        self.jail_turns.is_some()
    }

    pub fn landing(&self) -> usize {
        if self.is_jailed() { IN_JAIL } else { self.square.index() }
    }

    pub fn keep_jail_card(&mut self, deck: Deck) {
        self.jail_cards.push(deck);
        self.jail_cards.sort();
    }

    pub fn give_up_jail_card(&mut self) -> Option<Deck> {
        (!self.jail_cards.is_empty()).then(|| self.jail_cards.remove(0))
    }
}
