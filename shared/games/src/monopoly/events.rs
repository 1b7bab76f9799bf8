use parlour_domain::{Name, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::monopoly_core::{Deck, Effect, JailedBy, Money, MovedBy, ReleasedBy, Square, Step, sentences};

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

impl From<Step> for Event {
    fn from(step: Step) -> Self {
        match step {
            Step::Moved { from, to, by, backwards } => Self::Moved { from, to, by, backwards },
            Step::Drew { deck, card } => Self::Drew { deck, card },
            Step::Jailed { reason } => Self::Jailed { reason },
            Step::StayedInJail { tries } => Self::StayedInJail { tries },
            Step::Released { by } => Self::Released { by },
        }
    }
}

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Moved { to, backwards, .. } => sentences::moved(who, to, backwards),
            Self::Drew { deck, card } => sentences::drew(who, deck, card_text(deck, card)),
            Self::Bought { square } => format!("{who} buys {}", square.site().name),
            Self::CouldNotAfford { square } => format!("{who} cannot afford {}", square.site().name),
            Self::Mortgaged { square } => format!("{who} mortgages {}", square.site().name),
            Self::Redeemed { square } => format!("{who} redeems {}", square.site().name),
            Self::Jailed { reason } => sentences::jailed(who, reason),
            Self::StayedInJail { tries } => sentences::stayed_in_jail(who, tries),
            Self::Released { by } => sentences::released(who, by),
            Self::Offered { to, price } => {
                format!("{who} offers {} {} for a jail card", names[to], sentences::dollars(price))
            }
            Self::Accepted => format!("{who} accepts the offer"),
            Self::Declined => format!("{who} declines the offer"),
            Self::Paid { payer, payee, amount, reason } => {
                sentences::paid(payer, payee, amount, reason.phrase(), names)
            }
        }
    }
}

/// Repairs are free here, since there are no houses.
fn card_text(deck: Deck, number: u8) -> &'static str {
    let card = deck.card(number);
    match (card.effect, deck) {
        (Effect::Repairs { .. }, Deck::Chance) => "The roofer finds no houses to mend",
        (Effect::Repairs { .. }, Deck::Chest) => "The surveyor finds no houses to charge for",
        _ => card.text,
    }
}
