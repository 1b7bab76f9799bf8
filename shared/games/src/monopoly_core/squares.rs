//! The forty squares.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Money;
use super::cards::Deck;

pub const SQUARES: u8 = 40;

/// A square's number, from 0 (Go) to 39.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "u8")]
#[schema(as = MonopolySquareNumber)]
pub struct Square(u8);

pub struct Site {
    pub name: &'static str,
    pub role: Role,
}

#[derive(Clone, Copy)]
pub enum Role {
    Go,
    Property(Property),
    Cards(Deck),
    IncomeTax,
    LuxuryTax,
    Jail,
    Parking,
    GoToJail,
}

#[derive(Clone, Copy)]
pub struct Property {
    pub group: Group,
    pub price: Money,
    /// A utility has none: its rent follows the dice.
    pub rent: Option<Money>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MonopolyGroup)]
pub enum Group {
    DarkPurple,
    LightBlue,
    Pink,
    Orange,
    Red,
    Yellow,
    Green,
    DarkBlue,
    Railroad,
    Utility,
}

const fn street(name: &'static str, group: Group, price: Money, rent: Money) -> Site {
    Site { name, role: Role::Property(Property { group, price, rent: Some(rent) }) }
}

const fn railroad(name: &'static str) -> Site {
    street(name, Group::Railroad, 200, 25)
}

const fn utility(name: &'static str) -> Site {
    Site { name, role: Role::Property(Property { group: Group::Utility, price: 150, rent: None }) }
}

static SITES: [Site; SQUARES as usize] = [
    Site { name: "Go", role: Role::Go },
    street("Mediterranean Avenue", Group::DarkPurple, 60, 2),
    Site { name: "Community Chest", role: Role::Cards(Deck::Chest) },
    street("Baltic Avenue", Group::DarkPurple, 60, 4),
    Site { name: "Income Tax", role: Role::IncomeTax },
    railroad("Reading Railroad"),
    street("Oriental Avenue", Group::LightBlue, 100, 6),
    Site { name: "Chance", role: Role::Cards(Deck::Chance) },
    street("Vermont Avenue", Group::LightBlue, 100, 6),
    street("Connecticut Avenue", Group::LightBlue, 120, 8),
    Site { name: "Jail / Just Visiting", role: Role::Jail },
    street("St. Charles Place", Group::Pink, 140, 10),
    utility("Electric Company"),
    street("States Avenue", Group::Pink, 140, 10),
    street("Virginia Avenue", Group::Pink, 160, 12),
    railroad("Pennsylvania Railroad"),
    street("St. James Place", Group::Orange, 180, 14),
    Site { name: "Community Chest", role: Role::Cards(Deck::Chest) },
    street("Tennessee Avenue", Group::Orange, 180, 14),
    street("New York Avenue", Group::Orange, 200, 16),
    Site { name: "Free Parking", role: Role::Parking },
    street("Kentucky Avenue", Group::Red, 220, 18),
    Site { name: "Chance", role: Role::Cards(Deck::Chance) },
    street("Indiana Avenue", Group::Red, 220, 18),
    street("Illinois Avenue", Group::Red, 240, 20),
    railroad("B&O Railroad"),
    street("Atlantic Avenue", Group::Yellow, 260, 22),
    street("Ventnor Avenue", Group::Yellow, 260, 22),
    utility("Water Works"),
    street("Marvin Gardens", Group::Yellow, 280, 24),
    Site { name: "Go To Jail", role: Role::GoToJail },
    street("Pacific Avenue", Group::Green, 300, 26),
    street("North Carolina Avenue", Group::Green, 300, 26),
    Site { name: "Community Chest", role: Role::Cards(Deck::Chest) },
    street("Pennsylvania Avenue", Group::Green, 320, 28),
    railroad("Short Line"),
    Site { name: "Chance", role: Role::Cards(Deck::Chance) },
    street("Park Place", Group::DarkBlue, 350, 35),
    Site { name: "Luxury Tax", role: Role::LuxuryTax },
    street("Boardwalk", Group::DarkBlue, 400, 50),
];

impl Group {
    pub const ALL: [Self; 10] = [
        Self::DarkPurple,
        Self::LightBlue,
        Self::Pink,
        Self::Orange,
        Self::Red,
        Self::Yellow,
        Self::Green,
        Self::DarkBlue,
        Self::Railroad,
        Self::Utility,
    ];

    pub fn squares(self) -> &'static [Square] {
        static MEMBERS: LazyLock<[Vec<Square>; 10]> = LazyLock::new(|| {
            Group::ALL.map(|group| Square::all().filter(|square| square.is_in(group)).collect())
        });
        &MEMBERS[self as usize]
    }

    pub fn has_streets(self) -> bool {
        !matches!(self, Self::Railroad | Self::Utility)
    }
}

impl Square {
    pub const GO: Self = Self(0);
    pub const READING_RAILROAD: Self = Self(5);
    pub const JAIL: Self = Self(10);
    pub const ST_CHARLES_PLACE: Self = Self(11);
    pub const ILLINOIS_AVENUE: Self = Self(24);
    pub const BOARDWALK: Self = Self(39);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..SQUARES).map(Self)
    }

    pub fn are_distinct(mut squares: Vec<Self>) -> bool {
        squares.sort_unstable();
        squares.is_sorted_by(|one, next| one < next)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    pub fn ahead(self, steps: u8) -> Self {
        Self((self.0 + steps) % SQUARES)
    }

    pub fn back(self, steps: u8) -> Self {
        self.ahead(SQUARES - steps)
    }

    pub fn nearest(self, group: Group) -> Self {
        (1..SQUARES).map(|steps| self.ahead(steps)).find(|square| square.is_in(group)).unwrap_or(self)
    }

    pub fn site(self) -> &'static Site {
        &SITES[self.index()]
    }

    pub fn property(self) -> Option<Property> {
        match self.site().role {
            Role::Property(property) => Some(property),
            _ => None,
        }
    }

    pub fn group(self) -> Option<Group> {
        self.property().map(|property| property.group)
    }

    pub fn is_in(self, group: Group) -> bool {
        self.group() == Some(group)
    }

    pub fn price(self) -> Money {
        self.property().map_or(0, |property| property.price)
    }

    pub fn mortgage_value(self) -> Money {
        self.price() / 2
    }

    /// A tenth of the mortgage, rounded up.
    pub fn interest(self) -> Money {
        (self.mortgage_value() + 9) / 10
    }

    pub fn redemption_cost(self) -> Money {
        self.mortgage_value() + self.interest()
    }

    /// What the deed adds to its owner's net worth.
    pub fn worth(self, mortgaged: bool) -> Money {
        if mortgaged { self.price() - self.mortgage_value() } else { self.price() }
    }
}

impl TryFrom<u8> for Square {
    type Error = String;

    fn try_from(number: u8) -> Result<Self, String> {
        if number < SQUARES { Ok(Self(number)) } else { Err(format!("must be from 0 to 39, not {number}")) }
    }
}
