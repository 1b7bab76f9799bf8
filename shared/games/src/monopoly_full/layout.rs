//! What a client needs to draw the board and the deeds.

use serde::Serialize;
use utoipa::ToSchema;

use super::Cash;
use super::estate::{HOTELS, HOUSES};
use super::streets::{HOTEL, built_rent, house_cost};
use super::trading::MOST_OFFERS;
use crate::monopoly_core::jail::FINE;
use crate::monopoly_core::{Fare, Square, SquareFacts};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Layout {
    squares: Vec<SquareFacts>,
    /// One for each property, by square.
    deeds: Vec<DeedFacts>,
    houses: usize,
    hotels: usize,
    fine: Cash,
    offers_per_turn: u8,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = MonopolyDeed)]
struct DeedFacts {
    square: Square,
    /// A street's with 0 to 5 buildings. A railroad's by the number held. A utility's by the number held, for each pip.
    rents: Vec<Cash>,
    #[schema(required)]
    house_cost: Option<Cash>,
    mortgage: Cash,
    redemption: Cash,
    /// What a player pays the bank on receiving it mortgaged in a trade.
    transfer_fee: Cash,
}

impl DeedFacts {
    fn of(square: Square) -> Option<Self> {
        let property = square.property()?;
        let group = property.group;
        let bare = |held: usize| property.bare_rent(held, 1, Fare::Usual);
        let rents = if group.has_streets() {
            (0..=HOTEL)
                .map(|buildings| built_rent(square, buildings).unwrap_or(bare(1)))
                .map(Cash::of)
                .collect()
        } else {
            (1..=group.squares().len()).map(bare).map(Cash::of).collect()
        };
        Some(Self {
            square,
            rents,
            house_cost: group.has_streets().then(|| Cash::of(house_cost(group))),
            mortgage: Cash::of(square.mortgage_value()),
            redemption: Cash::of(square.redemption_cost()),
            transfer_fee: Cash::of(square.interest()),
        })
    }
}

impl Default for Layout {
    fn default() -> Self {
        Self {
            squares: Square::all().map(SquareFacts::from).collect(),
            deeds: Square::all().filter_map(DeedFacts::of).collect(),
            houses: HOUSES,
            hotels: HOTELS,
            fine: Cash::of(FINE),
            offers_per_turn: MOST_OFFERS,
        }
    }
}
