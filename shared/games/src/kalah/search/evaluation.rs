//! A guess at the final margin, from what each pit is worth.

use super::row::Row;
use super::{FastBoard, Remainder};

/// A margin in fractions of a stone, so that close positions can be told apart.
pub type Value = i16;

pub const STONE: Value = 16;

const HAVING_THE_MOVE: Value = 2 * STONE;

/// What counts in a pit that is not empty.
pub struct Weights {
    pub pit: Value,
    pub stone: Value,
    /// For each stone that it could gain and still reach no further than the store.
    pub room: Value,
    pub ends_in_store: Value,
    pub passes_store: Value,
    /// For each of the opponent's pits that it would reach.
    pub spill: Value,
}

// Both are rounded from least-squares fits to solved positions.
const OWNER_KEEPS: Weights =
    Weights { pit: 4, stone: 22, room: 8, ends_in_store: 4, passes_store: -55, spill: -20 };
const OPPONENT_TAKES: Weights =
    Weights { pit: 0, stone: -2, room: -3, ends_in_store: 24, passes_store: 10, spill: 2 };

impl Weights {
    fn worth(&self, stones: Value, to_store: Value, pits: Value) -> Value {
        // Stones for a second lap are shared between the rows.
        let lapping = (stones - (2 * pits + 1)).max(0);
        let held = self.pit + self.stone * (stones - lapping) + self.stone * lapping / 3;
        match stones - to_store {
            _ if stones == 0 => 0,
            ..0 => held + self.room * (to_store - stones),
            0 => held + self.ends_in_store,
            beyond => held + self.passes_store + self.spill * beyond.min(pits),
        }
    }
}

/// Each pit's worth, worked out beforehand for every number of stones.
pub struct Scales(Vec<[Value; 256]>);

impl Scales {
    pub fn new(weights: &Weights, pits: u8) -> Self {
        let pits = Value::from(pits);
        let scale = |pit| std::array::from_fn(|stones| weights.worth(stones as Value, pits - pit, pits));
        Self((0..pits).map(scale).collect())
    }

    #[inline(always)]
    pub fn weigh(&self, row: Row) -> Value {
        self.0.iter().zip(row.bytes()).map(|(scale, stones)| scale[usize::from(stones)]).sum()
    }
}

pub struct Evaluator(Scales);

impl Evaluator {
    pub fn new(board: &FastBoard) -> Self {
        let weights = match board.remainder {
            Remainder::Owner => &OWNER_KEEPS,
            Remainder::Opponent => &OPPONENT_TAKES,
        };
        Self(Scales::new(weights, board.pits))
    }

    #[inline(always)]
    pub fn evaluate(&self, board: &FastBoard) -> Value {
        let initiative = if board.is_over() { 0 } else { HAVING_THE_MOVE };
        board.lead() * STONE + self.0.weigh(board.mine) - self.0.weigh(board.theirs) + initiative
    }
}
