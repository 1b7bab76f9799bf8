//! Monopoly's options, board and moves on the wire.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::monopoly_core::dues::{INCOME_TAX_PERCENT, STARTING_CASH};
use crate::monopoly_core::{Money, Square, SquareFacts};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// Turns for each seat.
    #[schema(minimum = 1, maximum = 200)]
    pub(super) rounds: u8,
    /// What each seat starts with.
    #[schema(value_type = i64, minimum = 0, maximum = 100_000)]
    pub(super) starting_cash: Money,
    /// The share of net worth that Income Tax takes, up to 200.
    #[schema(minimum = 0, maximum = 100)]
    pub(super) income_tax_percent: u8,
    /// Whether the decks have their Get Out of Jail Free cards.
    pub(super) jail_cards: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rounds: 20,
            starting_cash: STARTING_CASH,
            income_tax_percent: INCOME_TAX_PERCENT,
            jail_cards: true,
        }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    pub(super) round: u8,
    /// The doubles rolled in this turn.
    pub(super) doubles: u8,
    pub(super) players: Vec<PlayerView>,
    /// The owned properties, by square.
    pub(super) properties: Vec<Deed>,
    #[schema(required)]
    pub(super) offer: Option<Offer>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyPlayer)]
pub struct PlayerView {
    pub square: Square,
    #[schema(value_type = i64)]
    pub cash: Money,
    /// Null when free, else the failed tries so far.
    #[schema(required)]
    pub jail_turns: Option<u8>,
    pub jail_cards: usize,
    #[schema(value_type = i64)]
    pub net_worth: Money,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MonopolyProperty)]
pub struct Deed {
    pub square: Square,
    pub owner: Seat,
    #[serde(default)]
    pub mortgaged: bool,
}

/// A bid for a jail card, waiting for `to` to answer.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MonopolyOffer)]
pub struct Offer {
    pub from: Seat,
    pub to: Seat,
    #[schema(value_type = i64)]
    pub price: Money,
}

// Braces on every variant, because serde lets a bare one have unknown fields.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Mortgage {
        square: usize,
    },
    Redeem {
        square: usize,
    },
    EndTurn {},
    PayFine {},
    UseCard {},
    /// Any price from 0 to the player's cash is legal, not only the listed one.
    Offer {
        seat: Seat,
        #[schema(value_type = i64)]
        price: Money,
    },
    Accept {},
    Decline {},
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    squares: Vec<SquareFacts>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { squares: Square::all().map(SquareFacts::from).collect() }
    }
}
