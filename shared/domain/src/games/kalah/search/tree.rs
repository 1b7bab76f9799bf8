//! Alpha-beta with a null window: can the mover reach a given margin?

use super::evaluation::evaluate;
use super::row::MAX_PITS;
use super::score::{STONE, Score, Value};
use super::table::{Entry, Key, Table};
use super::{FastBoard, Limits};

const NODES_BETWEEN_STOP_CHECKS: u64 = 2048;

pub struct Stopped;

/// A move and where it leads.
#[derive(Clone, Copy)]
pub struct Child {
    pub pit: u8,
    board: FastBoard,
    again: bool,
}

impl Child {
    #[inline(always)]
    pub fn new(parent: &FastBoard, pit: u8) -> Self {
        let (board, again) = parent.after(pit);
        Self { pit, board, again }
    }

    /// The move's worth to its maker, without searching.
    pub fn glance(&self) -> Score {
        self.for_parent(Score::from_stones_left(&self.board).estimating(evaluate(&self.board)))
    }

    fn for_parent(&self, score: Score) -> Score {
        if self.again { score } else { -score }
    }

    /// The opponent stops the parent reaching `target` by reaching anything above its negative.
    fn target(&self, target: Value) -> Value {
        if self.again { target } else { 1 - target }
    }
}

pub struct Tree<'a> {
    table: Table,
    stop: &'a mut dyn FnMut(u64) -> bool,
    next_stop_check: u64,
    pub nodes: u64,
}

impl<'a> Tree<'a> {
    pub fn new(limits: Limits<'a>) -> Self {
        Self { table: Table::new(limits.table_bytes), stop: limits.stop, next_stop_check: 0, nodes: 0 }
    }

    /// An estimate of `target` or more is a floor on the move's worth at this depth. A lower one is a ceiling.
    pub fn test_move(&mut self, child: &Child, target: Value, depth: u16) -> Result<Score, Stopped> {
        Ok(child.for_parent(self.test(&child.board, child.target(target), depth - 1)?))
    }

    fn test(&mut self, board: &FastBoard, target: Value, depth: u16) -> Result<Score, Stopped> {
        let mut known = Score::from_stones_left(board);
        if let Some(score) = known.settled(target) {
            return Ok(score);
        }
        if depth == 0 {
            return Ok(known.estimating(evaluate(board)));
        }
        let (key, lead) = (Key::of(board), board.lead() * STONE);
        let mut first = None;
        if let Some(entry) = self.table.get(key) {
            known = entry.score.plus(lead);
            if let Some(score) = known.settled(target) {
                return Ok(score);
            }
            if entry.depth >= depth && entry.reached == (known.estimate >= target) {
                return Ok(known);
            }
            first = Some(entry.best);
        }
        let start = self.nodes;
        if self.nodes >= self.next_stop_check {
            self.next_stop_check = self.nodes + NODES_BETWEEN_STOP_CHECKS;
            if (self.stop)(self.nodes) {
                return Err(Stopped);
            }
        }
        let moves = board.moves();
        let mut order = [(0, 0); MAX_PITS as usize];
        for (slot, &pit) in order.iter_mut().zip(moves) {
            let child = Child::new(board, pit);
            let rank = if first == Some(pit) { Value::MAX } else { child.glance().estimate };
            *slot = (-rank, pit);
        }
        self.nodes += moves.len() as u64;
        let order = &mut order[..moves.len()];
        order.sort_unstable();
        let (mut score, mut best) = (Score::WORST, 0);
        for &(_, pit) in order.iter() {
            let result = self.test_move(&Child::new(board, pit), target, depth)?;
            if result.estimate > score.estimate {
                best = pit;
            }
            score = score.or(result);
            if score.estimate >= target {
                score.at_most = known.at_most;
                break;
            }
        }
        let score = score.within(known);
        let work = (self.nodes - start).ilog2() as u8 + 1;
        self.table.put(Entry {
            key,
            score: score.plus(-lead),
            depth,
            reached: score.estimate >= target,
            best,
            work,
        });
        Ok(score)
    }
}
