//! Kalah, the best known of the mancala games.

mod bots;
mod chances;
pub mod search;
mod shapes;

use std::mem;

use parlour_domain::{BadSetup, Chance, Emit, Facts, Illegal, Name, Places, Rules, Seat, Turn};
use serde::{Deserialize, Serialize};
use shapes::{Board, Event, Layout, Options, Position};

pub use shapes::{Capture, Move, Remainder};

/// What the largest board starts with. It lets any count of stones fit in a byte.
const MOST_STONES: usize = 240;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Kalah {
    capture: Capture,
    remainder: Remainder,
    pits: Vec<Vec<u8>>,
    stores: Vec<u8>,
    seat: Seat,
}

#[derive(Clone, Copy, PartialEq)]
enum Hole {
    Own(usize),
    Store,
    Opposite(usize),
}

fn opponent(seat: Seat) -> Seat {
    seat.next(2)
}

impl Kalah {
    fn is_over(&self) -> bool {
        self.pits.iter().any(|row| row.iter().all(|&stones| stones == 0))
    }

    /// Drops one stone in each hole after `pit`, and says where the last one fell.
    fn sow(&mut self, pit: usize, stones: u8) -> Hole {
        let (mover, width) = (self.seat, self.pits[self.seat].len());
        let lap = (0..width).map(Hole::Own).chain([Hole::Store]).chain((0..width).map(Hole::Opposite));
        let mut last = Hole::Own(pit);
        for hole in lap.cycle().skip(pit + 1).take(stones.into()) {
            match hole {
                Hole::Own(pit) => self.pits[mover][pit] += 1,
                Hole::Store => self.stores[mover] += 1,
                Hole::Opposite(pit) => self.pits[opponent(mover)][pit] += 1,
            }
            last = hole;
        }
        last
    }

    /// The last stone has fallen into `pit`, which was empty.
    fn capture(&mut self, pit: usize, emit: Emit<Event>) {
        let (mover, other) = (self.seat, opponent(self.seat));
        let facing = self.pits[other].len() - 1 - pit;
        let captures = match self.capture {
            Capture::Always => true,
            Capture::NonEmpty => self.pits[other][facing] > 0,
            Capture::Never => false,
        };
        if captures {
            let stones = mem::take(&mut self.pits[mover][pit]) + mem::take(&mut self.pits[other][facing]);
            self.stores[mover] += stones;
            emit(mover, Event::Captured { pit, stones });
        }
    }

    fn sweep(&mut self, emit: Emit<Event>) {
        for row in Seat::all(2) {
            let stones = self.pits[row].iter_mut().map(mem::take).sum();
            let taker = if self.remainder == Remainder::Owner { row } else { opponent(row) };
            if stones > 0 {
                self.stores[taker] += stones;
                emit(taker, Event::Swept { row, stones });
            }
        }
    }
}

impl Rules for Kalah {
    const FACTS: Facts = Facts { has_moves: true, ..Facts::titled("Kalah") };

    type Options = Options;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, options: &Options, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        let width = options.pits.into();
        let state = Self {
            capture: options.capture,
            remainder: options.remainder,
            pits: BadSetup::per_seat("pits", from.pits, seats, vec![options.stones; width])?,
            stores: BadSetup::per_seat("stores", from.stores, seats, 0)?,
            seat: from.seat.unwrap_or_default().among(seats, "seat")?,
        };
        if state.pits.iter().any(|row| row.len() != width) {
            return Err(BadSetup::new("pits", format!("each row needs {width} pits, as options.pits says")));
        }
        let total: usize =
            state.pits.iter().flatten().chain(&state.stores).map(|&stones| usize::from(stones)).sum();
        if total > MOST_STONES {
            return Err(BadSetup::new("pits", format!("pits and stores hold {MOST_STONES} stones at most")));
        }
        BadSetup::unless(!state.is_over(), "pits", "a row is empty, so the game is already over")?;
        Ok(state)
    }

    fn turn(&self) -> Option<Turn> {
        (!self.is_over()).then(|| Turn::to_move(self.seat))
    }

    fn moves(&self) -> Vec<Move> {
        let row = &self.pits[self.seat];
        (0..row.len()).filter(|&pit| row[pit] > 0).map(|pit| Move::Sow { pit }).collect()
    }

    fn play(&mut self, Move::Sow { pit }: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        let mover = self.seat;
        let chosen =
            self.pits[mover].get_mut(pit).ok_or(Illegal("Your row has no such pit: they count from 0"))?;
        Illegal::unless(*chosen > 0, "An empty pit cannot be sown")?;
        let stones = mem::take(chosen);
        emit(mover, Event::Sowed { pit, stones });

        let last = self.sow(pit, stones);
        if let Hole::Own(pit) = last
            && self.pits[mover][pit] == 1
        {
            self.capture(pit, emit);
        }
        if self.is_over() {
            self.sweep(emit);
        } else if last == Hole::Store {
            emit(mover, Event::ExtraTurn);
        } else {
            self.seat = opponent(mover);
        }
        Ok(())
    }

    fn places(&self) -> Places {
        Places::by(&self.stores)
    }

    fn board(&self) -> Board {
        Board { pits: self.pits.clone(), stores: self.stores.clone() }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }
}
