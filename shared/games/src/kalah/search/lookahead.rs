//! Alpha-beta to a fixed depth. It only guesses, so it is free to skimp on moves that look poor.

use super::FastBoard;
use super::budget::{Budget, Interrupted};
use super::evaluation::{Evaluator, STONE, Value};
use super::ranking::{Child, Ranking};
use super::table::{Key, Table};

/// The depth that a move uses up. One that earns another uses half as much.
pub const PLY: u8 = 2;

/// Beyond every real value.
const INFINITY: Value = 20_000;
/// How far a search is trusted to move a value, to begin with and for each unit of depth.
const SWING: Value = 3 * STONE;
const SWING_PER_DEPTH: Value = STONE;
const MOVES_AT_FULL_DEPTH: usize = 2;

/// The values of interest: below `floor` the mover has better, and above `ceiling` the opponent does.
#[derive(Clone, Copy)]
pub struct Window {
    pub floor: Value,
    pub ceiling: Value,
}

impl Window {
    pub const WHOLE: Self = Self { floor: -INFINITY, ceiling: INFINITY };
}

/// What one search found, counting only the stones in play.
#[derive(Clone, Copy, Default)]
struct Note {
    value: Value,
    is_floor: bool,
    is_ceiling: bool,
    depth: u8,
    best: u8,
}

pub struct Lookahead {
    evaluator: Evaluator,
    table: Table<Note, 4>,
}

impl Lookahead {
    pub fn new(board: &FastBoard, table_bytes: usize) -> Self {
        Self { evaluator: Evaluator::new(board), table: Table::new(table_bytes) }
    }

    /// The move's worth to its maker, without searching.
    #[inline(always)]
    pub fn glance(&self, child: &Child) -> Value {
        let value = self.evaluator.evaluate(&child.board);
        if child.again { value } else { -value }
    }

    /// The move's worth to its maker. The move counts towards `depth`. Outside the window it is only a bound.
    #[inline(always)]
    pub fn value(
        &mut self,
        child: &Child,
        depth: u8,
        window: Window,
        budget: &mut Budget,
    ) -> Result<Value, Interrupted> {
        let glance = self.glance(child);
        let depth = depth.saturating_sub(if child.again { PLY / 2 } else { PLY });
        let swing = SWING + SWING_PER_DEPTH * Value::from(depth);
        let is_settled = glance + swing <= window.floor || glance - swing >= window.ceiling;
        if depth == 0 || is_settled || child.board.is_over() {
            Ok(glance)
        } else if child.again {
            self.search(&child.board, depth, window, budget)
        } else {
            let turned = Window { floor: -window.ceiling, ceiling: -window.floor };
            Ok(-self.search(&child.board, depth, turned, budget)?)
        }
    }

    /// `value`, for a move that is not expected to beat the floor, which is quicker to show.
    #[inline(always)]
    pub fn challenge(
        &mut self,
        child: &Child,
        depth: u8,
        window: Window,
        budget: &mut Budget,
    ) -> Result<Value, Interrupted> {
        let narrow = Window { ceiling: window.floor + 1, ..window };
        let value = self.value(child, depth, narrow, budget)?;
        let is_inside = window.floor < value && value < window.ceiling;
        if is_inside { self.value(child, depth, window, budget) } else { Ok(value) }
    }

    fn search(
        &mut self,
        board: &FastBoard,
        depth: u8,
        window: Window,
        budget: &mut Budget,
    ) -> Result<Value, Interrupted> {
        let (key, lead) = (Key::of(board), board.lead() * STONE);
        let is_deep = depth > PLY;
        let note = if is_deep { self.table.get(key) } else { None };
        if let Some(note) = note.filter(|note| note.depth >= depth) {
            let value = note.value + lead;
            if (note.is_floor || value <= window.floor) && (note.is_ceiling || value >= window.ceiling) {
                return Ok(value);
            }
        }

        budget.spend(board.moves().len())?;
        let mut ranking = self.rank(board);
        if let Some(note) = note {
            ranking.put_first(note.best);
        }
        let (mut best, mut most) = (0, -INFINITY);
        for (tried, pit) in ranking.enumerate() {
            let child = Child::new(board, pit);
            let window = Window { floor: window.floor.max(most), ..window };
            let is_late = is_deep && tried >= MOVES_AT_FULL_DEPTH && !child.again;
            let mut value = match tried {
                0 => self.value(&child, depth, window, budget)?,
                _ => self.challenge(&child, if is_late { depth - PLY } else { depth }, window, budget)?,
            };
            if is_late && value > window.floor {
                value = self.challenge(&child, depth, window, budget)?;
            }
            if value > most {
                (best, most) = (pit, value);
            }
            if most >= window.ceiling {
                break;
            }
        }

        if is_deep {
            let (is_floor, is_ceiling) = (most > window.floor, most < window.ceiling);
            self.table.put(key, Note { value: most - lead, is_floor, is_ceiling, depth, best }, depth);
        }
        Ok(most)
    }

    /// Moves that earn another come early, the nearest to the store first, since it leaves the others as they are.
    #[inline(always)]
    fn rank(&self, board: &FastBoard) -> Ranking {
        let mut ranking = Ranking::default();
        for &pit in board.moves() {
            let child = Child::new(board, pit);
            let bonus = if child.again { 3 * STONE + Value::from(pit) * STONE / 2 } else { 0 };
            ranking.add(pit, self.glance(&child) + bonus);
        }
        ranking
    }
}
