//! What can happen, and the sentence for it.

use parlour_domain::{Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::squares::Wait;
use crate::goose::square_name;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// A 4 and a 5, or a 3 and a 6, from Start.
    Leapt {
        from: u8,
        to: u8,
    },
    Moved {
        from: u8,
        to: u8,
    },
    Bounced {
        from: u8,
        to: u8,
    },
    /// It goes backwards after a bounce.
    Goose {
        from: u8,
        to: u8,
    },
    Bridged {
        from: u8,
        to: u8,
    },
    /// The Maze.
    Strayed {
        from: u8,
        to: u8,
    },
    Died {
        from: u8,
        to: u8,
    },
    /// The move ended on the square of seat `by`, so the piece goes back to where it began.
    Blocked {
        by: Seat,
        from: u8,
        to: u8,
    },
    /// The seat begins to wait.
    Detained {
        wait: Wait,
    },
    /// Seat `by` has taken this seat's place in the Well or the Prison.
    Freed {
        by: Seat,
        wait: Wait,
    },
    /// The turn passes over the seat, which ends a wait at the Inn.
    Skipped {
        wait: Wait,
    },
}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Leapt { to, .. } => format!("That roll takes {who} from Start straight to {to}"),
            Self::Moved { from, to } => format!("{who} moves from {} to {to}", square_name(from)),
            Self::Bounced { from, to } => format!("{who} overshoots {from} and bounces back to {to}"),
            Self::Goose { from, to } => {
                let direction = if to < from { "back" } else { "on" };
                format!("The goose on {from} carries {who} {direction} to {}", square_name(to))
            }
            Self::Bridged { to, .. } => format!("{who} crosses the Bridge to {to}"),
            Self::Strayed { to, .. } => format!("{who} gets lost in the Maze and goes back to {to}"),
            Self::Died { .. } => format!("{who} meets Death and goes back to Start"),
            Self::Blocked { by, from, to } => {
                let (taken, origin) = (square_name(from), square_name(to));
                format!("{} is already on {taken}, so {who} returns to {origin}", names[by])
            }
            Self::Detained { wait: Wait::Inn } => format!("{who} stops at the Inn and will miss a turn"),
            Self::Detained { wait } => {
                format!("{who} is stuck in {} until another player lands there", place(wait))
            }
            Self::Freed { by, wait } => format!("{} frees {who} from {}", names[by], place(wait)),
            Self::Skipped { wait: Wait::Inn } => format!("{who} misses a turn at the Inn"),
            Self::Skipped { wait } => format!("{who} misses a turn in {}", place(wait)),
        }
    }
}

fn place(wait: Wait) -> &'static str {
    match wait {
        Wait::Inn => "the Inn",
        Wait::Well => "the Well",
        Wait::Prison => "the Prison",
    }
}
