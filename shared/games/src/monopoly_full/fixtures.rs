use super::{Event, Move, PaidFor, Position, Stage};
use crate::fixtures::support::{every_variant, round_trip};

#[test]
fn events() {
    every_variant! { "monopoly_full::Event", Event =>
        Moved, Drew, Jailed, StayedInJail, Released, Paid, ForSale, Passed, Bought, AuctionOpened, Bid,
        AuctionClosed, Built, Sold, Mortgaged, Redeemed, TradeOffered, TradeAccepted, TradeDeclined,
        DebtOpened, DebtClosed, Bankrupt,
    }
    every_variant! { "monopoly_full::PaidFor", PaidFor =>
        Salary, DoubleGo, Purchase, Rent, IncomeTax, LuxuryTax, Card, Fine, Mortgage, Redeem, Building, Sale,
        Trade, TransferFee, Parking, Bankruptcy,
    }
}

#[test]
fn moves_and_states() {
    every_variant! { "monopoly_full::Move", Move =>
        Buy, Pass, Bid, Build, Sell, Mortgage, Redeem, Trade, Accept, Decline, PayFine, UseCard, EndTurn,
    }
    every_variant! { "monopoly_full::Stage", Stage => Rolling, Buying, Bidding, Trading, Owing, Closing, Over }
    round_trip::<Position>("monopoly_full::Position");
}
