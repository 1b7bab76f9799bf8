//! What is known about a position's worth to the player to move.

use std::ops::Neg;

use super::FastBoard;

/// A final margin in fractions of a stone, so that estimates can tell close positions apart.
pub type Value = i16;

pub const STONE: Value = 16;

/// Proof and guesswork are kept apart: the bounds hold whatever the horizon, the pruning or the evaluation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub at_least: Value,
    pub at_most: Value,
    pub estimate: Value,
}

impl Score {
    /// Below every real score.
    pub const WORST: Self = Self { at_least: -Value::MAX, at_most: -Value::MAX, estimate: -Value::MAX };

    /// At best the mover gets every stone in play, and at worst none.
    pub fn from_stones_left(board: &FastBoard) -> Self {
        let (lead, left) = (board.lead() * STONE, Value::from(board.stones_in_play()) * STONE);
        Self { at_least: lead - left, at_most: lead + left, estimate: lead }
    }

    pub fn is_exact(self) -> bool {
        self.at_least == self.at_most
    }

    /// The answer to whether `target` can be reached, if the bounds prove one.
    pub fn settled(self, target: Value) -> Option<Self> {
        (self.at_least >= target || self.at_most < target).then(|| self.estimating(target))
    }

    pub fn estimating(self, estimate: Value) -> Self {
        Self { estimate: estimate.max(self.at_least).min(self.at_most), ..self }
    }

    /// Adds what `other` proves about the same position.
    pub fn within(self, other: Self) -> Self {
        let (at_least, at_most) = (self.at_least.max(other.at_least), self.at_most.min(other.at_most));
        Self { at_least, at_most, ..self }.estimating(self.estimate)
    }

    /// The worth of a choice between two moves.
    pub fn or(self, other: Self) -> Self {
        Self {
            at_least: self.at_least.max(other.at_least),
            at_most: self.at_most.max(other.at_most),
            estimate: self.estimate.max(other.estimate),
        }
    }

    pub fn plus(self, value: Value) -> Self {
        Self {
            at_least: self.at_least + value,
            at_most: self.at_most + value,
            estimate: self.estimate + value,
        }
    }

    /// The estimate in whole stones.
    pub fn margin(self) -> i16 {
        (self.estimate + STONE / 2).div_euclid(STONE)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self { at_least: -self.at_most, at_most: -self.at_least, estimate: -self.estimate }
    }
}
