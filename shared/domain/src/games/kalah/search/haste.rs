//! Ranks moves by how short a proof they promise. That is not always the best move: a proof ends when a store
//! is full enough, and it is narrow while the opponent has few moves. The weights are tuned on the size of proofs.

use super::child::Child;
use super::evaluation::{Scales, Value, Weights};

const STORED_STONE: Value = 32;
const ANOTHER_MOVE: Value = 200;
/// For each pit nearer the store.
const NEARER: Value = 8;
const NEARER_WITH_ANOTHER_MOVE: Value = 20;

const OWN_ROW: Weights =
    Weights { pit: 20, stone: 0, room: 0, ends_in_store: 20, passes_store: -40, spill: -10 };
const OTHER_ROW: Weights =
    Weights { pit: -30, stone: -12, room: -4, ends_in_store: -32, passes_store: 10, spill: 10 };

pub struct Haste {
    own_row: Scales,
    other_row: Scales,
}

impl Haste {
    pub fn new(pits: u8) -> Self {
        Self { own_row: Scales::new(&OWN_ROW, pits), other_row: Scales::new(&OTHER_ROW, pits) }
    }

    #[inline(always)]
    pub fn rank(&self, child: &Child) -> Value {
        let (board, pit) = (child.for_maker(), Value::from(child.pit));
        let place = if child.again { ANOTHER_MOVE + NEARER_WITH_ANOTHER_MOVE * pit } else { NEARER * pit };
        STORED_STONE * board.store()
            + place
            + self.own_row.weigh(board.mine)
            + self.other_row.weigh(board.theirs)
    }
}
