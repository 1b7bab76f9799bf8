//! The Game of the Goose with all its hazards, as Groote, Wiedijk and Zantema analyse it (SIAM Review, 2016).

mod events;
mod position;
mod squares;
mod travel;

use std::sync::LazyLock;

use events::Event;
use parlour_domain::{
    BadSetup, Bots, Chance, Chances, Die, Emit, Facts, Name, NoMove, NoOptions, Places, Rules, Seat, Turn,
};
use position::Position;
use serde::{Deserialize, Serialize};
use squares::{Layout, Wait};
use utoipa::ToSchema;

use crate::goose_core::LAST;
use crate::solved_race::SolvedRace;
use crate::track::{self, Duel, START};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct GooseTraditional {
    positions: Vec<u8>,
    waits: Vec<Option<Wait>>,
    seat: Seat,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// Each seat's square. 0 is Start.
    positions: Vec<u8>,
    /// Where each seat waits, or null for one that is free to roll.
    waits: Vec<Option<Wait>>,
}

impl GooseTraditional {
    fn end_move_on(&mut self, square: u8, emit: Emit<Event>) {
        let (mover, wait) = (self.seat, Wait::on(square));
        if !wait.is_some_and(Wait::needs_rescue)
            && let Some(by) = track::rival_on(square, &self.positions, mover)
        {
            emit(mover, Event::Blocked { by, from: square, to: self.positions[mover] });
            return;
        }
        self.positions[mover] = square;
        if let Some(wait) = wait {
            emit(mover, Event::Detained { wait });
            if let Some(freed) = self.waiting_for(wait) {
                self.waits[freed] = None;
                emit(freed, Event::Freed { by: mover, wait });
            }
            self.waits[mover] = Some(wait);
        }
    }

    /// Needs a game that is not over, since somebody must be able to roll.
    fn skip_those_who_wait(&mut self, emit: Emit<Event>) {
        while let Some(wait) = self.waits[self.seat] {
            emit(self.seat, Event::Skipped { wait });
            if !wait.needs_rescue() {
                self.waits[self.seat] = None;
            }
            self.seat = self.seat.next(self.positions.len());
        }
    }

    fn waiting_for(&self, wait: Wait) -> Option<Seat> {
        Seat::zip(&self.waits).find(|(_, own)| **own == Some(wait)).map(|(seat, _)| seat)
    }

    fn all_need_rescue(&self) -> bool {
        self.waits.iter().all(|wait| wait.is_some_and(Wait::needs_rescue))
    }

    fn is_over(&self) -> bool {
        self.positions.contains(&LAST) || self.all_need_rescue()
    }
}

impl Rules for GooseTraditional {
    const FACTS: Facts =
        Facts { family: Some("goose"), max_seats: 8, dice: 2, ..Facts::titled("Traditional Goose") };

    type Options = NoOptions;
    type Position = Position;
    type Move = NoMove;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, _: &NoOptions, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        position::validate(from, seats)
    }

    fn turn(&self) -> Option<Turn> {
        (!self.is_over()).then(|| Turn::to_roll(self.seat))
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        let square = travel::travel(self.seat, self.positions[self.seat], dice, emit);
        self.end_move_on(square, emit);
        if !self.is_over() {
            self.seat = self.seat.next(self.positions.len());
            self.skip_those_who_wait(emit);
        }
    }

    fn places(&self) -> Places {
        if self.all_need_rescue() {
            return Places::by(self.positions.iter().map(|_| 0));
        }
        Places::by(&self.positions)
    }

    fn board(&self) -> Board {
        Board { positions: self.positions.clone(), waits: self.waits.clone() }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }
}

/// With whether each seat waits. What it waits for follows from its square.
type WaitingDuel = (Option<Duel>, [bool; 2]);

static SOLVED: LazyLock<SolvedRace<GooseTraditional, WaitingDuel>> = LazyLock::new(|| {
    let opening = GooseTraditional { positions: vec![START; 2], waits: vec![None; 2], seat: Seat::FIRST };
    SolvedRace::new(opening, |race| {
        (track::duel(&race.positions, race.seat), [0, 1].map(|seat: usize| race.waits[seat].is_some()))
    })
});

impl Bots for GooseTraditional {
    fn chances(&self) -> Option<Chances> {
        if self.positions.len() == 2 { SOLVED.chances(self) } else { None }
    }
}

#[cfg(test)]
mod fixtures;
