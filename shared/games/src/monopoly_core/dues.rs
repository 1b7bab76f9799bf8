//! Salary, taxes and the rent of a property without buildings.

use super::{Group, Money, Property, Square};

pub const STARTING_CASH: Money = 1500;
pub const SALARY: Money = 200;
pub const INCOME_TAX_PERCENT: u8 = 10;
pub const HIGHEST_INCOME_TAX: Money = 200;
pub const LUXURY_TAX: Money = 75;

/// What a square or a card asks of the mover, or gives them.
#[derive(Clone, Copy)]
pub enum Due {
    Salary,
    /// The move has ended on Go, and the salary has been paid.
    Go,
    Parking,
    Property {
        square: Square,
        property: Property,
        dice: u8,
        fare: Fare,
    },
    IncomeTax,
    LuxuryTax,
    Collect(Money),
    Pay(Money),
    CollectFromEach(Money),
    PayEach(Money),
    Repairs {
        house: Money,
        hotel: Money,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub enum Fare {
    Usual,
    /// After a card for the nearest railroad or utility.
    Raised,
}

pub fn income_tax(net_worth: Money, percent: u8) -> Money {
    (net_worth * Money::from(percent) / 100).clamp(0, HIGHEST_INCOME_TAX)
}

impl Property {
    /// `held` is how many properties of the group count for the owner.
    pub fn bare_rent(self, held: usize, dice: u8, fare: Fare) -> Money {
        let is_whole = held == self.group.squares().len();
        let stated = self.rent.unwrap_or(0);
        match self.group {
            Group::Utility if is_whole || fare == Fare::Raised => 10 * Money::from(dice),
            Group::Utility => 4 * Money::from(dice),
            // 25, 50, 100 or 200.
            Group::Railroad => (stated << held.saturating_sub(1)) * if fare == Fare::Raised { 2 } else { 1 },
            _ if is_whole => 2 * stated,
            _ => stated,
        }
    }
}
