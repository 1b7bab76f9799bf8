//! What an owner can do with a property: building, selling, mortgaging and redeeming.

use parlour_domain::{Emit, Illegal, Seat};

use super::streets::{HOTEL, cost_of, resale_of};
use super::{Deed, Event, MonopolyFull, PaidFor};
use crate::monopoly_core::Square;

const HOUSES_IN_A_HOTEL: u8 = HOTEL - 1;

impl MonopolyFull {
    pub(super) fn own_deed(&self, seat: Seat, square: Square) -> Result<Deed, Illegal> {
        let deed = self.estate.deed(square).filter(|deed| deed.owner == seat);
        deed.ok_or(Illegal("The player does not own that property"))
    }

    pub(super) fn check_build(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        self.check_site(self.own_deed(seat, square)?)?;
        Illegal::unless(self.cash(seat) >= cost_of(1, square), "Building needs the cash in hand")
    }

    /// Whether a street can take another building, if its owner has the cash.
    pub(super) fn check_site(&self, deed: Deed) -> Result<(), Illegal> {
        let group = || self.estate.deeds_beside(deed.square);
        Illegal::unless(self.estate.is_in_monopoly(deed), "Building needs a whole group of streets")?;
        Illegal::unless(group().all(|other| !other.mortgaged), "A street of that group is mortgaged")?;
        Illegal::unless(deed.buildings < HOTEL, "That street already has a hotel")?;
        Illegal::unless(
            group().all(|other| other.buildings >= deed.buildings),
            "A building goes on a street with the group's fewest",
        )?;
        if deed.buildings == HOUSES_IN_A_HOTEL {
            Illegal::unless(self.estate.hotels_left() > 0, "The bank has no hotels left")
        } else {
            Illegal::unless(self.estate.houses_left() > 0, "The bank has no houses left")
        }
    }

    pub(super) fn build(&mut self, square: Square, emit: Emit<Event>) {
        let Some(deed) = self.estate.deed(square) else { return };
        let buildings = deed.buildings + 1;
        self.estate.record(Deed { buildings, ..deed });
        let (houses, hotels) = (self.estate.houses_left(), self.estate.hotels_left());
        emit(deed.owner, Event::Built { square, buildings, houses, hotels });
        self.pay_bank(deed.owner, cost_of(1, square), PaidFor::Building, emit);
    }

    pub(super) fn check_sell(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        let deed = self.own_deed(seat, square)?;
        Illegal::unless(deed.buildings > 0, "That property has no buildings")?;
        Illegal::unless(
            self.estate.deeds_beside(square).all(|other| other.buildings <= deed.buildings),
            "A building is sold from a street with the group's most",
        )
    }

    pub(super) fn sell(&mut self, square: Square, emit: Emit<Event>) {
        let Some(deed) = self.estate.deed(square) else { return };
        if deed.buildings == HOTEL && self.estate.houses_left() < usize::from(HOUSES_IN_A_HOTEL) {
            self.share_out_houses(self.estate.deeds_beside(square).collect(), emit);
        } else {
            self.sell_down(deed, deed.buildings.saturating_sub(1), emit);
        }
    }

    /// A group gives up its hotels, and keeps as many houses as it and the bank have between them.
    fn share_out_houses(&mut self, group: Vec<Deed>, emit: Emit<Event>) {
        let houses = self.estate.houses_left() + group.iter().map(|deed| deed.houses()).sum::<usize>();
        let share = |index: usize| u8::try_from((houses + index) / group.len()).unwrap_or(0);
        let mut sales: Vec<_> = group.iter().enumerate().map(|(index, &deed)| (deed, share(index))).collect();
        // Houses go back to the bank first, so that it has them when the hotels need them.
        sales.sort_by_key(|(deed, _)| deed.buildings);
        for (deed, kept) in sales.into_iter().filter(|(deed, kept)| *kept < deed.buildings) {
            self.sell_down(deed, kept, emit);
        }
    }

    pub(super) fn sell_all(&mut self, deeds: &[Deed], emit: Emit<Event>) {
        for &deed in deeds.iter().filter(|deed| deed.buildings > 0) {
            self.sell_down(deed, 0, emit);
        }
    }

    fn sell_down(&mut self, deed: Deed, buildings: u8, emit: Emit<Event>) {
        self.estate.record(Deed { buildings, ..deed });
        let (houses, hotels) = (self.estate.houses_left(), self.estate.hotels_left());
        emit(deed.owner, Event::Sold { square: deed.square, buildings, houses, hotels });
        self.collect(deed.owner, resale_of(deed.buildings - buildings, deed.square), PaidFor::Sale, emit);
    }

    pub(super) fn check_mortgage(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        Illegal::unless(!self.own_deed(seat, square)?.mortgaged, "That property is already mortgaged")?;
        Illegal::unless(self.estate.is_bare(square), "The group's buildings must be sold first")
    }

    pub(super) fn mortgage(&mut self, square: Square, emit: Emit<Event>) {
        let Some(deed) = self.estate.deed(square) else { return };
        self.estate.record(Deed { mortgaged: true, ..deed });
        emit(deed.owner, Event::Mortgaged { square });
        self.collect(deed.owner, square.mortgage_value(), PaidFor::Mortgage, emit);
    }

    pub(super) fn check_redeem(&self, seat: Seat, square: Square) -> Result<(), Illegal> {
        Illegal::unless(self.own_deed(seat, square)?.mortgaged, "That property is not mortgaged")?;
        Illegal::unless(self.cash(seat) >= square.redemption_cost(), "Redeeming needs the cash in hand")
    }

    pub(super) fn redeem(&mut self, square: Square, emit: Emit<Event>) {
        let Some(deed) = self.estate.deed(square) else { return };
        self.estate.record(Deed { mortgaged: false, ..deed });
        emit(deed.owner, Event::Redeemed { square });
        self.pay_bank(deed.owner, square.redemption_cost(), PaidFor::Redeem, emit);
    }
}
