//! The easy bot: a beginner who goes by printed prices, and mortgages only when in debt.

use parlour_domain::{Chance, Rules, Seat};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::monopoly_core::Money;
use crate::monopoly_core::jail::FINE;
use crate::monopoly_full::trading::Goods;
use crate::monopoly_full::{Cash, Deed, MonopolyFull, Move, Stage};

/// With less cash than this, it neither builds nor redeems.
const COMFORTABLE: Money = 400;
/// How often it takes a chance to buy, build, redeem or leave jail.
const EAGERNESS: f64 = 0.75;

impl MonopolyFull {
    pub(super) fn easy_choice(&self, seat: Seat, chance: &mut Chance) -> Option<Move> {
        let is_eager = chance.random_bool(EAGERNESS);
        match &self.stage {
            Stage::Buying(square) if is_eager && self.check_buy(*square).is_ok() => Some(Move::Buy {}),
            Stage::Buying(_) => Some(Move::Pass {}),
            Stage::Bidding(auction) => {
                let most = auction.square.price().min(self.cash(seat));
                Some(Move::Bid { amount: Cash::of(chance.random_range(0..=most)) })
            }
            Stage::Trading { trade, .. } => {
                let is_fair = self.face_value(&trade.give) >= self.face_value(&trade.take);
                Some(if is_fair && chance.random_bool(0.5) { Move::Accept {} } else { Move::Decline {} })
            }
            Stage::Owing(_) => self.moves_of(seat).choose(chance).cloned(),
            Stage::Rolling if is_eager => self.any_spending(seat, chance),
            Stage::Closing if is_eager => Some(self.any_spending(seat, chance).unwrap_or(Move::EndTurn {})),
            Stage::Closing => Some(Move::EndTurn {}),
            Stage::Rolling | Stage::Over => None,
        }
    }

    fn any_spending(&self, seat: Seat, chance: &mut Chance) -> Option<Move> {
        let mut moves = self.moves_of(seat);
        moves.retain(|listed| match listed {
            Move::Build { .. } | Move::Redeem { .. } => self.cash(seat) >= COMFORTABLE,
            Move::PayFine {} | Move::UseCard {} => true,
            _ => false,
        });
        moves.choose(chance).cloned()
    }

    fn face_value(&self, goods: &Goods) -> Money {
        let deeds = goods.squares.iter().filter_map(|&square| self.estate.deed(square));
        goods.cash.money() + deeds.map(Deed::worth).sum::<Money>() + FINE * Money::from(goods.jail_cards)
    }
}
