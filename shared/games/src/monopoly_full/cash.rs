//! An amount of money that is never negative.

use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::monopoly_core::Money;
use crate::monopoly_core::sentences::dollars;

/// Far more than a game can reach, and little enough for JavaScript's numbers to hold exactly.
const MOST: Money = 1_000_000_000_000;

/// An amount of money, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "i64")]
#[schema(as = MonopolyCash)]
pub struct Cash(u64);

impl Cash {
    pub const ZERO: Self = Self(0);

    /// The nearest amount that is in range.
    pub fn of(amount: Money) -> Self {
        Self(amount.clamp(0, MOST).unsigned_abs())
    }

    /// For sums and differences, which may be negative.
    pub fn money(self) -> Money {
        self.0.cast_signed()
    }

    pub fn plus(self, more: Self) -> Self {
        Self::of(self.money() + more.money())
    }

    pub fn minus(self, less: Self) -> Option<Self> {
        self.0.checked_sub(less.0).map(Self)
    }
}

impl From<Cash> for Money {
    fn from(cash: Cash) -> Self {
        cash.money()
    }
}

impl TryFrom<i64> for Cash {
    type Error = String;

    fn try_from(amount: i64) -> Result<Self, String> {
        match amount {
            ..0 => Err(format!("must be 0 or more, not {amount}")),
            0..=MOST => Ok(Self::of(amount)),
            _ => Err(format!("must be {MOST} at most, not {amount}")),
        }
    }
}

impl fmt::Display for Cash {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&dollars(self.money()))
    }
}
