//! What a client needs to draw a square.

use serde::Serialize;
use utoipa::ToSchema;

use super::Money;
use super::cards::Deck;
use super::dues::{HIGHEST_INCOME_TAX, LUXURY_TAX};
use super::squares::{Group, Property, Role, Square};

#[derive(Serialize, ToSchema)]
#[schema(as = MonopolySquare)]
pub struct SquareFacts {
    name: &'static str,
    kind: SquareKind,
    #[schema(required)]
    group: Option<Group>,
    #[schema(required, value_type = Option<i64>)]
    price: Option<Money>,
    /// For a tax, the most that it takes.
    #[schema(required, value_type = Option<i64>)]
    rent: Option<Money>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = MonopolySquareKind)]
enum SquareKind {
    Go,
    Street,
    Railroad,
    Utility,
    Chance,
    Chest,
    Tax,
    Jail,
    Parking,
    GoToJail,
}

impl From<Square> for SquareFacts {
    fn from(square: Square) -> Self {
        let (kind, tax) = match square.site().role {
            Role::Go => (SquareKind::Go, None),
            Role::Property(Property { group: Group::Railroad, .. }) => (SquareKind::Railroad, None),
            Role::Property(Property { group: Group::Utility, .. }) => (SquareKind::Utility, None),
            Role::Property(_) => (SquareKind::Street, None),
            Role::Cards(Deck::Chance) => (SquareKind::Chance, None),
            Role::Cards(Deck::Chest) => (SquareKind::Chest, None),
            Role::IncomeTax => (SquareKind::Tax, Some(HIGHEST_INCOME_TAX)),
            Role::LuxuryTax => (SquareKind::Tax, Some(LUXURY_TAX)),
            Role::Jail => (SquareKind::Jail, None),
            Role::Parking => (SquareKind::Parking, None),
            Role::GoToJail => (SquareKind::GoToJail, None),
        };
        let property = square.property();
        let (group, price) = property.map(|it| (it.group, it.price)).unzip();
        Self { name: square.site().name, kind, group, price, rent: tax.or(property.and_then(|it| it.rent)) }
    }
}
