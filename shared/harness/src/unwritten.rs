//! The checks of a game that has written none.

use std::cell::RefCell;

use parlour_domain::{Chance, Options, Places, Seat, State};
use serde_json::Value;

use crate::{Checks, Twin};

const MOST_REMEMBERED: usize = 200;

#[derive(Default)]
pub(crate) struct Unwritten {
    /// Moves that were listed at some time, and their neighbours.
    moves: RefCell<Vec<Value>>,
}

impl Checks for Unwritten {
    fn check_step(&self, _: &State, _: &[Value], _: &State) {}

    fn check_state(&self, _: &State, _: &Options) {}

    fn places(&self, state: &State) -> Places {
        state.places()
    }

    fn candidates(&self, state: &State, seat: Seat) -> Vec<Value> {
        let mut moves = self.moves.borrow_mut();
        let found = state.moves_of(seat).into_iter().flat_map(with_neighbours);
        for well_formed in found.filter_map(|found| state.kind().read_move(&found).ok()) {
            if moves.len() < MOST_REMEMBERED && !moves.contains(&well_formed) {
                moves.push(well_formed);
            }
        }
        moves.clone()
    }

    fn twin(&self, state: &State, viewer: Option<Seat>, chance: &mut Chance) -> Option<Twin> {
        let state = match viewer {
            Some(seat) => state.disguised_for(seat, chance),
            None => state.disguised_for_public(chance),
        };
        Some(Twin { state: state?, reveals: |_, _| true })
    }
}

/// The move, and copies with a number one higher, which finds an index that is not checked.
fn with_neighbours(chosen: Value) -> Vec<Value> {
    let higher = |(key, value): (&String, &Value)| {
        let mut neighbour = chosen.clone();
        neighbour[key] = value.as_u64()?.checked_add(1)?.into();
        Some(neighbour)
    };
    chosen.as_object().into_iter().flatten().filter_map(higher).chain([chosen.clone()]).collect()
}
