use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Money;
use super::cards::Deck;
use super::squares::Square;
use crate::{Name, Seat};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Moved {
        from: Square,
        to: Square,
        by: MovedBy,
        backwards: bool,
    },
    Drew {
        deck: Deck,
        card: u8,
    },
    Bought {
        square: Square,
    },
    CouldNotAfford {
        square: Square,
    },
    Mortgaged {
        square: Square,
    },
    Redeemed {
        square: Square,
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
    Offered {
        to: Seat,
        #[schema(value_type = i64)]
        price: Money,
    },
    Accepted,
    Declined,
    /// Every change of cash has one. Null is the bank.
    Paid {
        #[schema(required)]
        payer: Option<Seat>,
        #[schema(required)]
        payee: Option<Seat>,
        #[schema(value_type = i64)]
        amount: Money,
        reason: PaidFor,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyMovedBy)]
pub enum MovedBy {
    Dice,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyJailedBy)]
pub enum JailedBy {
    Square,
    Card,
    Doubles,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyReleasedBy)]
pub enum ReleasedBy {
    Doubles,
    Fine,
    Card,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyPaidFor)]
pub enum PaidFor {
    Salary,
    Purchase,
    Rent,
    IncomeTax,
    LuxuryTax,
    Card,
    Fine,
    Mortgage,
    Redeem,
    JailCard,
}

impl PaidFor {
    fn phrase(self) -> &'static str {
        match self {
            Self::Salary => "in salary",
            Self::Purchase => "for the purchase",
            Self::Rent => "in rent",
            Self::IncomeTax => "in income tax",
            Self::LuxuryTax => "in luxury tax",
            Self::Card => "as the card says",
            Self::Fine => "as a fine",
            Self::Mortgage => "for the mortgage",
            Self::Redeem => "to lift the mortgage",
            Self::JailCard => "for the jail card",
        }
    }
}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Moved { to, backwards: true, .. } => format!("{who} goes back to {}", to.site().name),
            Self::Moved { to, .. } => format!("{who} moves to {}", to.site().name),
            Self::Drew { deck, card } => {
                format!("{who} draws from {}: {}", deck.title(), deck.card(card).text)
            }
            Self::Bought { square } => format!("{who} buys {}", square.site().name),
            Self::CouldNotAfford { square } => format!("{who} cannot afford {}", square.site().name),
            Self::Mortgaged { square } => format!("{who} mortgages {}", square.site().name),
            Self::Redeemed { square } => format!("{who} redeems {}", square.site().name),
            Self::Jailed { reason: JailedBy::Doubles } => format!("{who} goes to jail for a third doubles"),
            Self::Jailed { .. } => format!("{who} goes to jail"),
            Self::StayedInJail { tries } => format!("{who} stays in jail after try {tries} of 3"),
            Self::Released { by: ReleasedBy::Doubles } => format!("{who} leaves jail on doubles"),
            Self::Released { by: ReleasedBy::Fine } => format!("{who} leaves jail with the fine paid"),
            Self::Released { by: ReleasedBy::Card } => format!("{who} uses a card to leave jail"),
            Self::Offered { to, price } => format!("{who} offers {} ${price} for a jail card", names[to]),
            Self::Accepted => format!("{who} accepts the offer"),
            Self::Declined => format!("{who} declines the offer"),
            Self::Paid { payer, payee, amount, reason } => {
                let name = |party: Option<Seat>| party.map_or("the bank", |seat| names[seat].as_str());
                match payer {
                    None => format!("{} collects ${amount} {}", name(payee), reason.phrase()),
                    Some(_) => format!("{} pays {} ${amount} {}", name(payer), name(payee), reason.phrase()),
                }
            }
        }
    }
}
