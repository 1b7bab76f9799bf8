//! How a pairing ended, and what that is worth.

use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Serialize, Serializer};

use crate::Refusal;

/// Counted in quarters, which is exact even for a tie-break: half of an opponent's half point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(from = "f64")]
pub struct Points(u32);

impl Points {
    pub(super) const ZERO: Self = Self(0);
    pub(super) const HALF: Self = Self(2);
    pub(super) const ONE: Self = Self(4);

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

impl From<f64> for Points {
    fn from(points: f64) -> Self {
        Self((points * f64::from(Self::ONE.0)) as u32)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(parts: I) -> Self {
        Self(parts.map(|part| part.0).sum())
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

    pub(super) fn of_bye(given: &[f64]) -> Result<Self, Refusal> {
        match given {
            [1.0] | [1.0, 0.0] => Ok(Self::FirstWins),
            [0.5] | [0.5, 0.0 | 0.5] => Ok(Self::Draw),
            [0.0] | [0.0, 0.0] => Ok(Self::Void),
            _ => Err(Refusal::invalid("points", "must be [1,0], [0.5,0] or [0,0] for a bye")),
        }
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
