//! Snail Race: two snails, one die and 100 squares.

use std::sync::LazyLock;

use parlour_domain::{
    BadSetup, Bots, Chance, Chances, Die, Emit, Facts, Name, NoMove, NoOptions, Places, Rules, Seat, Turn,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::solved_race::SolvedRace;
use crate::track::{self, Duel, START};

const LAST: u8 = 100;
const TRIPLE: [u8; 9] = [10, 20, 30, 40, 50, 60, 70, 80, 90];
const DOUBLE: [u8; 9] = [5, 15, 25, 35, 45, 55, 65, 75, 85];
const STUCK: [u8; 10] = [7, 14, 21, 28, 42, 49, 56, 63, 77, 84];
const HIGHEST_STARTING_SCORE: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snail {
    positions: Vec<u8>,
    scores: Vec<u64>,
    seat: Seat,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    pub positions: Vec<u8>,
    pub scores: Vec<u64>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    positions: Option<Vec<u8>>,
    scores: Option<Vec<u64>>,
    seat: Option<Seat>,
}

/// `score` is the mover's new total.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Moved { from: u8, to: u8, multiplier: u8, score: u64 },
    Stayed { at: u8, reason: StayReason, score: u64 },
    Bumped { victim: Seat, from: u8, to: u8 },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = SnailStayReason)]
pub enum StayReason {
    Stuck,
    Overshoot,
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    last: u8,
    triple: Vec<u8>,
    double: Vec<u8>,
    stuck: Vec<u8>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { last: LAST, triple: TRIPLE.into(), double: DOUBLE.into(), stuck: STUCK.into() }
    }
}

fn multiplier(square: u8) -> u8 {
    match square {
        _ if TRIPLE.contains(&square) => 3,
        _ if DOUBLE.contains(&square) => 2,
        _ => 1,
    }
}

fn destination(from: u8, pips: u8) -> Result<u8, StayReason> {
    if STUCK.contains(&from) && pips != Die::SIX.pips() {
        return Err(StayReason::Stuck);
    }
    let to = from + pips * multiplier(from);
    if to > LAST { Err(StayReason::Overshoot) } else { Ok(to) }
}

impl Rules for Snail {
    const FACTS: Facts = Facts { dice: 1, ..Facts::titled("Snail Race") };

    type Options = NoOptions;
    type Position = Position;
    type Move = NoMove;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, _: &NoOptions, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        let scores = BadSetup::per_seat("scores", from.scores, seats, 0)?;
        for &score in &scores {
            BadSetup::within("scores", score, 0..=HIGHEST_STARTING_SCORE)?;
        }
        let positions = track::starting_positions(from.positions, seats, LAST)?;
        Ok(Self { positions, scores, seat: from.seat.unwrap_or_default().among(seats, "seat")? })
    }

    fn turn(&self) -> Option<Turn> {
        (!self.positions.contains(&LAST)).then(|| Turn::to_roll(self.seat))
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        let (mover, from) = (self.seat, self.positions[self.seat]);
        let destination = destination(from, Die::sum(dice));
        self.positions[mover] = destination.unwrap_or(from);
        self.scores[mover] += u64::from(self.positions[mover]);
        self.seat = mover.next(self.positions.len());

        let score = self.scores[mover];
        match destination {
            Err(reason) => emit(mover, Event::Stayed { at: from, reason, score }),
            Ok(to) => {
                emit(mover, Event::Moved { from, to, multiplier: multiplier(from), score });
                if let Some(victim) = track::rival_on(to, &self.positions, mover) {
                    self.positions[victim] = to - 1;
                    emit(mover, Event::Bumped { victim, from: to, to: to - 1 });
                }
            }
        }
    }

    fn places(&self) -> Places {
        Places::by(&self.positions)
    }

    fn board(&self) -> Board {
        Board { positions: self.positions.clone(), scores: self.scores.clone() }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        match *event {
            Event::Moved { from, to, multiplier: 1, .. } => format!("{who} moves from {from} to {to}"),
            Event::Moved { from, to, multiplier, .. } => {
                format!("{who} moves from {from} to {to}, {multiplier} times the die")
            }
            Event::Stayed { at, reason: StayReason::Stuck, .. } => {
                format!("{who} is stuck on {at} and needs a 6")
            }
            Event::Stayed { at, reason: StayReason::Overshoot, .. } => {
                format!("{who} would pass {LAST} and stays on {at}")
            }
            Event::Bumped { victim, to, .. } => format!("{who} bumps {} back to {to}", names[victim]),
        }
    }
}

static SOLVED: LazyLock<SolvedRace<Snail, Option<Duel>>> = LazyLock::new(|| {
    let opening = Snail { positions: vec![START; 2], scores: vec![0; 2], seat: Seat::FIRST };
    SolvedRace::new(opening, |race| track::duel(&race.positions, race.seat))
});

impl Bots for Snail {
    fn chances(&self) -> Option<Chances> {
        SOLVED.chances(self)
    }
}
