//! Spending spare cash, and raising cash that is lacking.

use super::Bot;
use super::forecast::{BEST_HOUSES, group_yield};
use crate::monopoly_core::{Group, Money};
use crate::monopoly_full::streets::{HOTEL, built_rent, cost_of, resale_of};
use crate::monopoly_full::{Deed, Move};

impl Bot<'_> {
    /// Builds while there is anything to build, and only then redeems. So it never undoes what it has just done.
    pub(super) fn investment(self) -> Option<Move> {
        let Some(deed) = self.next_site() else { return self.redemption() };
        let (square, is_urgent) = (deed.square, deed.buildings < BEST_HOUSES);
        let (cost, step) = if deed.mortgaged {
            (square.redemption_cost(), Move::Redeem { square })
        } else {
            (cost_of(1, square), Move::Build { square })
        };
        let credit = if self.style.mortgages_to_build && is_urgent { self.spare_credit() } else { 0 };
        if self.cash() + credit - cost < self.reserve() {
            None
        } else if self.cash() >= cost {
            Some(step)
        } else {
            self.spare_mortgage()
        }
    }

    /// The street to redeem or build on next, in the group where money does most.
    fn next_site(self) -> Option<Deed> {
        let estate = &self.game.estate;
        let monopolies = Group::ALL.into_iter().filter(|&group| estate.is_monopoly(group, self.seat));
        let sites = monopolies.filter_map(|group| {
            // Of equals this takes the last, which has the highest rent.
            let deed = estate.deeds_in(group).max_by_key(|deed| (deed.mortgaged, HOTEL - deed.buildings))?;
            let is_open = deed.mortgaged || (self.game.check_site(deed).is_ok() && !self.hoards_houses(deed));
            let goal = BEST_HOUSES.max(deed.buildings + 1);
            is_open.then(|| (group_yield(group, deed.buildings, goal, self.style), deed))
        });
        sites.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, deed)| deed)
    }

    /// A hotel gives four houses back to the bank, where a rival could buy them.
    fn hoards_houses(self, deed: Deed) -> bool {
        let estate = &self.game.estate;
        deed.buildings + 1 == HOTEL
            && estate.houses_left() < self.style.hoards_below
            && self.rivals_deeds().any(|theirs| theirs.buildings + 1 < HOTEL && estate.is_in_monopoly(theirs))
    }

    fn redemption(self) -> Option<Move> {
        let mortgaged = self.game.estate.deeds_of(self.seat).filter(|deed| deed.mortgaged);
        let best =
            mortgaged.max_by(|one, other| self.mortgage_loss(*one).total_cmp(&self.mortgage_loss(*other)))?;
        let spare = self.cash() - self.reserve() - self.style.redeem_cushion;
        (best.square.redemption_cost() <= spare).then_some(Move::Redeem { square: best.square })
    }

    /// The income that is lost for each dollar of a deed's mortgage.
    fn mortgage_loss(self, deed: Deed) -> f64 {
        self.income(Deed { mortgaged: false, ..deed }) / deed.square.mortgage_value() as f64
    }

    /// The income that is lost for each dollar from selling a building.
    fn sale_loss(self, deed: Deed) -> f64 {
        let after = built_rent(deed.square, deed.buildings.saturating_sub(1)).unwrap_or(0) as f64;
        self.style.traffic.on(deed.square) * (self.rent(deed) - after) / resale_of(1, deed.square) as f64
    }

    /// The deeds that it can mortgage without hindering its building.
    fn spare_deeds(self) -> impl Iterator<Item = Deed> {
        let deeds = self.game.estate.deeds_of(self.seat);
        deeds.filter(move |deed| !deed.mortgaged && !self.game.estate.is_in_monopoly(*deed))
    }

    pub(super) fn spare_credit(self) -> Money {
        self.spare_deeds().map(Deed::credit).sum()
    }

    pub(super) fn spare_mortgage(self) -> Option<Move> {
        let least_missed = least(self.spare_deeds(), |deed| self.mortgage_loss(deed));
        least_missed.map(|deed| Move::Mortgage { square: deed.square })
    }

    /// Buildings go last, since they fetch only half their cost.
    pub(super) fn cheapest_cash(self) -> Option<Move> {
        let (game, seat) = (self.game, self.seat);
        let mortgage = || {
            let bare =
                game.estate.deeds_of(seat).filter(|deed| game.check_mortgage(seat, deed.square).is_ok());
            least(bare, |deed| self.mortgage_loss(deed)).map(|deed| Move::Mortgage { square: deed.square })
        };
        let sale = || {
            let built = game.estate.deeds_of(seat).filter(|deed| game.check_sell(seat, deed.square).is_ok());
            least(built, |deed| self.sale_loss(deed)).map(|deed| Move::Sell { square: deed.square })
        };
        self.spare_mortgage().or_else(mortgage).or_else(sale)
    }
}

fn least(deeds: impl Iterator<Item = Deed>, loss: impl Fn(Deed) -> f64) -> Option<Deed> {
    deeds.min_by(|one, other| loss(*one).total_cmp(&loss(*other)))
}
