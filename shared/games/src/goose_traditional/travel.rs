//! Where a roll takes a piece, whoever else is on the board.

use parlour_domain::{Die, Emit, Seat};

use super::Event;
use super::squares::{DEATH, GEESE, MAZE, OPENINGS};
use crate::goose_core::{self, BRIDGE, LAST};
use crate::track::START;

/// The square on which the move ends.
pub fn travel(mover: Seat, origin: u8, dice: &[Die], emit: Emit<Event>) -> u8 {
    if origin == START
        && let Some(to) = opening(dice)
    {
        emit(mover, Event::Leapt { from: START, to });
        return to;
    }
    let from = walk(mover, origin, Die::sum(dice), emit);
    let (to, jump) = if from == BRIDGE.from {
        (BRIDGE.to, Event::Bridged { from, to: BRIDGE.to })
    } else if from == MAZE.from {
        (MAZE.to, Event::Strayed { from, to: MAZE.to })
    } else if from == DEATH.from {
        (DEATH.to, Event::Died { from, to: DEATH.to })
    } else {
        return from;
    };
    emit(mover, jump);
    to
}

fn opening(dice: &[Die]) -> Option<u8> {
    let shows = |pips: u8| dice.iter().any(|die| die.pips() == pips);
    OPENINGS.into_iter().find(|opening| opening.dice.into_iter().all(shows)).map(|opening| opening.to)
}

/// Moves by the sum, and by the sum again from each goose.
fn walk(mover: Seat, origin: u8, sum: u8, emit: Emit<Event>) -> u8 {
    let mut square = origin + sum;
    emit(mover, Event::Moved { from: origin, to: square.min(LAST) });
    while GEESE.contains(&square) {
        emit(mover, Event::Goose { from: square, to: (square + sum).min(LAST) });
        square += sum;
    }
    let Some(mut square) = goose_core::bounce(square) else { return square };
    emit(mover, Event::Bounced { from: LAST, to: square });
    while GEESE.contains(&square) {
        let to = square.saturating_sub(sum);
        emit(mover, Event::Goose { from: square, to });
        square = to;
    }
    square
}
