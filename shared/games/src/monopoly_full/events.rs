//! What can happen. With the board from before them, the events are enough to draw every step.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Cash;
use super::trading::Trade;
use crate::monopoly_core::{Deck, JailedBy, MovedBy, ReleasedBy, Square, Step};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Moved {
        from: Square,
        to: Square,
        by: MovedBy,
        backwards: bool,
    },
    /// A card that is `kept` is a jail card.
    Drew {
        deck: Deck,
        card: u8,
        kept: bool,
    },
    /// The piece is now on square 10.
    Jailed {
        reason: JailedBy,
    },
    StayedInJail {
        tries: u8,
    },
    Released {
        by: ReleasedBy,
    },
    /// Every change of cash has one. Null is the bank, or the pot if `pot` is true.
    Paid {
        #[schema(required)]
        payer: Option<Seat>,
        #[schema(required)]
        payee: Option<Seat>,
        amount: Cash,
        reason: PaidFor,
        pot: bool,
    },
    ForSale {
        square: Square,
    },
    Passed {
        square: Square,
    },
    Bought {
        square: Square,
        price: Cash,
    },
    AuctionOpened {
        square: Square,
        waiting: Vec<Seat>,
    },
    /// The amount is null for all but the bidder.
    Bid {
        #[schema(required)]
        amount: Option<Cash>,
    },
    /// Without a winner, the price is 0 and the bank keeps the property.
    AuctionClosed {
        square: Square,
        bids: Vec<ShownBid>,
        #[schema(required)]
        winner: Option<Seat>,
        price: Cash,
    },
    /// The street's `buildings`, and the bank's `houses` and `hotels`, are those afterwards.
    Built {
        square: Square,
        buildings: u8,
        houses: usize,
        hotels: usize,
    },
    /// The street's `buildings`, and the bank's `houses` and `hotels`, are those afterwards.
    Sold {
        square: Square,
        buildings: u8,
        houses: usize,
        hotels: usize,
    },
    Mortgaged {
        square: Square,
    },
    Redeemed {
        square: Square,
    },
    TradeOffered {
        trade: Trade,
    },
    /// The squares and jail cards have changed hands. The cash and the fees follow as payments.
    TradeAccepted {
        trade: Trade,
    },
    TradeDeclined,
    /// The seat must raise cash. A `to` of null is the bank.
    DebtOpened {
        #[schema(required)]
        to: Option<Seat>,
        amount: Cash,
        reason: PaidFor,
        /// Only for the winner of an auction: what they get once they have paid.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[schema(nullable = false)]
        square: Option<Square>,
    },
    /// The payment follows.
    DebtClosed,
    /// The seat could not raise `amount`. Its squares and jail cards have gone to `to`, which is null for the bank.
    #[serde(rename_all = "camelCase")]
    Bankrupt {
        #[schema(required)]
        to: Option<Seat>,
        amount: Cash,
        squares: Vec<Square>,
        jail_cards: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = MonopolyBid)]
pub struct ShownBid {
    pub bidder: Seat,
    pub amount: Cash,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyFullPaidFor)]
pub enum PaidFor {
    Salary,
    DoubleGo,
    Purchase,
    Rent,
    IncomeTax,
    LuxuryTax,
    Card,
    Fine,
    Mortgage,
    Redeem,
    Building,
    Sale,
    Trade,
    TransferFee,
    Parking,
    Bankruptcy,
}

impl From<Step> for Event {
    fn from(step: Step) -> Self {
        match step {
            Step::Moved { from, to, by, backwards } => Self::Moved { from, to, by, backwards },
            Step::Drew { deck, card } => Self::Drew { deck, card, kept: deck.jail_card() == Some(card) },
            Step::Jailed { reason } => Self::Jailed { reason },
            Step::StayedInJail { tries } => Self::StayedInJail { tries },
            Step::Released { by } => Self::Released { by },
        }
    }
}
