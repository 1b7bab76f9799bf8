//! A tiny game, with one quirk for each thing that is tested. Passing scores a point, and a roll scores its faces.

use parlour_domain::{
    BadSetup, Bots, Chance, Emit, Face, Faces, Facts, Illegal, Name, NoOptions, Places, Rules, Seat, Turn,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Its bots wait for ever.
pub const LOOPING_BOT: u8 = 0;
/// Its bots choose a move that is never legal.
pub const CHEATING_BOT: u8 = 1;
/// Every seat but the first can only wait.
pub const ENDLESS: u8 = 2;
/// The first seat throws four two-faced dice, and the second three.
pub const SHELLS: u8 = 3;
pub const EIGHT_SIDED: u8 = 4;
/// A seat may quit, and is then out.
pub const QUITTING: u8 = 5;
/// After the first turn it asks a seat that does not exist, and it gives only the first seat a place.
pub const MISCOUNTING: u8 = 6;
/// As [`QUITTING`], in two teams.
pub const QUITTING_PAIRS: u8 = 7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Toy<const QUIRK: u8> {
    scores: Vec<u32>,
    out: Vec<bool>,
    seat: Seat,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Move {
    Wait {},
    Pass {},
    Quit {},
    Cheat {},
}

#[derive(Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    Acted,
}

#[derive(Serialize, ToSchema)]
pub struct Board {
    scores: Vec<u32>,
}

impl<const QUIRK: u8> Toy<QUIRK> {
    fn end_turn(&mut self, points: u32) {
        self.scores[self.seat] += points;
        self.seat = self.seat.next(self.out.len());
        while self.out[self.seat] {
            self.seat = self.seat.next(self.out.len());
        }
    }
}

impl<const QUIRK: u8> Rules for Toy<QUIRK> {
    const FACTS: Facts = {
        let plain = Facts { max_seats: 4, has_moves: true, ..Facts::titled("Toy") };
        match QUIRK {
            SHELLS => Facts { max_seats: 2, dice: 4, faces: Faces(&[0, 1]), ..plain },
            EIGHT_SIDED => Facts { dice: 1, faces: Faces(&[1, 2, 3, 4, 5, 6, 7, 8]), ..plain },
            QUITTING_PAIRS => Facts { teams: 2, ..plain },
            _ => plain,
        }
    };

    type Options = NoOptions;
    type Position = NoOptions;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = NoOptions;

    fn start(seats: usize, _: &NoOptions, _: NoOptions, _: &mut Chance) -> Result<Self, BadSetup> {
        Ok(Self { scores: vec![0; seats], out: vec![false; seats], seat: Seat::FIRST })
    }

    fn turn(&self) -> Option<Turn> {
        let still_in = self.out.iter().filter(|out| !**out).count();
        let is_astray = QUIRK == MISCOUNTING && self.seat != Seat::FIRST;
        let seat = if is_astray { self.seat.next(usize::MAX) } else { self.seat };
        (still_in > 1).then_some(Turn { seat, owner: seat, can_roll: Self::FACTS.dice > 0 })
    }

    fn dice_count(&self, seat: Seat) -> usize {
        if QUIRK == SHELLS { 4 - seat.index() } else { Self::FACTS.dice }
    }

    fn roll_as(&mut self, seat: Seat, faces: &[Face], emit: Emit<Event>) {
        emit(seat, Event::Acted);
        self.end_turn(faces.iter().copied().map(u32::from).sum());
    }

    fn moves(&self) -> Vec<Move> {
        match QUIRK {
            ENDLESS if self.seat != Seat::FIRST => vec![Move::Wait {}],
            LOOPING_BOT => vec![Move::Wait {}, Move::Pass {}],
            QUITTING | QUITTING_PAIRS => vec![Move::Pass {}, Move::Quit {}],
            // Two moves, since a bot is not asked when there is only one.
            CHEATING_BOT => vec![Move::Pass {}, Move::Wait {}],
            _ => vec![Move::Pass {}],
        }
    }

    fn play(&mut self, chosen: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        Illegal::unless(self.moves().contains(&chosen), "That move is not on offer")?;
        emit(self.seat, Event::Acted);
        match chosen {
            Move::Pass {} => self.end_turn(1),
            Move::Quit {} => {
                self.out[self.seat] = true;
                self.end_turn(0);
            }
            Move::Wait {} | Move::Cheat {} => {}
        }
        Ok(())
    }

    fn is_out(&self, seat: Seat) -> bool {
        self.out[seat]
    }

    fn places(&self) -> Places {
        let placed = if QUIRK == MISCOUNTING { 1 } else { self.out.len() };
        Places::by(self.out.iter().map(|out| !out).zip(&self.scores).take(placed))
    }

    fn board(&self) -> Board {
        Board { scores: self.scores.clone() }
    }

    fn describe(&self, _: &Event, who: &Name, _: &[Name]) -> String {
        format!("{who} acts")
    }
}

impl<const QUIRK: u8> Bots for Toy<QUIRK> {
    fn habit(&self) -> Option<Move> {
        match QUIRK {
            LOOPING_BOT | ENDLESS => Some(Move::Wait {}),
            CHEATING_BOT => Some(Move::Cheat {}),
            _ => Some(Move::Pass {}),
        }
    }
}
