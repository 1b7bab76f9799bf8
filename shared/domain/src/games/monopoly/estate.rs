//! Buying, rent and mortgages.

use super::events::PaidFor;
use super::squares::{Group, Property, Square};
use super::{Deed, Event, Money, Monopoly, Move};
use crate::{Emit, Illegal, Seat};

#[derive(Clone, Copy, PartialEq)]
pub enum Fare {
    Usual,
    /// After a card for the nearest railroad or utility.
    Raised,
}

impl Monopoly {
    fn deed(&self, square: usize) -> Option<&Deed> {
        self.deeds.iter().find(|deed| deed.square.index() == square)
    }

    pub(super) fn deeds_of(&self, owner: Seat) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().filter(move |deed| deed.owner == owner)
    }

    pub(super) fn net_worth(&self, seat: Seat) -> Money {
        let worth =
            |deed: &Deed| deed.square.price() - if deed.mortgaged { deed.square.mortgage_value() } else { 0 };
        self.players[seat].cash + self.deeds_of(seat).map(worth).sum::<Money>()
    }

    pub(super) fn land_on_property(
        &mut self,
        square: Square,
        property: Property,
        dice: u8,
        fare: Fare,
        emit: Emit<Event>,
    ) {
        let visitor = self.seat;
        match self.deed(square.index()).copied() {
            Some(deed) if deed.owner == visitor || deed.mortgaged => {}
            Some(Deed { owner, .. }) => {
                let rent = self.rent(property, owner, dice, fare);
                self.pay(Some(visitor), Some(owner), rent, PaidFor::Rent, emit);
            }
            None if self.player().cash < property.price => emit(visitor, Event::CouldNotAfford { square }),
            None => {
                self.deeds.push(Deed { square, owner: visitor, mortgaged: false });
                self.deeds.sort_by_key(|deed| deed.square);
                emit(visitor, Event::Bought { square });
                self.pay_bank(property.price, PaidFor::Purchase, emit);
            }
        }
    }

    pub(super) fn rent(
        &self,
        Property { group, rent, .. }: Property,
        owner: Seat,
        dice: u8,
        fare: Fare,
    ) -> Money {
        let in_group = Square::all().filter(|square| square.is_in(group)).count();
        let sold = self.deeds.iter().filter(|deed| deed.square.is_in(group)).count();
        let held = self.deeds_of(owner).filter(|deed| deed.square.is_in(group)).count();
        let stated = rent.unwrap_or(0);
        match group {
            Group::Utility if sold == in_group || fare == Fare::Raised => 10 * Money::from(dice),
            Group::Utility => 4 * Money::from(dice),
            // 25, 50, 100 or 200.
            Group::Railroad => (stated << held.saturating_sub(1)) * if fare == Fare::Raised { 2 } else { 1 },
            _ if held == in_group => 2 * stated,
            _ => stated,
        }
    }

    /// A mortgage or a redemption for each of the player's properties, affordable or not.
    pub(super) fn dealings(&self) -> impl Iterator<Item = Move> {
        self.deeds_of(self.seat).map(|deed| match deed.square.index() {
            square if deed.mortgaged => Move::Redeem { square },
            square => Move::Mortgage { square },
        })
    }

    fn own_deed(&self, square: usize) -> Result<&Deed, Illegal> {
        let deed = self.deed(square).filter(|deed| deed.owner == self.seat);
        deed.ok_or(Illegal("A player can mortgage or redeem only a property that they own"))
    }

    pub(super) fn check_mortgage(&self, square: usize) -> Result<(), Illegal> {
        Illegal::unless(!self.own_deed(square)?.mortgaged, "That property is already mortgaged")
    }

    pub(super) fn check_redeem(&self, square: usize) -> Result<(), Illegal> {
        let deed = self.own_deed(square)?;
        Illegal::unless(deed.mortgaged, "That property is not mortgaged")?;
        Illegal::unless(
            self.player().cash >= deed.square.redemption_cost(),
            "Redeeming needs the cash in hand",
        )
    }

    pub(super) fn mortgage(&mut self, square: usize, emit: Emit<Event>) {
        if let Some(square) = self.set_mortgaged(square, true) {
            emit(self.seat, Event::Mortgaged { square });
            self.collect(square.mortgage_value(), PaidFor::Mortgage, emit);
        }
    }

    pub(super) fn redeem(&mut self, square: usize, emit: Emit<Event>) {
        if let Some(square) = self.set_mortgaged(square, false) {
            emit(self.seat, Event::Redeemed { square });
            self.pay_bank(square.redemption_cost(), PaidFor::Redeem, emit);
        }
    }

    fn set_mortgaged(&mut self, square: usize, mortgaged: bool) -> Option<Square> {
        let deed = self.deeds.iter_mut().find(|deed| deed.square.index() == square)?;
        deed.mortgaged = mortgaged;
        Some(deed.square)
    }
}
