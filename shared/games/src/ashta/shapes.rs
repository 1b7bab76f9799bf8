//! Ashta Chamma on the wire.

use parlour_domain::json::Ignored;
use parlour_domain::{BadSetup, Die, Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{Ashta, Coins};
use crate::ashta_core::path::Cell;
use crate::ashta_core::{Players, describe_capture, describe_move};

const MOST_EXTRA_ROLLS: u32 = 100;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    /// The step of each seat's four coins, null for off the board.
    #[schema(value_type = Vec<Vec<Option<u8>>>)]
    pub(super) coins: Vec<Coins>,
    /// Whether each seat has captured, and so may enter the inner loop.
    pub(super) captured: Vec<bool>,
    /// The roll waiting to be spent.
    #[schema(required)]
    pub(super) die: Option<Die>,
    /// The rolls earned and not yet made.
    pub(super) extra_rolls: u32,
    /// Where each coin is, as `[row, column]`.
    #[schema(value_type = Vec<Vec<Option<Vec<u8>>>>)]
    pub(super) cells: Vec<Vec<Option<Cell>>>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
pub struct Position {
    #[schema(value_type = Option<Vec<Vec<Option<u8>>>>)]
    pub(super) coins: Option<Vec<Coins>>,
    pub(super) captured: Option<Vec<bool>>,
    pub(super) die: Option<Die>,
    pub(super) extra_rolls: Option<u32>,
    pub(super) seat: Option<Seat>,
    /// Ignored.
    #[serde(rename = "cells", default)]
    #[schema(value_type = Option<Vec<Vec<Option<Vec<u8>>>>>)]
    _cells: Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Move {
        coin: usize,
        /// The cell that the coin lands on. A request may leave it out.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[schema(value_type = Option<Vec<u8>>, nullable = false, min_items = 2, max_items = 2)]
        to: Option<Cell>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// In steps. `from` is null for a coin that enters.
    Moved {
        coin: usize,
        #[schema(required)]
        from: Option<u8>,
        to: u8,
    },
    Captured {
        victim: Seat,
        coin: usize,
        #[schema(value_type = Vec<u8>)]
        cell: Cell,
    },
    NoMove,
    ExtraRoll {
        reason: ExtraRollReason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = AshtaExtraRollReason)]
pub enum ExtraRollReason {
    Six,
    Capture,
}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Moved { coin, from: None, .. } => format!("{who} brings coin {} onto the board", coin + 1),
            Self::Moved { coin, from: Some(from), to } => describe_move(who, coin, from, to),
            Self::Captured { victim, coin, .. } => describe_capture(who, &names[victim], coin),
            Self::NoMove => format!("{who} has no coin that can move"),
            Self::ExtraRoll { reason: ExtraRollReason::Six } => format!("{who} earns another roll for the 6"),
            Self::ExtraRoll { reason: ExtraRollReason::Capture } => {
                format!("{who} earns another roll for the capture")
            }
        }
    }
}

pub(super) fn validate(from: Position, seats: usize) -> Result<Ashta, BadSetup> {
    let players = Players::starting(seats, from.coins, from.captured)?;
    let extra_rolls = BadSetup::within("extraRolls", from.extra_rolls.unwrap_or(0), 0..=MOST_EXTRA_ROLLS)?;
    let state = Ashta {
        players,
        seat: from.seat.unwrap_or_default().among(seats, "seat")?,
        die: from.die,
        // A waiting 6 has earned its roll already.
        extra_rolls: extra_rolls.max((from.die == Some(Die::SIX)).into()),
    };
    BadSetup::unless(
        state.die.is_none() || state.movable().next().is_some(),
        "die",
        "no coin can use that roll",
    )?;
    Ok(state)
}
