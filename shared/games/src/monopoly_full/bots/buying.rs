//! Buying and bidding.

use parlour_domain::Seat;

use super::Bot;
use super::forecast::{Forecast, least_amount};
use crate::monopoly_core::{Money, Square};
use crate::monopoly_full::{Deed, Move};

impl Bot<'_> {
    pub(super) fn purchase(self, square: Square) -> Move {
        let price = square.price();
        if self.style.hunts_bargains && self.game.options.auctions {
            let richest =
                self.game.rivals(self.seat).map(|rival| self.game.could_raise(rival)).max().unwrap_or(0);
            // The passer wins a tie, so it pays no more than the richest rival could raise, plus 1.
            if richest + 1 < price && self.bid(square) > richest {
                return Move::Pass {};
            }
        }
        let limit = self.limit(square, self.cash() + self.spare_credit());
        if limit < price {
            Move::Pass {}
        } else if self.cash() >= price {
            Move::Buy {}
        } else {
            self.spare_mortgage().unwrap_or(Move::Pass {})
        }
    }

    /// The winner pays only what beats the next bid, so the best bid is what the property is worth.
    pub(super) fn bid(self, square: Square) -> Money {
        let worth = self.worth(square);
        worth.min(self.budget(square, worth, self.cash() + self.spare_credit())).max(0)
    }

    /// The most that it would pay the bank, out of these means.
    fn limit(self, square: Square, means: Money) -> Money {
        let worth = self.worth(square);
        ((worth as f64 / self.style.buys_above) as Money).min(self.budget(square, worth, means))
    }

    fn budget(self, square: Square, worth: Money, means: Money) -> Money {
        let is_vital = worth as f64 >= self.style.vital_above * square.price() as f64;
        if is_vital { means } else { means - self.reserve() }
    }

    /// The price at which it would as soon see the property go to the rival in whose hands it does most harm.
    fn worth(self, square: Square) -> Money {
        let if_bought_by = |buyer: Seat| {
            let mut estate = self.game.estate.clone();
            estate.record(Deed::new(square, buyer));
            Forecast::new(self.game, &estate, self.style)
        };
        let lead = |forecast: &Forecast, buyer: Seat, price: Money| {
            forecast.lead(self.seat, &[(buyer, -(price as f64))])
        };
        let rivals = self.game.rivals(self.seat).map(|rival| {
            let forecast = if_bought_by(rival);
            (lead(&forecast, rival, square.price()), rival, forecast)
        });
        let Some((_, rival, theirs)) = rivals.min_by(|one, other| one.0.total_cmp(&other.0)) else {
            return 0;
        };
        let ours = if_bought_by(self.seat);
        // No property is worth more, even one that decides the game.
        let ceiling = 10 * square.price();
        least_amount(0, ceiling, |price| lead(&ours, self.seat, price) <= lead(&theirs, rival, price))
    }
}
