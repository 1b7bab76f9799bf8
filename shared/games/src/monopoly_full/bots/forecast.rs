//! Where a spread of deeds and cash leads: everybody earns and pays the average rent, and builds with what is left.

use parlour_domain::Seat;

use super::Style;
use crate::monopoly_core::{AVERAGE_ROLL, Fare, Group, Money, SQUARES, Square};
use crate::monopoly_full::streets::{HOTEL, built_rent, cost_of, house_cost};
use crate::monopoly_full::{Deed, Estate, MonopolyFull};

/// What an average turn brings from the bank: salary and cards, less taxes and fines.
const WAGE: f64 = 32.0;
/// The third house raises the rent the most for its cost.
pub const BEST_HOUSES: u8 = 3;
/// Doubles give a turn more than one roll.
const ROLLS_A_TURN: f64 = 1.19;

pub struct Forecast<'a> {
    style: &'a Style,
    /// The style's horizon and promise, cut short by the end of the game.
    horizon: f64,
    promise: f64,
    fortunes: Vec<Fortune>,
}

/// One seat's means. Its incomes are the rent from one turn of one rival.
struct Fortune {
    seat: Seat,
    /// Cash, and what the deeds outside its whole groups would raise.
    funds: f64,
    /// The rest of its deeds' worth.
    deeds: f64,
    bare_income: f64,
    /// The income at three houses from each group, times the chance of having all of it.
    prospects: f64,
    /// What its buildings have cost.
    invested: f64,
    /// Those buildings, then the ones that it would add, in order.
    plan: Vec<Works>,
}

struct Works {
    cost: f64,
    income: f64,
}

impl<'a> Forecast<'a> {
    /// For the game as it would be with `estate`.
    pub fn new(game: &MonopolyFull, estate: &Estate, style: &'a Style) -> Self {
        let rounds_left = f64::from(game.options.rounds.saturating_sub(game.round)) + 1.0;
        let horizon = style.horizon.min(rounds_left);
        let seats = game.survivors().count() as f64;
        let fortunes = game.survivors().map(|seat| Fortune::new(seat, game.cash(seat), estate, style, seats));
        Self {
            style,
            horizon,
            promise: style.promise.min(rounds_left - horizon),
            fortunes: fortunes.collect(),
        }
    }

    /// How far above the average a seat's wealth ends, if these seats' cash first changes by so much.
    pub fn lead(&self, seat: Seat, changes: &[(Seat, f64)]) -> f64 {
        let wealth = self.wealth(changes);
        let own = self.fortunes.iter().zip(&wealth).find(|(fortune, _)| fortune.seat == seat);
        own.map_or(0.0, |(_, own)| *own) - wealth.iter().sum::<f64>() / wealth.len() as f64
    }

    fn wealth(&self, changes: &[(Seat, f64)]) -> Vec<f64> {
        let start = |fortune| Course::new(fortune, changes);
        let mut courses: Vec<Course> = self.fortunes.iter().map(start).collect();
        let seats = courses.len() as f64;
        let rounds = self.horizon / f64::from(self.style.stages);
        for _ in 0..self.style.stages {
            courses.iter_mut().for_each(Course::build_or_sell);
            let all_income: f64 = courses.iter().map(|course| course.income).sum();
            for course in &mut courses {
                let (earned, paid) = (course.income * (seats - 1.0), all_income - course.income);
                course.funds += rounds * (WAGE + earned - paid);
            }
        }
        // Only differences matter, so taking a rent from each rival is counted as gaining it once for every seat.
        let total = |course: &Course| {
            let prospects = self.promise * course.fortune.prospects * seats;
            course.funds + course.fortune.deeds + course.invested * self.style.building_worth + prospects
        };
        courses.iter().map(total).collect()
    }
}

/// A fortune, some way into the forecast.
struct Course<'a> {
    fortune: &'a Fortune,
    funds: f64,
    invested: f64,
    income: f64,
}

impl<'a> Course<'a> {
    fn new(fortune: &'a Fortune, changes: &[(Seat, f64)]) -> Self {
        let own = changes.iter().filter(|(seat, _)| *seat == fortune.seat);
        let funds = fortune.funds + own.map(|(_, change)| *change).sum::<f64>();
        Self { fortune, funds, invested: fortune.invested, income: 0.0 }
    }

    fn build_or_sell(&mut self) {
        let plan = &self.fortune.plan;
        if self.funds >= 0.0 {
            let room = plan.iter().map(|works| works.cost).sum::<f64>() - self.invested;
            let spent = self.funds.min(room);
            self.invested += spent;
            self.funds -= spent;
        } else {
            let sold = self.invested.min(-2.0 * self.funds);
            self.invested -= sold;
            self.funds += sold / 2.0;
        }
        self.income = self.fortune.bare_income;
        let mut left = self.invested;
        for works in plan {
            self.income += works.income * (left / works.cost).clamp(0.0, 1.0);
            left -= works.cost;
        }
    }
}

impl Fortune {
    fn new(seat: Seat, cash: Money, estate: &Estate, style: &Style, seats: f64) -> Self {
        let funds = cash as f64;
        let mut fortune = Self {
            seat,
            funds,
            deeds: 0.0,
            bare_income: 0.0,
            prospects: 0.0,
            invested: 0.0,
            plan: Vec::new(),
        };
        let mut monopolies = Vec::new();
        for group in Group::ALL {
            let held = estate.held(group, seat);
            if held == 0 {
                continue;
            }
            let is_monopoly = estate.is_monopoly(group, seat);
            for deed in estate.deeds_in(group).filter(|deed| deed.owner == seat) {
                fortune.add_deed(deed, held, is_monopoly, style);
            }
            if group.has_streets() && estate.deeds_in(group).count() == held {
                let chance: f64 = (held..group.squares().len()).map(|_| 1.0 / seats).product();
                fortune.prospects += chance * group_income(group, BEST_HOUSES, style);
            }
            if is_monopoly {
                monopolies.push(group);
            }
        }
        fortune.make_plan(monopolies, estate, style);
        fortune
    }

    /// A mortgaged deed counts as redeemed out of the funds, so that mortgaging one never hides its worth.
    fn add_deed(&mut self, deed: Deed, held: usize, is_monopoly: bool, style: &Style) {
        let square = deed.square;
        let credit = if is_monopoly { 0 } else { square.mortgage_value() };
        let owed = if deed.mortgaged { square.redemption_cost() } else { 0 };
        let rent =
            square.property().map_or(0, |property| property.bare_rent(held, AVERAGE_ROLL, Fare::Usual));
        self.funds += (credit - owed) as f64;
        self.deeds += (square.price() - credit) as f64;
        self.bare_income += style.traffic.on(square) * rent as f64;
        if let Some(built) = built_rent(square, deed.buildings) {
            let cost = cost_of(deed.buildings, square) as f64;
            self.invested += cost;
            self.plan.push(Works { cost, income: style.traffic.on(square) * (built - rent) as f64 });
        }
    }

    /// Three houses on each group, the best first, and then the rest.
    fn make_plan(&mut self, mut groups: Vec<Group>, estate: &Estate, style: &Style) {
        let payback = |group: &Group| group_yield(*group, 0, BEST_HOUSES, style);
        groups.sort_by(|one, other| payback(other).total_cmp(&payback(one)));
        for levels in [1..=BEST_HOUSES, BEST_HOUSES + 1..=HOTEL] {
            for &group in &groups {
                for level in levels.clone() {
                    let streets = group.squares().len() as f64;
                    let lacking = estate.deeds_in(group).filter(|deed| deed.buildings < level).count() as f64;
                    if lacking > 0.0 {
                        let rise = group_income(group, level, style) - group_income(group, level - 1, style);
                        let cost = lacking * house_cost(group) as f64;
                        self.plan.push(Works { cost, income: rise * lacking / streets });
                    }
                }
            }
        }
    }
}

/// The income from a whole group with so many buildings on each street.
fn group_income(group: Group, buildings: u8, style: &Style) -> f64 {
    let streets = group.squares();
    let incomes = streets.iter().filter_map(|&square| {
        let bare = square.property()?.bare_rent(streets.len(), AVERAGE_ROLL, Fare::Usual);
        Some(style.traffic.on(square) * built_rent(square, buildings).unwrap_or(bare) as f64)
    });
    incomes.sum()
}

/// The income that each dollar adds, in building a whole group from one level up to a higher one.
pub fn group_yield(group: Group, from: u8, to: u8, style: &Style) -> f64 {
    let cost = f64::from(to - from) * group.squares().len() as f64 * house_cost(group) as f64;
    (group_income(group, to, style) - group_income(group, from, style)) / cost
}

/// The least amount in a range for which `holds` is true, given that it is true of the highest.
pub fn least_amount(mut low: Money, mut high: Money, holds: impl Fn(Money) -> bool) -> Money {
    while low < high {
        let middle = low + (high - low) / 2;
        if holds(middle) {
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    high
}

/// The percentage of rolls that end on each square, from Truman Collins's table for a player who leaves jail at once.
#[rustfmt::skip]
const PERCENT: [f64; SQUARES as usize] = [
    3.10, 2.13, 1.88, 2.16, 2.33, 2.96, 2.26, 0.86, 2.32, 2.30,
    2.27, 2.70, 2.60, 2.37, 2.46, 2.92, 2.79, 2.59, 2.94, 3.09,
    2.88, 2.84, 1.05, 2.74, 3.19, 3.07, 2.71, 2.68, 2.81, 2.59,
    0.00, 2.68, 2.63, 2.37, 2.50, 2.43, 0.87, 2.19, 2.18, 2.63,
];

#[derive(Clone, Copy)]
pub enum Traffic {
    /// Takes every square to be as likely as any other.
    Even,
    /// Knows what jail and the cards do to the odds.
    Measured,
}

impl Traffic {
    /// The landings on a square in one turn of one player.
    pub fn on(self, square: Square) -> f64 {
        let share = match self {
            Self::Even => 1.0 / f64::from(SQUARES),
            Self::Measured => PERCENT[square.index()] / 100.0,
        };
        share * ROLLS_A_TURN
    }
}
