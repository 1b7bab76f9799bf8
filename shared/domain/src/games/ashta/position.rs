use super::path::{self, CENTRE_STEP};
use super::{Ashta, COINS, Player, Position};
use crate::{BadSetup, Die, Rules, Seat};

const MOST_EXTRA_ROLLS: u32 = 100;

pub(super) fn validate(from: Position, seats: usize) -> Result<Ashta, BadSetup> {
    let coins = BadSetup::per_seat("coins", from.coins, seats, [None; COINS])?;
    let captured = BadSetup::per_seat("captured", from.captured, seats, false)?;
    let extra_rolls = BadSetup::within("extraRolls", from.extra_rolls.unwrap_or(0), 0..=MOST_EXTRA_ROLLS)?;
    let state = Ashta {
        players: coins
            .into_iter()
            .zip(captured)
            .map(|(coins, captured)| Player { coins, captured })
            .collect(),
        seat: from.seat.unwrap_or_default().among(seats, "seat")?,
        die: from.die,
        // A waiting 6 has earned its roll already.
        extra_rolls: extra_rolls.max((from.die == Some(Die::SIX)).into()),
    };

    let mut taken = Vec::new();
    for (seat, player) in Seat::zip(&state.players) {
        for &step in player.coins.iter().flatten() {
            let cell = state.cell(seat, BadSetup::within("coins", step, 0..=CENTRE_STEP)?);
            let has_room = path::is_safe(step) || !taken.contains(&cell);
            BadSetup::unless(has_room, "coins", "coins can share only a home or the centre")?;
            taken.push(cell);
        }
    }
    BadSetup::unless(state.turn().is_some(), "coins", "the game is already over")?;
    BadSetup::unless(
        state.die.is_none() || state.movable().next().is_some(),
        "die",
        "no coin can use that roll",
    )?;
    Ok(state)
}
