//! What Parlour's games are made of. Nothing here does I/O: the time and the dice are inputs.
//!
//! A kind of game is a type that implements [`Rules`] and [`Bots`]. [`Kind::register`] gives it a name, and a [`State`]
//! then holds a position of any kind. A [`Game`] adds seats, clocks and versions.

pub mod analysis;
mod bots;
mod dice;
mod event;
mod fair_dice;
mod game;
pub mod json;
mod kinds;
mod name;
mod outcomes;
mod refusal;
mod rules;
pub mod schema;
mod search;
mod seat;
mod sentence;
pub mod simulation;
mod standing;
mod teams;
pub mod tournament;

pub use analysis::{Chances, ValuedMoves};
pub use bots::{BotFault, Bots, Level};
pub use dice::{Chance, Die, Face, Faces};
pub use event::{CommonEvent, Event, OwnEvent};
pub use fair_dice::{DerivedDice, Nonce, Seed};
pub use game::*;
pub use kinds::{BadKind, Board, Kind, Options, Part, State, upgrade_stored};
pub use name::Name;
pub use outcomes::{Outcomes, SeatOutcome};
pub use refusal::{BadSetup, Illegal, Refusal};
pub use rules::{Emit, Facts, NoEvent, NoLayout, NoMove, NoOptions, NoPosition, Rules, Seen, Turn};
pub use search::{limiting_searches, tree_search};
pub use seat::{Places, Seat};
pub use standing::{Rating, Standing};

/// All that a game's rules usually name.
pub mod prelude {
    pub use serde::{Deserialize, Serialize};
    pub use utoipa::ToSchema;

    pub use crate::rules::{
        Emit, Facts, NoEvent, NoLayout, NoMove, NoOptions, NoPosition, Rules, Seen, Turn,
    };
    pub use crate::{BadSetup, Bots, Chance, Die, Illegal, Name, Part, Places, Seat, SeatOutcome};
}

#[cfg(test)]
mod fixtures;
