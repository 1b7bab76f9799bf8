use parlour_domain::{BadSetup, Seat};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::GooseTraditional;
use super::squares::{PRISON, WELL, Wait};
use crate::goose_core::LAST;
use crate::track::{self, START, SharedSquares};

const SHARED: SharedSquares = SharedSquares {
    squares: &[START, WELL, PRISON],
    rule: "pieces can share only the start, the Well and the Prison",
};

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    positions: Option<Vec<u8>>,
    waits: Option<Vec<Option<Wait>>>,
    /// If this seat waits, the turn passes over it.
    seat: Option<Seat>,
}

pub(super) fn validate(from: Position, seats: usize) -> Result<GooseTraditional, BadSetup> {
    let mut state = GooseTraditional {
        positions: track::starting_positions_sharing(&SHARED, from.positions, seats, LAST)?,
        waits: BadSetup::per_seat("waits", from.waits, seats, None)?,
        seat: from.seat.unwrap_or_default().among(seats, "seat")?,
    };
    for (seat, &wait) in Seat::zip(&state.waits) {
        let Some(wait) = wait else { continue };
        let is_there = Wait::on(state.positions[seat]) == Some(wait);
        BadSetup::unless(is_there, "waits", "a seat can wait only where its piece is")?;
        let is_alone = state.waiting_for(wait) == Some(seat);
        BadSetup::unless(is_alone, "waits", "only one seat can wait in each place")?;
    }
    BadSetup::unless(!state.all_need_rescue(), "waits", "the game is already over")?;
    state.skip_those_who_wait(&mut |_, _| {});
    Ok(state)
}
