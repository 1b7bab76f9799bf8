use std::fmt::Debug;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::{BadSetup, Chance, Die, Illegal, Name, Places, Seat};

/// One kind of game. `Self` is its state, and is stored through its serde derive.
pub trait Rules: Clone + Debug + PartialEq + Serialize + DeserializeOwned {
    const FACTS: Facts;

    /// The `minimum` and `maximum` in its schema are enforced.
    type Options: Default + Serialize + DeserializeOwned + ToSchema;
    /// Where a game starts. The default is the opening.
    type Position: Default + Serialize + DeserializeOwned + ToSchema;
    type Move: Copy + Serialize + DeserializeOwned + ToSchema;
    type Event: Serialize + DeserializeOwned + ToSchema;
    /// What everybody may see of the state.
    type Board: Serialize + ToSchema;
    /// What a client needs to draw an empty board.
    type Layout: Default + Serialize + ToSchema;

    fn start(
        seats: usize,
        options: &Self::Options,
        from: Self::Position,
        chance: &mut Chance,
    ) -> Result<Self, BadSetup>;

    /// `None` once the game is over.
    fn turn(&self) -> Option<Turn>;

    /// Called only when the turn allows a roll, with as many dice as the facts say.
    fn roll(&mut self, _dice: &[Die], _emit: Emit<Self::Event>) {}

    /// Asked only while the game is on.
    fn moves(&self) -> Vec<Self::Move> {
        Vec::new()
    }

    /// Called only while the game is on. An error leaves the state as it was.
    fn play(&mut self, _move: Self::Move, _emit: Emit<Self::Event>) -> Result<(), Illegal> {
        Err(NoMove::RULE)
    }

    /// Asked in mid-game too, when somebody resigns.
    fn places(&self) -> Places;

    fn board(&self) -> Self::Board;

    /// The sentence for an event of `who`'s. `self` is some later state of the same game.
    fn describe(&self, event: &Self::Event, who: &Name, names: &[Name]) -> String;

    /// Whether a position tells its author something that the board hides.
    fn is_secret(_position: &Self::Position) -> bool {
        false
    }

    /// Which of the facts' `landings` a roll has left `seat` on.
    fn landing(&self, _seat: Seat) -> Option<usize> {
        None
    }
}

/// Where a game reports what happens, and to which seat.
pub type Emit<'a, E> = &'a mut dyn FnMut(Seat, E);

#[derive(Clone, Copy, Debug)]
pub struct Facts {
    pub title: &'static str,
    pub min_seats: usize,
    pub max_seats: usize,
    /// 0, 1 or 2.
    pub dice: usize,
    pub has_moves: bool,
    /// Whether seats are shuffled unless the creator says otherwise.
    pub random_order: bool,
    /// How many landing places a simulation counts.
    pub landings: usize,
}

impl Facts {
    /// A game for two in the given order, with neither dice nor moves until it says so.
    pub const fn titled(title: &'static str) -> Self {
        Self {
            title,
            min_seats: 2,
            max_seats: 2,
            dice: 0,
            has_moves: false,
            random_order: false,
            landings: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    /// Who acts now.
    pub seat: Seat,
    /// Whose turn it is. It differs from `seat` while another seat answers an offer.
    pub owner: Seat,
    pub can_roll: bool,
}

impl Turn {
    pub fn to_roll(seat: Seat) -> Self {
        Self { seat, owner: seat, can_roll: true }
    }

    pub fn to_move(seat: Seat) -> Self {
        Self { seat, owner: seat, can_roll: false }
    }
}

/// The move of a game that has only rolls.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, ToSchema)]
pub enum NoMove {}

impl NoMove {
    pub const RULE: Illegal = Illegal("This game has no moves, only rolls");
}

/// This game has no options.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct NoOptions {}
