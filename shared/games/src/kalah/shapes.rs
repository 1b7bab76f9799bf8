//! Kalah on the wire.

use parlour_domain::{Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Pits on each side.
    #[schema(minimum = 1, maximum = 10)]
    pub(super) pits: u8,
    /// Stones in each pit at the start.
    #[schema(minimum = 1, maximum = 12)]
    pub(super) stones: u8,
    pub(super) capture: Capture,
    pub(super) remainder: Remainder,
}

impl Default for Options {
    fn default() -> Self {
        Self { pits: 6, stones: 6, capture: Capture::Always, remainder: Remainder::Owner }
    }
}

/// When a last stone in an own empty pit captures. `nonEmpty` needs stones in the facing pit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Capture {
    Always,
    NonEmpty,
    Never,
}

/// Who gets the stones left in a row at the end.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Remainder {
    Owner,
    Opponent,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// Each seat's row, in sowing order.
    pub(super) pits: Vec<Vec<u8>>,
    pub(super) stores: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub(super) pits: Option<Vec<Vec<u8>>>,
    pub(super) stores: Option<Vec<u8>>,
    pub(super) seat: Option<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Sow { pit: usize },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Sowed {
        pit: usize,
        stones: u8,
    },
    /// `pit` is the mover's own, and `stones` counts the one that landed in it.
    Captured {
        pit: usize,
        stones: u8,
    },
    ExtraTurn,
    /// The event's seat gets the stones.
    Swept {
        row: Seat,
        stones: u8,
    },
}

#[derive(Default, Serialize, ToSchema)]
pub struct Layout {}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        let count = |stones: u8| if stones == 1 { "1 stone".into() } else { format!("{stones} stones") };
        match *self {
            Self::Sowed { pit, stones } => format!("{who} sows {} from pit {}", count(stones), pit + 1),
            Self::Captured { pit, stones } => format!("{who} captures {} at pit {}", count(stones), pit + 1),
            Self::ExtraTurn => format!("{who} plays again"),
            Self::Swept { row, stones } => {
                format!("{who} takes the {} left in {}'s row", count(stones), names[row])
            }
        }
    }
}
