//! What one roll does, in a game with turns and at a classic table alike.

use parlour_domain::{Emit, Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::goose_core::{self, BRIDGE, LAST};
use crate::track::{self, START};

pub const GEESE: [u8; 6] = [5, 9, 14, 18, 23, 27];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// Whether a move from Start can take the Bridge.
    pub(super) bridge_from_start: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { bridge_from_start: true }
    }
}

impl Options {
    fn takes_bridge(self, from: u8, to: u8) -> bool {
        to == BRIDGE.from && (from != START || self.bridge_from_start)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Moved { from: u8, to: u8 },
    Bounced { from: u8, to: u8 },
    Bridged { from: u8, to: u8 },
    Goose { from: u8, to: u8 },
    Pranked { victim: Seat, from: u8, to: u8 },
}

pub fn step(options: Options, positions: &mut [u8], mover: Seat, sum: u8, emit: Emit<Event>) {
    let origin = positions[mover];
    let mut square = origin + sum;
    emit(mover, Event::Moved { from: origin, to: square.min(LAST) });

    if let Some(returned_to) = goose_core::bounce(square) {
        square = returned_to;
        emit(mover, Event::Bounced { from: LAST, to: square });
    }
    if options.takes_bridge(origin, square) {
        square = BRIDGE.to;
        emit(mover, Event::Bridged { from: BRIDGE.from, to: square });
    }
    while GEESE.contains(&square) {
        emit(mover, Event::Goose { from: square, to: square + sum });
        square += sum;
    }
    if let Some(victim) = track::rival_on(square, positions, mover) {
        positions[victim] = origin;
        emit(mover, Event::Pranked { victim, from: square, to: origin });
    }
    positions[mover] = square;
}

pub fn square_name(square: u8) -> String {
    if square == START { "Start".into() } else { square.to_string() }
}

impl Event {
    /// Classic clients match these sentences word for word.
    pub(super) fn describe(&self, options: Options, who: &Name, names: &[Name]) -> String {
        let landing = |to: u8| if GEESE.contains(&to) { format!("{to}, The Goose") } else { to.to_string() };
        match *self {
            Self::Moved { from, to } if options.takes_bridge(from, to) => {
                format!("{who} moves from {} to The Bridge", square_name(from))
            }
            Self::Moved { from, to } => format!("{who} moves from {} to {}", square_name(from), landing(to)),
            Self::Bounced { to, .. } => format!("{who} bounces! {who} returns to {to}"),
            Self::Bridged { to, .. } => format!("{who} jumps to {to}"),
            Self::Goose { to, .. } => format!("{who} moves again and goes to {}", landing(to)),
            Self::Pranked { victim, from, to } => {
                let victim = &names[victim];
                format!("{who} found {victim} on {from}. {victim} goes back to {}", square_name(to))
            }
        }
    }
}
