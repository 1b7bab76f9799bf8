//! Every number that sets a level's play.

use super::forecast::Traffic;
use crate::monopoly_core::Money;

pub struct Style {
    // The forecast.
    pub traffic: Traffic,
    /// How many rounds it looks ahead.
    pub horizon: f64,
    /// How many times in those rounds it lets everybody build with what they have earned.
    pub stages: u8,
    /// The further rounds of rent at three houses that a whole group is worth, whatever its owner's cash.
    pub promise: f64,
    /// The share of its cost that a building is worth at the horizon.
    pub building_worth: f64,

    // The reserve.
    pub least_reserve: Money,
    /// The share that it adds of the highest rent on the board.
    pub worst_rent_share: f64,
    /// How many times it adds the rent that it expects to pay on its next roll.
    pub next_roll_share: f64,

    // Buying.
    /// The least share of its price that a property must be worth to be bought.
    pub buys_above: f64,
    /// A property that is worth this many times its price justifies spending the reserve.
    pub vital_above: f64,
    /// Whether it passes a property when no rival could raise enough to bid its price.
    pub hunts_bargains: bool,

    // Building.
    /// Whether it mortgages properties outside its groups to reach three houses.
    pub mortgages_to_build: bool,
    /// With fewer houses in the bank, it builds no hotel while a rival could use the houses.
    pub hoards_below: usize,
    /// The cash that it keeps beyond the reserve after redeeming. At least 200, the largest mortgage, so that
    /// what it has just raised for a building is never enough to redeem with.
    pub redeem_cushion: Money,

    // Trading.
    /// The least that a trade must gain.
    pub margin: f64,
    /// The further gain that it needs for each dollar that it pays.
    pub thrift: f64,
    /// The further gain that it needs for each dollar that its partner gains.
    pub envy: f64,
    /// When it is asked for cash, it pays at most this many times a deed's worth, and only to add to its group.
    pub highest_markup: Money,
    pub jail_card_worth: f64,

    // Jail.
    /// It stays in jail when a turn outside costs more than this in rent.
    pub shelter_above: f64,
    /// What each unowned property adds to that.
    pub lure_of_a_deed: f64,
}

pub const MEDIUM: Style = Style {
    traffic: Traffic::Even,
    horizon: 18.0,
    stages: 2,
    promise: 4.0,
    building_worth: 0.75,
    least_reserve: 120,
    worst_rent_share: 0.2,
    next_roll_share: 0.0,
    buys_above: 0.8,
    vital_above: 1.5,
    hunts_bargains: true,
    mortgages_to_build: false,
    hoards_below: 0,
    redeem_cushion: 250,
    margin: 15.0,
    thrift: 0.2,
    envy: 0.1,
    highest_markup: 3,
    jail_card_worth: 35.0,
    shelter_above: 70.0,
    lure_of_a_deed: 5.0,
};

pub const HARD: Style = Style {
    traffic: Traffic::Measured,
    horizon: 14.0,
    stages: 3,
    promise: 0.0,
    building_worth: 0.75,
    least_reserve: 150,
    worst_rent_share: 0.05,
    next_roll_share: 1.5,
    buys_above: 0.8,
    vital_above: 1.2,
    hunts_bargains: true,
    mortgages_to_build: true,
    hoards_below: 10,
    redeem_cushion: 200,
    margin: 20.0,
    thrift: 0.2,
    envy: 0.1,
    highest_markup: 4,
    jail_card_worth: 35.0,
    shelter_above: 30.0,
    lure_of_a_deed: 5.0,
};
