//! Searches to the end of the game: can the mover finish with so many stones? Guesses choose the order of the
//! moves, and never the answer.

use std::num::NonZeroU8;

use super::budget::{Budget, Interrupted};
use super::evaluation::{STONE, Value};
use super::lookahead::{Lookahead, Window};
use super::ranking::{Child, Haste, Ranking};
use super::table::{Key, Table};
use super::team::Team;
use super::{Capture, FastBoard, Limits};

// A question's doubt is the stones that the nearer player lacks to settle it. It tells how hard the question is.
const DOUBT_WORTH_NOTING: i16 = 2;
/// Below this, a wait for main memory costs more than it saves, so a table that fits the cache is used.
const DOUBT_WORTH_MEMORY: i16 = 5;
const DOUBT_WORTH_ADVICE: i16 = 6;
/// A team's table is dearer still, since it is behind locks.
const DOUBT_WORTH_SHARING: i16 = 7;
const DEEPEST_ADVICE: i16 = 24;

const CACHED_TABLE_BYTES: usize = 512 << 10;
const LOOKAHEAD_TABLE_BYTES: usize = 16 << 20;

/// How many of the stones in play the mover gets with perfect play.
#[derive(Clone, Copy, Default)]
pub struct Share {
    at_least: u8,
    at_most: u8,
    /// A move that gets `at_least`. Counting pits from 1 keeps it to a byte, and five slots to a bucket.
    best: Option<NonZeroU8>,
}

pub type Shares = Table<Share, 5>;

#[derive(Clone, Copy)]
enum Difficulty {
    Easy,
    Hard,
}

pub struct Prover<'a> {
    pub lookahead: Lookahead,
    pub budget: Budget<'a>,
    /// Every stone, stores included.
    pub total: i16,
    haste: Haste,
    /// One for each difficulty. In a team the second is empty, and the team's table stands in for it.
    tables: [Shares; 2],
    team: Option<&'a Team>,
}

impl<'a> Prover<'a> {
    pub fn new(board: &FastBoard, Limits { table_bytes, stop }: Limits<'a>, team: Option<&'a Team>) -> Self {
        let for_easy = CACHED_TABLE_BYTES.min(table_bytes / 4);
        let for_lookahead = match team {
            Some(_) => table_bytes - for_easy,
            None => LOOKAHEAD_TABLE_BYTES.min(table_bytes / 4),
        };
        Self {
            lookahead: Lookahead::new(board, for_lookahead),
            budget: Budget::new(stop),
            total: board.store() + board.turned().store() + i16::from(board.stones_in_play()),
            haste: Haste::new(board.pits),
            tables: [for_easy, table_bytes - for_lookahead - for_easy].map(Table::new),
            team,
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
        if let Some(store) = self.team.and_then(|team| team.endgames.final_store(board)) {
            return Ok(store);
        }
        let (store, in_play) = (board.store(), board.stones_in_play());
        let needed = goal - store;
        let doubt = needed.min(i16::from(in_play) + 1 - needed);
        let key = Key::of(board);
        let difficulty = self.difficulty(board, doubt);
        let noted =
            difficulty.and_then(|difficulty| self.with_table(difficulty, key, |table| table.get(key)));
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

        let (most, last) = self.test_moves(board, ranking, goal, doubt)?;
        if most >= goal {
            (share.at_least, share.best) = ((most - store) as u8, NonZeroU8::new(last + 1));
        } else {
            share.at_most = (most - store) as u8;
        }
        if let Some(difficulty) = difficulty {
            let work = (self.budget.nodes - began).ilog2() as u8 + 1;
            self.with_table(difficulty, key, |table| table.put(key, share, work));
        }
        Ok(most)
    }

    /// Tests moves until one reaches `goal`. Gives the highest result, and the last move tested.
    #[inline(always)]
    fn test_moves(
        &mut self,
        board: &FastBoard,
        mut ranking: Ranking,
        goal: i16,
        doubt: i16,
    ) -> Result<(i16, u8), Interrupted> {
        let team = self.team.filter(|_| doubt >= DOUBT_WORTH_SHARING);
        let (mut most, mut last, mut may_put_off) = (board.store(), None, board.moves().len());
        team.inspect(|team| team.mark(Key::of(board), true));
        while most < goal
            && let Some(pit) = ranking.next()
        {
            let child = Child::new(board, pit);
            // The first move usually settles the question, so every thread helps with it.
            if last.is_some()
                && may_put_off > 0
                && team.is_some_and(|team| team.is_inside(Key::of(&child.board)))
            {
                may_put_off -= 1;
                ranking.add(pit, Value::MIN);
            } else {
                (most, last) = (most.max(self.test_move(&child, goal)?), Some(pit));
            }
        }
        team.inspect(|team| team.mark(Key::of(board), false));
        Ok((most, last.unwrap_or(0)))
    }

    /// `None` if the answer is not worth noting.
    fn difficulty(&self, board: &FastBoard, doubt: i16) -> Option<Difficulty> {
        let hard = if self.team.is_some() { DOUBT_WORTH_SHARING } else { DOUBT_WORTH_MEMORY };
        // Without captures, even one stone can take many waiting moves to win.
        if doubt >= hard || board.capture == Capture::Never {
            return Some(Difficulty::Hard);
        }
        (doubt >= DOUBT_WORTH_NOTING).then_some(Difficulty::Easy)
    }

    #[inline(always)]
    fn with_table<T>(&mut self, difficulty: Difficulty, key: Key, task: impl FnOnce(&mut Shares) -> T) -> T {
        match (difficulty, self.team) {
            (Difficulty::Hard, Some(team)) => task(&mut team.shares(key)),
            _ => task(&mut self.tables[difficulty as usize]),
        }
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
