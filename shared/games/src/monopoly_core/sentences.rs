//! The words for the events that both kinds have.

use parlour_domain::{Name, Seat};

use super::jail::TRIES;
use super::{Deck, JailedBy, Money, ReleasedBy, Square};

pub fn moved(who: &Name, to: Square, backwards: bool) -> String {
    format!("{who} {} to {}", if backwards { "goes back" } else { "moves" }, to.site().name)
}

pub fn drew(who: &Name, deck: Deck, text: &str) -> String {
    format!("{who} draws from {}: {text}", deck.title())
}

pub fn jailed(who: &Name, reason: JailedBy) -> String {
    match reason {
        JailedBy::Doubles => format!("{who} goes to jail for a third doubles"),
        JailedBy::Square | JailedBy::Card => format!("{who} goes to jail"),
    }
}

pub fn stayed_in_jail(who: &Name, tries: u8) -> String {
    format!("{who} stays in jail after try {tries} of {TRIES}")
}

pub fn released(who: &Name, by: ReleasedBy) -> String {
    match by {
        ReleasedBy::Doubles => format!("{who} leaves jail on doubles"),
        ReleasedBy::Fine => format!("{who} leaves jail with the fine paid"),
        ReleasedBy::Card => format!("{who} uses a card to leave jail"),
    }
}

pub fn paid(payer: Option<Seat>, payee: Option<Seat>, amount: Money, why: &str, names: &[Name]) -> String {
    let amount = dollars(amount);
    match payer {
        None => format!("{} collects {amount} {why}", party(payee, names)),
        Some(_) => format!("{} pays {} {amount} {why}", party(payer, names), party(payee, names)),
    }
}

/// As in $1,200.
pub fn dollars(amount: Money) -> String {
    if amount < 1000 {
        format!("${amount}")
    } else {
        format!("{},{:03}", dollars(amount / 1000), amount % 1000)
    }
}

pub fn party(seat: Option<Seat>, names: &[Name]) -> &str {
    seat.map_or("the bank", |seat| names[seat].as_str())
}
