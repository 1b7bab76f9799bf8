//! The moves of the position asked about: first guessed at ever greater depth, and proven where that is in reach.

use super::budget::Interrupted;
use super::evaluation::{STONE, Value};
use super::lookahead::{PLY, Window};
use super::proof::Prover;
use super::ranking::Child;
use super::team::Team;
use super::{FastBoard, Limits, Solution};

/// Enough for a first guess that is seldom more than a stone out.
const NODES_BEFORE_A_LONG_PROOF: u64 = 200_000;
const SHORTEST_TRY_AT_PROOF: u64 = 2_000;
/// With so few stones a proof is likely, and gets this many times the work of the guesses.
const ENDGAME_STONES: u8 = 20;
const ENDGAME_SHARE: u64 = 8;

/// Which moves need a value of their own.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Best,
    Every,
}

pub struct Line {
    pub child: Child,
    guess: Value,
    /// Proven bounds on the mover's final store.
    at_least: i16,
    at_most: i16,
}

pub struct Root<'a> {
    prover: Prover<'a>,
    /// Never empty, and the best comes first.
    pub lines: Vec<Line>,
    pub plies: u8,
}

impl<'a> Root<'a> {
    pub fn new(board: &FastBoard, limits: Limits<'a>, team: Option<&'a Team>) -> Option<Self> {
        let prover = Prover::new(board, limits, team);
        let line = |&pit| {
            let child = Child::new(board, pit);
            let at_least = child.for_maker().store();
            let at_most = at_least + i16::from(child.board.stones_in_play());
            Line { child, guess: prover.lookahead.glance(&child), at_least, at_most }
        };
        let lines: Vec<_> = board.moves().iter().map(line).collect();
        let mut root = Self { prover, lines, plies: 1 };
        root.sort();
        (!root.lines.is_empty()).then_some(root)
    }

    pub fn nodes(&self) -> u64 {
        self.prover.budget.nodes
    }

    /// The mover's final margin, proven or guessed.
    pub fn margin(&self, line: &Line) -> i16 {
        2 * line.store(self.prover.total) - self.prover.total
    }

    /// Guesses and proves by turns, until the proof is whole or the search is stopped. Says whether it is whole.
    pub fn think(&mut self, scope: Scope) -> bool {
        let mut is_proven = false;
        while !is_proven && !self.prover.budget.is_spent {
            let began = self.nodes();
            // When it is stopped, the proof may still be whole from what is already known.
            self.deepen(scope).ok();
            // The tries must grow even when looking deeper no longer costs anything.
            let share = (self.nodes() - began).max(self.nodes() / 8).max(SHORTEST_TRY_AT_PROOF);
            let is_endgame = self.lines[0].child.board.stones_in_play() <= ENDGAME_STONES;
            let share = if is_endgame { ENDGAME_SHARE * share } else { share };
            self.prover.budget.pause_at = self.nodes() + share;
            is_proven = self.prove(scope).is_ok();
            self.prover.budget.pause_at = u64::MAX;
        }
        if scope == Scope::Every {
            self.sort();
        }
        is_proven
    }

    /// Proves the best move, however long that takes. `None` if the search is stopped.
    pub fn solve(mut self) -> Option<Solution> {
        let most_plies = self.lines[0].child.board.stones_in_play() / 2;
        while self.nodes() < NODES_BEFORE_A_LONG_PROOF && self.plies < most_plies {
            self.deepen(Scope::Best).ok()?;
        }
        self.prove(Scope::Best).ok()?;
        let best = &self.lines[0];
        Some(Solution { value: self.margin(best), best: best.child.pit, nodes: self.nodes() })
    }

    fn sort(&mut self) {
        let total = self.prover.total;
        self.lines.sort_by_key(|line| -line.value(total));
    }

    fn deepen(&mut self, scope: Scope) -> Result<(), Interrupted> {
        let plies = (self.plies + 1).min(u8::MAX / PLY);
        let Prover { lookahead, budget, total, .. } = &mut self.prover;
        let depth = plies * PLY;
        if scope == Scope::Every {
            // Guesses from different depths do not compare, so an unfinished round is dropped.
            let guesses =
                self.lines.iter().map(|line| lookahead.value(&line.child, depth, Window::WHOLE, budget));
            let guesses: Vec<_> = guesses.collect::<Result<_, _>>()?;
            self.lines.iter_mut().zip(guesses).for_each(|(line, guess)| line.guess = guess);
        } else {
            self.lines[0].guess = lookahead.value(&self.lines[0].child, depth, Window::WHOLE, budget)?;
            for index in 1..self.lines.len() {
                let window = Window { floor: self.lines[0].value(*total), ..Window::WHOLE };
                let line = &mut self.lines[index];
                line.guess = lookahead.challenge(&line.child, depth, window, budget)?;
                if line.value(*total) > window.floor {
                    self.lines[..=index].rotate_right(1);
                }
            }
        }
        self.plies = plies;
        Ok(())
    }

    fn prove(&mut self, scope: Scope) -> Result<(), Interrupted> {
        for index in 0..self.lines.len() {
            let to_beat = if scope == Scope::Best && index > 0 { self.lines[0].at_least } else { -1 };
            let line = &mut self.lines[index];
            while line.at_least.max(to_beat) < line.at_most {
                let goal = line.store(self.prover.total).max(line.at_least.max(to_beat) + 1);
                match self.prover.test_move(&line.child, goal)? {
                    store if store >= goal => line.at_least = store,
                    store => line.at_most = store,
                }
            }
            if line.at_least > to_beat && scope == Scope::Best {
                self.lines[..=index].rotate_right(1);
            }
        }
        Ok(())
    }
}

impl Line {
    /// The guess, held within what is proven.
    fn value(&self, total: i16) -> Value {
        let margin = |store| (2 * store - total) * STONE;
        self.guess.clamp(margin(self.at_least), margin(self.at_most))
    }

    /// The final store that comes nearest to `value`.
    fn store(&self, total: i16) -> i16 {
        (self.value(total) + (total + 1) * STONE) / (2 * STONE)
    }
}
