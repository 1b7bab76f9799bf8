//! Chowka Bhara: Ashta Chamma with four cowrie shells, whose throws are saved up and then spent.

mod bots;
mod shapes;

use parlour_domain::{
    BadSetup, Chance, Emit, Face, Faces, Facts, Illegal, Name, NoOptions, Places, Rules, Seat, Turn,
};
use serde::{Deserialize, Serialize};
use shapes::{Board, Event, ExtraThrowReason, Move, Position};

use crate::ashta_core::path::Layout;
use crate::ashta_core::{COINS, Capture, Player, Players};

const SHELLS: usize = 4;
const MOUTH_DOWN: Face = 0;
const MOUTH_UP: Face = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ChowkaBhara {
    players: Players<u8>,
    seat: Seat,
    /// The throws not yet spent, oldest first.
    throws: Vec<u8>,
    /// The throws still to make.
    owed: u32,
}

/// A legal move, with the steps that it leads from and to.
#[derive(Clone, Copy)]
struct Advance {
    coin: usize,
    steps: u8,
    from: u8,
    to: u8,
}

impl Advance {
    fn into_move(self) -> Move {
        Move::Move { coin: self.coin, steps: self.steps.into() }
    }
}

impl ChowkaBhara {
    fn plan(&self, coin: usize, steps: u8) -> Result<Advance, Illegal> {
        let player = self.players.of(self.seat);
        let from = player.coin(coin)?;
        Ok(Advance { coin, steps, from, to: player.destination(from, steps)? })
    }

    /// Each coin with each distinct throw that it can use. There are none while a throw is owed.
    fn advances(&self) -> impl Iterator<Item = Advance> {
        let spendable: &[u8] = if self.owed == 0 { &self.throws } else { &[] };
        (0..COINS).flat_map(move |coin| {
            let distinct =
                spendable.iter().enumerate().filter(move |(age, steps)| !spendable[..*age].contains(steps));
            distinct.filter_map(move |(_, &steps)| self.plan(coin, steps).ok())
        })
    }

    fn advance(&mut self, Advance { coin, steps, from, to }: Advance, emit: Emit<Event>) {
        if let Some(oldest) = self.throws.iter().position(|&throw| throw == steps) {
            self.throws.remove(oldest);
        }
        emit(self.seat, Event::Moved { coin, from, to, steps });
        if let Some(Capture { victim, coin, cell }) = self.players.land(self.seat, coin, to) {
            emit(self.seat, Event::Captured { victim, coin, cell });
            self.earn_throw(ExtraThrowReason::Capture, emit);
        }
        if self.players.have_a_winner() {
            self.throws.clear();
        } else {
            self.pass_if_done(emit);
        }
    }

    fn earn_throw(&mut self, reason: ExtraThrowReason, emit: Emit<Event>) {
        self.owed += 1;
        emit(self.seat, Event::ExtraThrow { reason });
    }

    fn pass_if_done(&mut self, emit: Emit<Event>) {
        if self.owed > 0 || self.advances().next().is_some() {
            return;
        }
        if !self.throws.is_empty() {
            emit(self.seat, Event::ThrowsLost { throws: std::mem::take(&mut self.throws) });
        }
        self.seat = self.seat.next(self.players.count());
        self.owed = 1;
    }
}

impl Rules for ChowkaBhara {
    const FACTS: Facts = Facts {
        family: Some("ashta"),
        max_seats: 4,
        dice: SHELLS,
        faces: Faces(&[MOUTH_DOWN, MOUTH_UP]),
        has_moves: true,
        ..Facts::titled("Chowka Bhara")
    };

    type Options = NoOptions;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, _: &NoOptions, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self {
            players: Players::starting(seats, from.coins, from.captured)?,
            seat: from.seat.unwrap_or_default().among(seats, "seat")?,
            throws: Vec::new(),
            owed: 1,
        })
    }

    fn turn(&self) -> Option<Turn> {
        if self.players.have_a_winner() {
            return None;
        }
        Some(if self.owed > 0 { Turn::to_roll(self.seat) } else { Turn::to_move(self.seat) })
    }

    fn roll_as(&mut self, _: Seat, shells: &[Face], emit: Emit<Event>) {
        let (steps, earns) = match shells.iter().filter(|&&shell| shell == MOUTH_UP).count() {
            0 => (8, Some(ExtraThrowReason::Eight)),
            SHELLS => (4, Some(ExtraThrowReason::Four)),
            mouths_up => (mouths_up as u8, None),
        };
        self.owed = self.owed.saturating_sub(1);
        self.throws.push(steps);
        emit(self.seat, Event::Thrown { steps });
        if let Some(reason) = earns {
            self.earn_throw(reason, emit);
        }
        self.pass_if_done(emit);
    }

    fn moves(&self) -> Vec<Move> {
        self.advances().map(Advance::into_move).collect()
    }

    fn play(&mut self, Move::Move { coin, steps }: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        Illegal::unless(self.owed == 0, "A throw is due, not a move")?;
        let thrown = self.throws.iter().copied().find(|&throw| usize::from(throw) == steps);
        let steps = thrown.ok_or(Illegal("A coin moves by one whole throw that has not been spent"))?;
        let advance = self.plan(coin, steps)?;
        self.advance(advance, emit);
        Ok(())
    }

    fn places(&self) -> Places {
        self.players.places()
    }

    fn board(&self) -> Board {
        let cells = |(seat, player): (Seat, &Player<u8>)| {
            player.coins.map(|step| self.players.cell(seat, step)).to_vec()
        };
        Board {
            coins: self.players.coins(),
            captured: self.players.captured(),
            throws: self.throws.clone(),
            owed: self.owed,
            cells: self.players.iter().map(cells).collect(),
        }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }
}

#[cfg(test)]
mod fixtures;
