//! One Kalah search, behind the hard bot, analysis and the solver.

mod board;
mod budget;
mod endgames;
mod evaluation;
mod lookahead;
mod proof;
mod ranking;
mod root;
mod row;
mod table;
mod team;

use std::num::NonZeroUsize;

use root::{Root, Scope};

use super::{Capture, Remainder};

pub use board::FastBoard;

const BOT_NODES: u64 = 600_000;
const ESTIMATE_NODES: u64 = 200_000;
const BOT_TABLE_BYTES: usize = 4 << 20;

pub struct Limits<'a> {
    /// The most memory that the search may use. It touches only as much as it needs.
    pub table_bytes: usize,
    /// Asked every few thousand nodes, with the nodes so far. True ends the search.
    pub stop: &'a mut dyn FnMut(u64) -> bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    pub best: u8,
    /// Every legal pit, ascending, with the mover's final margin, stores included.
    pub moves: Vec<(u8, i16)>,
    /// Whether every margin is proven.
    pub exact: bool,
    pub depth: u32,
    pub nodes: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solution {
    /// The mover's final margin with perfect play, stores included.
    pub value: i16,
    pub best: u8,
    pub nodes: u64,
}

/// Values every move, however soon it is stopped. `None` if the game is over.
pub fn analyse(board: &FastBoard, limits: Limits) -> Option<Analysis> {
    let mut root = Root::new(board, limits, None)?;
    let exact = root.think(Scope::Every);
    let mut moves: Vec<_> = root.lines.iter().map(|line| (line.child.pit, root.margin(line))).collect();
    moves.sort_unstable();
    Some(Analysis {
        best: root.lines[0].child.pit,
        moves,
        exact,
        depth: root.plies.into(),
        nodes: root.nodes(),
    })
}

/// Proves the position's value and a move that gets it. `None` if the game is over or the search is stopped.
pub fn solve(board: &FastBoard, limits: Limits) -> Option<Solution> {
    solve_on(NonZeroUsize::MIN, board, limits)
}

/// [`solve`], on several threads. Their number can change `nodes`, and which of the best moves is named.
pub fn solve_on(threads: NonZeroUsize, board: &FastBoard, limits: Limits) -> Option<Solution> {
    team::solve(board, limits, threads.get())
}

/// What a short search makes of a position, and whether that is proven. `None` if the game is over.
pub fn estimate(board: &FastBoard) -> Option<(Solution, bool)> {
    let limits = Limits { table_bytes: BOT_TABLE_BYTES, stop: &mut |nodes| nodes >= ESTIMATE_NODES };
    let mut root = Root::new(board, limits, None)?;
    let is_proven = root.think(Scope::Best);
    let best = &root.lines[0];
    Some((Solution { value: root.margin(best), best: best.child.pit, nodes: root.nodes() }, is_proven))
}

/// The hard bot's choice, which is always the same for a position. `None` if the game is over.
pub fn best_move(board: &FastBoard) -> Option<u8> {
    let limits = Limits { table_bytes: BOT_TABLE_BYTES, stop: &mut |nodes| nodes >= BOT_NODES };
    let mut root = Root::new(board, limits, None)?;
    root.think(Scope::Best);
    Some(root.lines[0].child.pit)
}
