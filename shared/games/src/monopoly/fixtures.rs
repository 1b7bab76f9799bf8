use super::events::PaidFor;
use super::{Event, Move, Position, Stage};
use crate::fixtures::support::{every_variant, round_trip};
use crate::monopoly_core::{Deck, JailedBy, MovedBy, ReleasedBy};

#[test]
fn events() {
    every_variant! { "monopoly::Event", Event =>
        Moved, Drew, Bought, CouldNotAfford, Mortgaged, Redeemed, Jailed, StayedInJail, Released, Offered,
        Accepted, Declined, Paid,
    }
    every_variant! { "monopoly::MovedBy", MovedBy => Dice, Card }
    every_variant! { "monopoly::JailedBy", JailedBy => Square, Card, Doubles }
    every_variant! { "monopoly::ReleasedBy", ReleasedBy => Doubles, Fine, Card }
    every_variant! { "monopoly::PaidFor", PaidFor =>
        Salary, Purchase, Rent, IncomeTax, LuxuryTax, Card, Fine, Mortgage, Redeem, JailCard,
    }
}

#[test]
fn moves_and_states() {
    every_variant! { "monopoly::Move", Move =>
        Mortgage, Redeem, EndTurn, PayFine, UseCard, Offer, Accept, Decline,
    }
    every_variant! { "monopoly::Stage", Stage => Opening, Bargaining, RollingAgain, Closing, Over }
    every_variant! { "monopoly::Deck", Deck => Chance, Chest }
    round_trip::<Position>("monopoly::Position");
}
