//! The Game of the Goose: a race to 63 with two dice.

mod step;
pub mod table;

use std::sync::OnceLock;

use parlour_domain::{
    BadSetup, Bots, Chance, Chances, Die, Emit, Facts, Name, NoMove, Places, Rules, Seat, Turn,
};
use serde::{Deserialize, Serialize};
use step::GEESE;
use utoipa::ToSchema;

use crate::goose_core::{BRIDGE, Jump, LAST};
use crate::solved_race::SolvedRace;
use crate::track::{self, Duel, START};

pub use step::{Event, Options, square_name};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Goose {
    options: Options,
    positions: Vec<u8>,
    seat: Seat,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// Each seat's square. 0 is Start.
    positions: Vec<u8>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    positions: Option<Vec<u8>>,
    seat: Option<Seat>,
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    last: u8,
    #[schema(inline)]
    bridge: Jump,
    geese: Vec<u8>,
}

impl Default for Layout {
    fn default() -> Self {
        Self { last: LAST, bridge: BRIDGE, geese: GEESE.into() }
    }
}

impl Rules for Goose {
    const FACTS: Facts = Facts { max_seats: 8, dice: 2, ..Facts::titled("Goose") };

    type Options = Options;
    type Position = Position;
    type Move = NoMove;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, options: &Options, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self {
            options: *options,
            positions: track::starting_positions(from.positions, seats, LAST)?,
            seat: from.seat.unwrap_or_default().among(seats, "seat")?,
        })
    }

    fn turn(&self) -> Option<Turn> {
        (!self.positions.contains(&LAST)).then(|| Turn::to_roll(self.seat))
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        step::step(self.options, &mut self.positions, self.seat, Die::sum(dice), emit);
        self.seat = self.seat.next(self.positions.len());
    }

    fn places(&self) -> Places {
        Places::by(&self.positions)
    }

    fn board(&self) -> Board {
        Board { positions: self.positions.clone() }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(self.options, who, names)
    }
}

/// Without the Bridge from Start, and with it.
static SOLVED: [OnceLock<SolvedRace<Goose, Option<Duel>>>; 2] = [OnceLock::new(), OnceLock::new()];

impl Bots for Goose {
    fn chances(&self) -> Option<Chances> {
        if self.positions.len() != 2 {
            return None;
        }
        let solve = || {
            let opening = Self { options: self.options, positions: vec![START; 2], seat: Seat::FIRST };
            SolvedRace::new(opening, |race| track::duel(&race.positions, race.seat))
        };
        SOLVED[usize::from(self.options.bridge_from_start)].get_or_init(solve).chances(self)
    }
}
