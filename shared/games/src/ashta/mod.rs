//! Ashta Chamma: four coins each, round a 5×5 board and into its centre.

mod bots;
mod shapes;

use parlour_domain::{
    BadSetup, Chance, Die, Emit, Facts, Illegal, Name, NoOptions, Places, Rules, Seat, Turn,
};
use serde::{Deserialize, Serialize};
use shapes::{Board, Event, ExtraRollReason, Move, Position};

use crate::ashta_core::path::{HOME_STEP, Layout};
use crate::ashta_core::{COINS, Capture, Player, Players};

/// Each coin's step, or `None` while it is off the board.
type Coins = [Option<u8>; COINS];

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Ashta {
    players: Players<Option<u8>>,
    seat: Seat,
    die: Option<Die>,
    extra_rolls: u32,
}

impl Ashta {
    /// The step that `die` takes one of the acting seat's coins to.
    fn destination(&self, coin: usize, die: Die) -> Result<u8, Illegal> {
        let player = self.players.of(self.seat);
        let Some(from) = player.coin(coin)? else {
            Illegal::unless(die == Die::SIX, "A coin enters the board only on a 6")?;
            return Ok(HOME_STEP);
        };
        player.destination(from, die.pips())
    }

    /// Each coin that the waiting die can move, and the step that it reaches.
    fn movable(&self) -> impl Iterator<Item = (usize, u8)> {
        (0..COINS).filter_map(|coin| Some((coin, self.destination(coin, self.die?).ok()?)))
    }

    fn to_move(&self, coin: usize, step: u8) -> Move {
        Move::Move { coin, to: Some(self.players.cell(self.seat, step)) }
    }

    fn advance(&mut self, coin: usize, to: u8, emit: Emit<Event>) {
        let mover = self.seat;
        emit(mover, Event::Moved { coin, from: self.players.of(mover).coins[coin], to });
        if let Some(Capture { victim, coin, cell }) = self.players.land(mover, coin, to) {
            emit(mover, Event::Captured { victim, coin, cell });
            self.earn_roll(ExtraRollReason::Capture, emit);
        }
        self.spend_die();
    }

    fn earn_roll(&mut self, reason: ExtraRollReason, emit: Emit<Event>) {
        self.extra_rolls += 1;
        emit(self.seat, Event::ExtraRoll { reason });
    }

    fn spend_die(&mut self) {
        self.die = None;
        if self.extra_rolls == 0 {
            self.seat = self.seat.next(self.players.count());
        }
    }
}

impl Rules for Ashta {
    const FACTS: Facts = Facts { max_seats: 4, dice: 1, has_moves: true, ..Facts::titled("Ashta Chamma") };

    type Options = NoOptions;
    type Position = Position;
    type Move = Move;
    type Event = Event;
    type Board = Board;
    type Layout = Layout;

    fn start(seats: usize, _: &NoOptions, from: Position, _: &mut Chance) -> Result<Self, BadSetup> {
        shapes::validate(from, seats)
    }

    fn turn(&self) -> Option<Turn> {
        if self.players.have_a_winner() {
            return None;
        }
        Some(if self.die.is_some() { Turn::to_move(self.seat) } else { Turn::to_roll(self.seat) })
    }

    fn roll(&mut self, dice: &[Die], emit: Emit<Event>) {
        self.die = dice.first().copied();
        self.extra_rolls = self.extra_rolls.saturating_sub(1);
        if self.die == Some(Die::SIX) {
            self.earn_roll(ExtraRollReason::Six, emit);
        }
        if self.movable().next().is_none() {
            emit(self.seat, Event::NoMove);
            self.spend_die();
        }
    }

    fn moves(&self) -> Vec<Move> {
        self.movable().map(|(coin, step)| self.to_move(coin, step)).collect()
    }

    fn play(&mut self, Move::Move { coin, to }: Move, emit: Emit<Event>) -> Result<(), Illegal> {
        let die = self.die.ok_or(Illegal("A roll is due, not a move"))?;
        let step = self.destination(coin, die)?;
        let agrees = to.is_none_or(|cell| cell == self.players.cell(self.seat, step));
        Illegal::unless(agrees, "A coin moves exactly as far as the die says, and that is another cell")?;
        self.advance(coin, step, emit);
        Ok(())
    }

    fn places(&self) -> Places {
        self.players.places()
    }

    fn board(&self) -> Board {
        let cells = |(seat, player): (Seat, &Player<Option<u8>>)| {
            player.coins.map(|step| Some(self.players.cell(seat, step?))).into()
        };
        Board {
            coins: self.players.coins(),
            captured: self.players.captured(),
            die: self.die,
            extra_rolls: self.extra_rolls,
            cells: self.players.iter().map(cells).collect(),
        }
    }

    fn describe(&self, event: &Event, who: &Name, names: &[Name]) -> String {
        event.describe(who, names)
    }
}

#[cfg(test)]
mod fixtures;
