//! What buildings cost, and the rents that they bring.

use crate::monopoly_core::{Group, Money, Square};

/// A hotel counts as a fifth house.
pub const HOTEL: u8 = 5;

/// 0 for a group that cannot be built on.
pub fn house_cost(group: Group) -> Money {
    match group {
        Group::DarkPurple | Group::LightBlue => 50,
        Group::Pink | Group::Orange => 100,
        Group::Red | Group::Yellow => 150,
        Group::Green | Group::DarkBlue => 200,
        Group::Railroad | Group::Utility => 0,
    }
}

pub fn cost_of(buildings: u8, square: Square) -> Money {
    Money::from(buildings) * square.group().map_or(0, house_cost)
}

pub fn resale_of(buildings: u8, square: Square) -> Money {
    cost_of(buildings, square) / 2
}

/// `None` without buildings, and for a square that is not a street.
pub fn built_rent(square: Square, buildings: u8) -> Option<Money> {
    let rents: [Money; HOTEL as usize] = match square.index() {
        1 => [10, 30, 90, 160, 250],
        3 => [20, 60, 180, 320, 450],
        6 => [30, 90, 270, 400, 550],
        8 => [30, 90, 270, 400, 550],
        9 => [40, 100, 300, 450, 600],
        11 => [50, 150, 450, 625, 750],
        13 => [50, 150, 450, 625, 750],
        14 => [60, 180, 500, 700, 900],
        16 => [70, 200, 550, 750, 950],
        18 => [70, 200, 550, 750, 950],
        19 => [80, 220, 600, 800, 1000],
        21 => [90, 250, 700, 875, 1050],
        23 => [90, 250, 700, 875, 1050],
        24 => [100, 300, 750, 925, 1100],
        26 => [110, 330, 800, 975, 1150],
        27 => [110, 330, 800, 975, 1150],
        29 => [120, 360, 850, 1025, 1200],
        31 => [130, 390, 900, 1100, 1275],
        32 => [130, 390, 900, 1100, 1275],
        34 => [150, 450, 1000, 1200, 1400],
        37 => [175, 500, 1100, 1300, 1500],
        39 => [200, 600, 1400, 1700, 2000],
        _ => return None,
    };
    rents.get(usize::from(buildings.checked_sub(1)?)).copied()
}
