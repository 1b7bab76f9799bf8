//! The words for each event.

use parlour_domain::Name;

use super::events::ShownBid;
use super::streets::HOTEL;
use super::trading::{Goods, Trade};
use super::{Cash, Event, PaidFor};
use crate::monopoly_core::Square;
use crate::monopoly_core::sentences::{drew, jailed, moved, paid, party, released, stayed_in_jail};

impl Event {
    pub(super) fn describe(&self, who: &Name, names: &[Name]) -> String {
        match *self {
            Self::Moved { to, backwards, .. } => moved(who, to, backwards),
            Self::Drew { deck, card, .. } => drew(who, deck, deck.card(card).text),
            Self::Jailed { reason } => jailed(who, reason),
            Self::StayedInJail { tries } => stayed_in_jail(who, tries),
            Self::Released { by } => released(who, by),
            Self::Paid { payer: Some(_), amount, reason, pot: true, .. } => {
                format!("{who} pays {amount} into the pot {}", reason.phrase())
            }
            Self::Paid { payer, payee, amount, reason, .. } => {
                paid(payer, payee, amount.money(), reason.phrase(), names)
            }
            Self::ForSale { square } => format!("{who} may buy {} for ${}", name(square), square.price()),
            Self::Passed { square } => format!("{who} does not buy {}", name(square)),
            Self::Bought { square, price } => format!("{who} buys {} for {price}", name(square)),
            Self::AuctionOpened { square, .. } => format!("{} goes to auction", name(square)),
            Self::Bid { amount: None } => format!("{who} answers the auction in secret"),
            Self::Bid { amount: Some(Cash::ZERO) } => format!("{who} stays out of the auction"),
            Self::Bid { amount: Some(amount) } => format!("{who} bids up to {amount}"),
            Self::AuctionClosed { square, winner: None, .. } => {
                format!("Nobody bids for {}, so the bank keeps it", name(square))
            }
            Self::AuctionClosed { square, ref bids, winner: Some(winner), .. } => {
                let won = format!(
                    "{} wins the auction for {}: {}",
                    names[winner],
                    name(square),
                    all_bids(bids, names)
                );
                let highest = bids.iter().map(|bid| bid.amount).max();
                match bids.iter().filter(|bid| Some(bid.amount) == highest).count() {
                    1 => won,
                    _ => format!(
                        "{won}. A tie goes to whoever is first in playing order from {who}, who passed"
                    ),
                }
            }
            Self::Built { square, buildings: HOTEL, .. } => {
                format!("{who} builds a hotel on {}", name(square))
            }
            Self::Built { square, buildings: 1, .. } => format!("{who} builds a house on {}", name(square)),
            Self::Built { square, buildings, .. } => {
                format!("{who} builds on {}, which now has {buildings} houses", name(square))
            }
            Self::Sold { square, buildings: 0, .. } => {
                format!("{who} sells what is built on {}", name(square))
            }
            Self::Sold { square, buildings, .. } => {
                format!("{who} sells down to {} on {}", count(buildings, "house"), name(square))
            }
            Self::Mortgaged { square } => format!("{who} mortgages {}", name(square)),
            Self::Redeemed { square } => format!("{who} redeems {}", name(square)),
            Self::TradeOffered { trade: Trade { to, ref give, ref take, .. } } => {
                format!("{who} offers {} {} in return for {}", names[to], listed(give), listed(take))
            }
            Self::TradeAccepted { trade: Trade { ref give, ref take, .. } } => {
                format!("{who} accepts, and gets {} in return for {}", listed(give), listed(take))
            }
            Self::TradeDeclined => format!("{who} declines the offer"),
            Self::DebtOpened { amount, square: Some(square), .. } => {
                format!("{who} must raise {amount} to get {}", name(square))
            }
            Self::DebtOpened { to, amount, reason, .. } => {
                format!(
                    "{who} owes {} {amount} {}, and must raise the cash",
                    party(to, names),
                    reason.phrase()
                )
            }
            Self::DebtClosed => format!("{who} has raised the cash"),
            Self::Bankrupt { to, amount, .. } => {
                format!(
                    "{who} cannot raise {amount}, and is bankrupt: everything goes to {}",
                    party(to, names)
                )
            }
        }
    }
}

impl PaidFor {
    fn phrase(self) -> &'static str {
        match self {
            Self::Salary => "in salary",
            Self::DoubleGo => "more for stopping on Go",
            Self::Purchase => "for the purchase",
            Self::Rent => "in rent",
            Self::IncomeTax => "in income tax",
            Self::LuxuryTax => "in luxury tax",
            Self::Card => "as the card says",
            Self::Fine => "as a fine",
            Self::Mortgage => "for the mortgage",
            Self::Redeem => "to lift the mortgage",
            Self::Building => "for the building",
            Self::Sale => "from the sale",
            Self::Trade => "in the trade",
            Self::TransferFee => "for taking over mortgaged property",
            Self::Parking => "from the pot",
            Self::Bankruptcy => "and has no cash left",
        }
    }
}

fn name(square: Square) -> &'static str {
    square.site().name
}

fn count(number: u8, thing: &str) -> String {
    if number == 1 { format!("one {thing}") } else { format!("{number} {thing}s") }
}

fn all_bids(bids: &[ShownBid], names: &[Name]) -> String {
    let made = bids.iter().filter(|bid| bid.amount > Cash::ZERO);
    join(made.map(|bid| format!("{} bid {}", names[bid.bidder], bid.amount)).collect())
}

fn listed(goods: &Goods) -> String {
    let mut parts: Vec<String> = goods.squares.iter().map(|&square| name(square).to_owned()).collect();
    if goods.jail_cards > 0 {
        parts.push(count(goods.jail_cards, "jail card"));
    }
    if goods.cash > Cash::ZERO {
        parts.push(goods.cash.to_string());
    }
    join(parts)
}

fn join(mut parts: Vec<String>) -> String {
    match parts.pop() {
        None => "nothing".into(),
        Some(only) if parts.is_empty() => only,
        Some(last) => format!("{} and {last}", parts.join(", ")),
    }
}
