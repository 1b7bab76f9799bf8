//! What the races along one track have in common.

use crate::{BadSetup, Seat};

pub const START: u8 = 0;

/// The `positions` that a race to `last` starts from.
pub fn starting_positions(given: Option<Vec<u8>>, seats: usize, last: u8) -> Result<Vec<u8>, BadSetup> {
    let positions = BadSetup::per_seat("positions", given, seats, START)?;
    for (seat, &square) in Seat::zip(&positions) {
        BadSetup::within("positions", square, START..=last)?;
        BadSetup::unless(square != last, "positions", "the game is already over")?;
        let alone = square == START || rival_on(square, &positions, seat).is_none();
        BadSetup::unless(alone, "positions", "pieces can share only the start")?;
    }
    Ok(positions)
}

pub fn rival_on(square: u8, positions: &[u8], mover: Seat) -> Option<Seat> {
    Seat::zip(positions).find(|&(seat, &at)| seat != mover && at == square).map(|(seat, _)| seat)
}
