use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Deserializer, de};

use super::Kind;
use crate::Refusal;

impl Kind {
    pub fn check_seats(self, seats: usize) -> Result<(), Refusal> {
        let facts = self.facts();
        let (min, max) = (facts.min_seats, facts.max_seats);
        if (min..=max).contains(&seats) {
            return Ok(());
        }
        let needed = if min == max { min.to_string() } else { format!("{min} to {max}") };
        Err(Refusal::invalid("seats", format!("{} needs {needed} seats, not {seats}", facts.title)))
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        Self::ALL.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(word.trim())).ok_or_else(
            || {
                let kinds: Vec<_> = Self::ALL.iter().map(|kind| kind.name()).collect();
                format!("{word:?} is not one of {}", kinds.join(", "))
            },
        )
    }
}

impl<'de> Deserialize<'de> for Kind {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}
