//! Scores, and the standings that they add up to. Points and tie-breaks are counted from the pairings each time, so
//! that a corrected result needs no undoing.

use std::cmp::Reverse;
use std::fmt;
use std::ops::AddAssign;

use serde::{Deserialize, Serialize, Serializer};

use super::Tournament;
use crate::Refusal;

/// Counted in quarters, which is exact even for a tie-break: half of an opponent's half point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    const ZERO: Self = Self(0);
    const HALF: Self = Self(2);
    const ONE: Self = Self(4);

    pub fn as_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    pub(super) fn times(self, other: Self) -> Self {
        Self(self.0 * other.0 / Self::ONE.0)
    }

    pub(super) fn quarters_from(self, other: Self) -> u32 {
        self.0.abs_diff(other.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}", self.as_f64())
    }
}

/// A whole number is written as 1, not 1.0.
impl Serialize for Points {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.is_multiple_of(Self::ONE.0) {
            serializer.serialize_u32(self.0 / Self::ONE.0)
        } else {
            serializer.serialize_f64(self.as_f64())
        }
    }
}

/// How a pairing ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Score {
    FirstWins,
    SecondWins,
    Draw,
    /// Neither gets anything.
    Void,
}

impl Score {
    pub const ALL: [Self; 4] = [Self::FirstWins, Self::SecondWins, Self::Draw, Self::Void];

    pub fn points(self) -> [Points; 2] {
        match self {
            Self::FirstWins => [Points::ONE, Points::ZERO],
            Self::SecondWins => [Points::ZERO, Points::ONE],
            Self::Draw => [Points::HALF; 2],
            Self::Void => [Points::ZERO; 2],
        }
    }

    /// ```
    /// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
    /// assert_eq!(tournament::Score::from_points(&[0.5, 0.5]), Ok(tournament::Score::Draw));
    /// ```
    pub fn from_points(given: &[f64]) -> Result<Self, Refusal> {
        let score = Self::ALL.into_iter().find(|score| score.points().map(Points::as_f64)[..] == *given);
        score.ok_or_else(|| Refusal::invalid("points", "must be [1,0], [0,1], [0.5,0.5] or [0,0]"))
    }

    /// `None` if neither of the two has forfeited.
    pub(super) fn by_forfeit(forfeits: [bool; 2]) -> Option<Self> {
        match forfeits {
            [false, false] => None,
            [false, true] => Some(Self::FirstWins),
            [true, false] => Some(Self::SecondWins),
            [true, true] => Some(Self::Void),
        }
    }
}

/// One row of the standings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// Equal for equal points and tie-breaks: 1, 1, 3.
    pub rank: usize,
    /// An index into [`Tournament::entrants`].
    pub entrant: usize,
    pub points: Points,
    /// Sonneborn-Berger: the points of each opponent beaten, and half of those of each opponent drawn with.
    pub tie_break: Points,
}

impl Tournament {
    /// The best first. Those who share a rank are in the order of entry.
    pub fn standings(&self) -> Vec<Place> {
        let mut points = vec![Points::default(); self.entrants.len()];
        let mut tie_breaks = points.clone();
        for (entrant, _, earned) in self.earnings() {
            points[entrant] += earned;
        }
        for (entrant, opponent, earned) in self.earnings() {
            if let Some(opponent) = opponent {
                tie_breaks[entrant] += earned.times(points[opponent]);
            }
        }

        let merit = |entrant: usize| Reverse((points[entrant], tie_breaks[entrant]));
        let mut order: Vec<usize> = (0..self.entrants.len()).collect();
        order.sort_by_key(|&entrant| merit(entrant));
        let place = |entrant: usize| Place {
            rank: 1 + order.partition_point(|&other| merit(other) < merit(entrant)),
            entrant,
            points: points[entrant],
            tie_break: tie_breaks[entrant],
        };
        order.iter().copied().map(place).collect()
    }

    /// For each side of each pairing that has ended: the entrant, their opponent, and what they earned.
    fn earnings(&self) -> Vec<(usize, Option<usize>, Points)> {
        let mut earnings = Vec::new();
        for pairing in self.rounds.iter().flatten() {
            let Some(score) = pairing.score else { continue };
            let [of_first, of_second] = score.points();
            earnings.push((pairing.first, pairing.second, of_first));
            if let Some(second) = pairing.second {
                earnings.push((second, Some(pairing.first), of_second));
            }
        }
        earnings
    }
}
