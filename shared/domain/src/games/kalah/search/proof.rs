//! Searches to the end of the game: can the mover finish with so many stones? Guesses choose the order of the
//! moves, and never the answer.

use std::num::NonZeroU8;

use super::budget::{Budget, Interrupted};
use super::child::Child;
use super::evaluation::{STONE, Value};
use super::haste::Haste;
use super::lookahead::{Lookahead, Window};
use super::ranking::Ranking;
use super::table::{Key, Table};
use super::{Capture, FastBoard, Limits};

// A question's doubt is the stones that the nearer player lacks to settle it. It tells how hard the question is.
const DOUBT_WORTH_NOTING: i16 = 2;
/// Below this, a wait for main memory costs more than it saves, so a table that fits the cache is used.
const DOUBT_WORTH_MEMORY: i16 = 5;
const DOUBT_WORTH_ADVICE: i16 = 6;
const DEEPEST_ADVICE: i16 = 24;

const CACHED_TABLE_BYTES: usize = 512 << 10;
const LOOKAHEAD_TABLE_BYTES: usize = 16 << 20;

/// How many of the stones in play the mover gets with perfect play.
#[derive(Clone, Copy, Default)]
struct Share {
    at_least: u8,
    at_most: u8,
    /// A move that gets `at_least`. Counting pits from 1 keeps it to a byte, and five slots to a bucket.
    best: Option<NonZeroU8>,
}

pub struct Prover<'a> {
    pub lookahead: Lookahead,
    pub budget: Budget<'a>,
    /// Every stone, stores included.
    pub total: i16,
    haste: Haste,
    /// For easy questions, and for hard ones.
    tables: [Table<Share, 5>; 2],
}

impl<'a> Prover<'a> {
    pub fn new(board: &FastBoard, Limits { table_bytes, stop }: Limits<'a>) -> Self {
        let for_lookahead = LOOKAHEAD_TABLE_BYTES.min(table_bytes / 4);
        let for_easy = CACHED_TABLE_BYTES.min(table_bytes / 4);
        Self {
            lookahead: Lookahead::new(board, for_lookahead),
            budget: Budget::new(stop),
            total: board.store() + board.turned().store() + i16::from(board.stones_in_play()),
            haste: Haste::new(board.pits),
            tables: [for_easy, table_bytes - for_lookahead - for_easy].map(Table::new),
        }
    }

    /// A result of `goal` or more is a floor on the final store of the move's maker. A lower one is a ceiling.
    #[inline(always)]
    pub fn test_move(&mut self, child: &Child, goal: i16) -> Result<i16, Interrupted> {
        if child.again {
            self.test(&child.board, goal)
        } else {
            Ok(self.total - self.test(&child.board, self.total - goal + 1)?)
        }
    }

    fn test(&mut self, board: &FastBoard, goal: i16) -> Result<i16, Interrupted> {
        let (store, in_play) = (board.store(), board.stones_in_play());
        let needed = goal - store;
        let doubt = needed.min(i16::from(in_play) + 1 - needed);
        let key = Key::of(board);
        let table = Self::table_for(board, doubt);
        let noted = table.and_then(|table| self.tables[table].get(key));
        let mut share = noted.unwrap_or(Share { at_least: 0, at_most: in_play, best: None });
        if needed <= share.at_least.into() {
            return Ok(store + i16::from(share.at_least));
        }
        if needed > share.at_most.into() {
            return Ok(store + i16::from(share.at_most));
        }

        let began = self.budget.nodes;
        self.budget.spend(board.moves().len())?;
        let mut ranking = Ranking::default();
        for &pit in board.moves() {
            let child = Child::new(board, pit);
            if child.for_maker().store() >= goal {
                return Ok(child.for_maker().store());
            }
            ranking.add(pit, self.haste.rank(&child));
        }
        let first = match share.best {
            None if doubt >= DOUBT_WORTH_ADVICE => self.advice(board, ranking.clone(), goal, doubt)?,
            known => known.map(|pit| pit.get() - 1),
        };
        if let Some(pit) = first {
            ranking.put_first(pit);
        }

        let mut most = store;
        for pit in ranking {
            most = most.max(self.test_move(&Child::new(board, pit), goal)?);
            if most >= goal {
                (share.at_least, share.best) = ((most - store) as u8, NonZeroU8::new(pit + 1));
                break;
            }
        }
        if most < goal {
            share.at_most = (most - store) as u8;
        }
        if let Some(table) = table {
            self.tables[table].put(key, share, (self.budget.nodes - began).ilog2() as u8 + 1);
        }
        Ok(most)
    }

    fn table_for(board: &FastBoard, doubt: i16) -> Option<usize> {
        // Without captures, even one stone can take many waiting moves to win.
        let is_hard = doubt >= DOUBT_WORTH_MEMORY || board.capture == Capture::Never;
        (is_hard || doubt >= DOUBT_WORTH_NOTING).then_some(usize::from(is_hard))
    }

    /// The hastiest move that seems to reach `goal`, or else the best that comes close.
    fn advice(
        &mut self,
        board: &FastBoard,
        ranking: Ranking,
        goal: i16,
        doubt: i16,
    ) -> Result<Option<u8>, Interrupted> {
        let depth = DEEPEST_ADVICE.min(1 + (doubt - DOUBT_WORTH_ADVICE) * 3 / 2) as u8;
        let margin: Value = (2 * goal - self.total) * STONE;
        let mut window = Window { floor: margin - 3 * STONE, ceiling: margin };
        let mut best = None;
        for pit in ranking {
            let value = self.lookahead.value(&Child::new(board, pit), depth, window, &mut self.budget)?;
            if value >= window.ceiling {
                return Ok(Some(pit));
            }
            if value > window.floor {
                (best, window.floor) = (Some(pit), value);
            }
        }
        Ok(best)
    }
}
