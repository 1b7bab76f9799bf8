//! The order in which to try the moves of a position.

use super::FastBoard;
use super::evaluation::{Scales, Value, Weights};
use super::row::MAX_PITS;

const STORED_STONE: Value = 32;
const ANOTHER_MOVE: Value = 200;
/// For each pit nearer the store.
const NEARER: Value = 8;
const NEARER_WITH_ANOTHER_MOVE: Value = 20;

/// Gives out pits from the highest rank down. It does not sort, since the first is usually enough.
#[derive(Clone, Default)]
pub struct Ranking {
    waiting: [i32; MAX_PITS as usize],
    count: usize,
}

/// The rank sits above the pit, so that one comparison orders both.
fn entry(pit: u8, rank: Value) -> i32 {
    i32::from(rank) << 8 | i32::from(pit)
}

impl Ranking {
    pub fn add(&mut self, pit: u8, rank: Value) {
        self.waiting[self.count] = entry(pit, rank);
        self.count += 1;
    }

    pub fn put_first(&mut self, pit: u8) {
        if let Some(waiting) = self.waiting[..self.count].iter_mut().find(|waiting| **waiting as u8 == pit) {
            *waiting = entry(pit, Value::MAX);
        }
    }
}

impl Iterator for Ranking {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        self.count = self.count.checked_sub(1)?;
        let mut highest = self.waiting[self.count];
        for other in &mut self.waiting[..self.count] {
            (*other, highest) = (highest.min(*other), highest.max(*other));
        }
        Some(highest as u8)
    }
}

/// A move, with the board that it leads to.
#[derive(Clone, Copy)]
pub struct Child {
    pub pit: u8,
    pub board: FastBoard,
    /// Whether the same player moves on `board`.
    pub again: bool,
}

impl Child {
    #[inline(always)]
    pub fn new(parent: &FastBoard, pit: u8) -> Self {
        let (board, again) = parent.after(pit);
        Self { pit, board, again }
    }

    /// The board as the move's maker sees it.
    #[inline(always)]
    pub fn for_maker(&self) -> FastBoard {
        if self.again { self.board } else { self.board.turned() }
    }
}

const OWN_ROW: Weights =
    Weights { pit: 20, stone: 0, room: 0, ends_in_store: 20, passes_store: -40, spill: -10 };
const OTHER_ROW: Weights =
    Weights { pit: -30, stone: -12, room: -4, ends_in_store: -32, passes_store: 10, spill: 10 };

/// Ranks moves by how short a proof they promise. That is not always the best move: a proof ends when a store
/// is full enough, and it is narrow while the opponent has few moves. The weights are tuned on the size of proofs.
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
