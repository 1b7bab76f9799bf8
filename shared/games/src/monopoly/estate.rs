//! Buying, rent and mortgages.

use parlour_domain::{Emit, Illegal, Seat};

use super::{Deed, Event, Monopoly, Move, PaidFor};
use crate::monopoly_core::{Circuit, Fare, Group, Money, Property, Square};

impl Monopoly {
    fn deed(&self, square: usize) -> Option<&Deed> {
        self.deeds.iter().find(|deed| deed.square.index() == square)
    }

    pub(super) fn deeds_of(&self, owner: Seat) -> impl Iterator<Item = &Deed> {
        self.deeds.iter().filter(move |deed| deed.owner == owner)
    }

    pub(super) fn net_worth(&self, seat: Seat) -> Money {
        self.players[seat].cash
            + self.deeds_of(seat).map(|deed| deed.square.worth(deed.mortgaged)).sum::<Money>()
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

    /// The higher rent on a utility needs only that both are sold, to anybody.
    pub(super) fn rent(&self, property: Property, owner: Seat, dice: u8, fare: Fare) -> Money {
        let counts = |deed: &&Deed| {
            deed.square.is_in(property.group) && (deed.owner == owner || property.group == Group::Utility)
        };
        property.bare_rent(self.deeds.iter().filter(counts).count(), dice, fare)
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
