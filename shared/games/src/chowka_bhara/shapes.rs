//! Chowka Bhara on the wire.

use parlour_domain::json::Ignored;
use parlour_domain::{Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::ashta_core::path::Cell;
use crate::ashta_core::{COINS, describe_capture, describe_move};

/// Each coin's step.
type Coins = [u8; COINS];

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// The step of each seat's four coins.
    #[schema(value_type = Vec<Vec<u8>>)]
    pub(super) coins: Vec<Coins>,
    /// Whether each seat has captured, and so may enter the inner loop.
    pub(super) captured: Vec<bool>,
    /// The throws not yet spent, oldest first.
    pub(super) throws: Vec<u8>,
    /// The throws still to make.
    pub(super) owed: u32,
    /// Where each coin is, as `[row, column]`.
    #[schema(value_type = Vec<Vec<Vec<u8>>>)]
    pub(super) cells: Vec<Vec<Cell>>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    #[schema(value_type = Option<Vec<Vec<u8>>>)]
    pub(super) coins: Option<Vec<Coins>>,
    pub(super) captured: Option<Vec<bool>>,
    pub(super) seat: Option<Seat>,
    /// Ignored.
    #[serde(rename = "throws", default)]
    #[schema(value_type = Option<Vec<u8>>)]
    _throws: Ignored,
    /// Ignored.
    #[serde(rename = "owed", default)]
    #[schema(value_type = Option<u32>)]
    _owed: Ignored,
    /// Ignored.
    #[serde(rename = "cells", default)]
    #[schema(value_type = Option<Vec<Vec<Vec<u8>>>>)]
    _cells: Ignored,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Move {
        coin: usize,
        /// The throw to spend.
        steps: usize,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// What the shells are worth.
    Thrown {
        steps: u8,
    },
    ExtraThrow {
        reason: ExtraThrowReason,
    },
    /// From step to step, by the throw `steps`.
    Moved {
        coin: usize,
        from: u8,
        to: u8,
        steps: u8,
    },
    Captured {
        victim: Seat,
        coin: usize,
        #[schema(value_type = Vec<u8>)]
        cell: Cell,
    },
    /// No coin can use any of these.
    ThrowsLost {
        throws: Vec<u8>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = ChowkaBharaExtraThrowReason)]
pub enum ExtraThrowReason {
    Four,
    Eight,
    Capture,
}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Thrown { steps } => format!("{who}'s shells count {steps}"),
            Self::ExtraThrow { reason } => {
                let cause = match reason {
                    ExtraThrowReason::Four => "4",
                    ExtraThrowReason::Eight => "8",
                    ExtraThrowReason::Capture => "capture",
                };
                format!("{who} earns another throw for the {cause}")
            }
            Self::Moved { coin, from, to, .. } => describe_move(who, coin, from, to),
            Self::Captured { victim, coin, .. } => describe_capture(who, &names[victim], coin),
            Self::ThrowsLost { ref throws } => {
                let lost: Vec<String> = throws.iter().map(|steps| format!("the {steps}")).collect();
                format!("{who} has no coin that can use {}", lost.join(" or "))
            }
        }
    }
}
