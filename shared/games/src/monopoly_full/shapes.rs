//! The options, board and moves on the wire.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::trading::{Goods, Trade};
use super::{Cash, Deed};
use crate::monopoly_core::Square;
use crate::monopoly_core::dues::STARTING_CASH;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
pub struct Options {
    /// The most turns for each seat. After them, the highest net worth wins.
    #[schema(minimum = 1, maximum = 500)]
    pub(super) rounds: u16,
    /// What each seat starts with.
    #[schema(value_type = i64, minimum = 0, maximum = 100_000)]
    pub(super) starting_cash: Cash,
    /// Whether a property that is passed goes to auction. Otherwise it stays with the bank.
    pub(super) auctions: bool,
    /// Whether taxes, fines and what cards take go to a pot, which Free Parking pays out.
    pub(super) parking_pot: bool,
    /// Whether a move that ends on Go pays 400.
    pub(super) double_go: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            rounds: 100,
            starting_cash: Cash::of(STARTING_CASH),
            auctions: true,
            parking_pot: false,
            double_go: false,
        }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Board {
    pub(super) round: u16,
    /// The doubles rolled in this turn.
    pub(super) doubles: u8,
    pub(super) pot: Cash,
    /// The bank's stock.
    pub(super) houses: usize,
    /// The bank's stock.
    pub(super) hotels: usize,
    pub(super) players: Vec<PlayerView>,
    /// The owned properties, by square.
    pub(super) properties: Vec<Deed>,
    #[schema(required)]
    pub(super) for_sale: Option<Square>,
    #[schema(required)]
    pub(super) auction: Option<AuctionView>,
    #[schema(required)]
    pub(super) trade: Option<Trade>,
    #[schema(required)]
    pub(super) debt: Option<Debt>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyFullPlayer)]
pub struct PlayerView {
    pub square: Square,
    pub cash: Cash,
    /// Null when free, else the failed tries so far.
    #[schema(required)]
    pub jail_turns: Option<u8>,
    pub jail_cards: usize,
    pub net_worth: Cash,
    pub bankrupt: bool,
}

#[derive(Serialize, ToSchema)]
#[schema(as = MonopolyAuction)]
pub struct AuctionView {
    pub square: Square,
    /// The seats that have yet to bid.
    pub waiting: Vec<Seat>,
    /// Only in the view of a seat that has bid.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bid: Option<Cash>,
}

/// What `seat` must raise. A `to` of null is the bank.
#[derive(Serialize, ToSchema)]
#[schema(as = MonopolyDebt)]
pub struct Debt {
    pub seat: Seat,
    #[schema(required)]
    pub to: Option<Seat>,
    pub amount: Cash,
    /// Only for the winner of an auction: what they get once they have paid.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub square: Option<Square>,
}

// Braces on every variant, because serde lets a bare one have unknown fields.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Buy {},
    Pass {},
    /// The most that the seat would pay, from 0 (no bid) to all that it could raise.
    Bid {
        amount: Cash,
    },
    Build {
        square: Square,
    },
    Sell {
        square: Square,
    },
    Mortgage {
        square: Square,
    },
    Redeem {
        square: Square,
    },
    /// An offer to `seat`. Trades are never listed among the moves.
    Trade {
        seat: Seat,
        #[serde(default)]
        give: Goods,
        #[serde(default)]
        take: Goods,
    },
    Accept {},
    Decline {},
    PayFine {},
    UseCard {},
    EndTurn {},
}
