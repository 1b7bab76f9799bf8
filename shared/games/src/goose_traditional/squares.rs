//! The squares that do something.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::goose_core::{BRIDGE, Jump, LAST};
use crate::track::START;

pub const GEESE: [u8; 13] = [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59];
pub const MAZE: Jump = Jump { from: 42, to: 30 };
pub const DEATH: Jump = Jump { from: 58, to: START };
pub const INN: u8 = 19;
pub const WELL: u8 = 31;
pub const PRISON: u8 = 52;

/// Without these, a 9 from Start would go from goose to goose all the way to 63.
pub const OPENINGS: [Opening; 2] = [Opening { dice: [4, 5], to: 53 }, Opening { dice: [3, 6], to: 26 }];

/// Dice, in either order, that lead from Start straight to a square.
#[derive(Serialize, ToSchema)]
pub struct Opening {
    #[schema(value_type = Vec<u8>)]
    pub dice: [u8; 2],
    pub to: u8,
}

/// Where a seat waits: one turn at the Inn, or in the Well or the Prison until another player ends a move there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = GooseWait)]
pub enum Wait {
    Inn,
    Well,
    Prison,
}

impl Wait {
    pub(super) fn on(square: u8) -> Option<Self> {
        match square {
            INN => Some(Self::Inn),
            WELL => Some(Self::Well),
            PRISON => Some(Self::Prison),
            _ => None,
        }
    }

    pub(super) fn needs_rescue(self) -> bool {
        self != Self::Inn
    }
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    last: u8,
    #[schema(inline)]
    bridge: Jump,
    geese: Vec<u8>,
    #[schema(inline)]
    maze: Jump,
    #[schema(inline)]
    death: Jump,
    inn: u8,
    well: u8,
    prison: u8,
    #[schema(inline)]
    openings: Vec<Opening>,
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            last: LAST,
            bridge: BRIDGE,
            geese: GEESE.into(),
            maze: MAZE,
            death: DEATH,
            inn: INN,
            well: WELL,
            prison: PRISON,
            openings: OPENINGS.into(),
        }
    }
}
