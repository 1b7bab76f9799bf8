//! Iterative deepening over the moves of the position asked about.

use super::score::{Score, Value};
use super::tree::{Child, Stopped, Tree};
use super::{FastBoard, Limits};

#[derive(Clone, Copy)]
pub struct Line {
    pub child: Child,
    pub score: Score,
}

pub struct Root<'a> {
    pub tree: Tree<'a>,
    /// Never empty, and the best comes first.
    pub lines: Vec<Line>,
    pub depth: u16,
    grain: Value,
}

impl<'a> Root<'a> {
    pub fn new(board: &FastBoard, limits: Limits<'a>, grain: Value) -> Option<Self> {
        let children = board.moves().iter().map(|&pit| Child::new(board, pit));
        let mut lines: Vec<_> = children.map(|child| Line { child, score: child.glance() }).collect();
        lines.sort_by_key(|line| -line.score.estimate);
        (!lines.is_empty()).then(|| Self { tree: Tree::new(limits), lines, depth: 1, grain })
    }

    pub fn best(&self) -> Line {
        self.lines[0]
    }

    pub fn best_is_proven(&self) -> bool {
        self.lines[1..].iter().all(|line| line.score.at_most <= self.best().score.at_least)
    }

    pub fn deepen_all(&mut self) -> Result<(), Stopped> {
        let depth = self.depth.saturating_add(2);
        let mut lines = self.lines.clone();
        for line in &mut lines {
            self.measure(line, depth)?;
        }
        lines.sort_by_key(|line| -line.score.estimate);
        (self.lines, self.depth) = (lines, depth);
        Ok(())
    }

    pub fn deepen_best(&mut self) -> Result<(), Stopped> {
        let depth = self.depth.saturating_add(2);
        for index in 0..self.lines.len() {
            let mut line = self.lines[index];
            let to_beat = self.best().score.estimate + self.grain / 2;
            if index > 0 {
                line.score = self.tree.test_move(&line.child, to_beat, depth)?.within(line.score);
            }
            if index == 0 || line.score.estimate >= to_beat {
                self.measure(&mut line, depth)?;
            }
            self.lines[index] = line;
            if line.score.estimate >= to_beat {
                self.lines[..=index].rotate_right(1);
            }
        }
        self.depth = depth;
        Ok(())
    }

    fn measure(&mut self, line: &mut Line, depth: u16) -> Result<(), Stopped> {
        let (mut floor, mut ceiling) = (line.score.at_least, line.score.at_most);
        let round =
            |value: Value, grain: Value, origin: Value| origin + (value - origin + grain / 2) / grain * grain;
        let origin = floor;
        let mut guess = round(line.score.estimate, self.grain, origin);
        while floor < ceiling {
            let target = guess.max(floor + self.grain) - self.grain / 2;
            line.score = self.tree.test_move(&line.child, target, depth)?.within(line.score);
            guess = round(line.score.estimate, self.grain, origin).max(floor).min(ceiling);
            if line.score.estimate >= target { floor = guess } else { ceiling = guess }
        }
        line.score = line.score.estimating(floor);
        Ok(())
    }
}
