//! Who owns what, and what follows from that alone: rents, worth and the bank's stock.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::streets::{HOTEL, built_rent, cost_of, resale_of};
use crate::monopoly_core::{Fare, Group, Money, SQUARES, Square};

pub const HOUSES: usize = 32;
pub const HOTELS: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(as = MonopolyFullProperty)]
pub struct Deed {
    pub square: Square,
    pub owner: Seat,
    #[serde(default)]
    pub mortgaged: bool,
    /// 0 to 4 houses, or 5 for a hotel.
    #[serde(default)]
    pub buildings: u8,
}

impl Deed {
    pub fn new(square: Square, owner: Seat) -> Self {
        Self { square, owner, mortgaged: false, buildings: 0 }
    }

    pub fn houses(self) -> usize {
        if self.buildings == HOTEL { 0 } else { self.buildings.into() }
    }

    pub fn hotels(self) -> usize {
        (self.buildings == HOTEL).into()
    }

    pub fn worth(self) -> Money {
        self.square.worth(self.mortgaged) + cost_of(self.buildings, self.square)
    }

    /// What selling its buildings and mortgaging it would bring.
    pub fn credit(self) -> Money {
        if self.mortgaged { 0 } else { self.square.mortgage_value() + resale_of(self.buildings, self.square) }
    }
}

/// A deed as it is stored, without the names of its fields.
type Row = (Square, Seat, bool, u8);

/// The deeds that players hold, by square.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<Row>", into = "Vec<Row>")]
pub struct Estate(Box<[Option<Deed>; SQUARES as usize]>);

impl Estate {
    pub fn deed(&self, square: Square) -> Option<Deed> {
        self.0[square.index()]
    }

    /// Adds the deed, or replaces the one for its square.
    pub fn record(&mut self, deed: Deed) {
        self.0[deed.square.index()] = Some(deed);
    }

    /// Gives a deed as it is to a player, or with `None` back to the bank.
    pub fn transfer(&mut self, square: Square, to: Option<Seat>) {
        self.0[square.index()] = self.deed(square).zip(to).map(|(deed, owner)| Deed { owner, ..deed });
    }

    pub fn deeds(&self) -> impl Iterator<Item = Deed> {
        self.0.iter().flatten().copied()
    }

    pub fn deeds_of(&self, owner: Seat) -> impl Iterator<Item = Deed> {
        self.deeds().filter(move |deed| deed.owner == owner)
    }

    pub fn deeds_in(&self, group: Group) -> impl Iterator<Item = Deed> {
        group.squares().iter().filter_map(move |&square| self.deed(square))
    }

    /// The deeds of a square's group, its own too.
    pub fn deeds_beside(&self, square: Square) -> impl Iterator<Item = Deed> {
        square.group().into_iter().flat_map(move |group| self.deeds_in(group))
    }

    pub fn held(&self, group: Group, owner: Seat) -> usize {
        self.deeds_in(group).filter(|deed| deed.owner == owner).count()
    }

    /// Whether these are streets, and all of them are this seat's.
    pub fn is_monopoly(&self, group: Group, owner: Seat) -> bool {
        group.has_streets() && self.held(group, owner) == group.squares().len()
    }

    pub fn is_in_monopoly(&self, deed: Deed) -> bool {
        deed.square.group().is_some_and(|group| self.is_monopoly(group, deed.owner))
    }

    /// Whether a square's whole group is without buildings.
    pub fn is_bare(&self, square: Square) -> bool {
        self.deeds_beside(square).all(|deed| deed.buildings == 0)
    }

    pub fn houses_left(&self) -> usize {
        HOUSES.saturating_sub(self.deeds().map(Deed::houses).sum())
    }

    pub fn hotels_left(&self) -> usize {
        HOTELS.saturating_sub(self.deeds().map(Deed::hotels).sum())
    }

    pub fn rent(&self, deed: Deed, dice: u8, fare: Fare) -> Money {
        match deed.square.property() {
            Some(property) if !deed.mortgaged => built_rent(deed.square, deed.buildings)
                .unwrap_or_else(|| property.bare_rent(self.held(property.group, deed.owner), dice, fare)),
            _ => 0,
        }
    }
}

impl FromIterator<Deed> for Estate {
    fn from_iter<I: IntoIterator<Item = Deed>>(deeds: I) -> Self {
        let mut estate = Self(Box::new([None; SQUARES as usize]));
        for deed in deeds {
            estate.record(deed);
        }
        estate
    }
}

impl From<Vec<Row>> for Estate {
    fn from(rows: Vec<Row>) -> Self {
        let deed = |(square, owner, mortgaged, buildings): Row| Deed { square, owner, mortgaged, buildings };
        rows.into_iter().map(deed).collect()
    }
}

impl From<Estate> for Vec<Row> {
    fn from(estate: Estate) -> Self {
        estate.deeds().map(|deed| (deed.square, deed.owner, deed.mortgaged, deed.buildings)).collect()
    }
}
