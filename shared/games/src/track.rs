//! What the races along one track have in common.

use parlour_domain::{BadSetup, Seat};

pub const START: u8 = 0;

/// The `positions` that a race to `last` starts from.
pub fn starting_positions(given: Option<Vec<u8>>, seats: usize, last: u8) -> Result<Vec<u8>, BadSetup> {
    starting_positions_sharing(
        &SharedSquares { squares: &[START], rule: "pieces can share only the start" },
        given,
        seats,
        last,
    )
}

/// The squares that can hold several pieces, and the words that say so.
pub struct SharedSquares {
    pub squares: &'static [u8],
    pub rule: &'static str,
}

pub fn starting_positions_sharing(
    shared: &SharedSquares,
    given: Option<Vec<u8>>,
    seats: usize,
    last: u8,
) -> Result<Vec<u8>, BadSetup> {
    let positions = BadSetup::per_seat("positions", given, seats, START)?;
    for (seat, &square) in Seat::zip(&positions) {
        BadSetup::within("positions", square, START..=last)?;
        BadSetup::unless(square != last, "positions", "the game is already over")?;
        let has_room = shared.squares.contains(&square) || rival_on(square, &positions, seat).is_none();
        BadSetup::unless(has_room, "positions", shared.rule)?;
    }
    Ok(positions)
}

/// What bears on the result of a race of two: both squares, and who rolls.
pub type Duel = ([u8; 2], usize);

pub fn duel(positions: &[u8], seat: Seat) -> Option<Duel> {
    Some((positions.try_into().ok()?, seat.index()))
}

pub fn rival_on(square: u8, positions: &[u8], mover: Seat) -> Option<Seat> {
    Seat::zip(positions).find(|&(seat, &at)| seat != mover && at == square).map(|(seat, _)| seat)
}
