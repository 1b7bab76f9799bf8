use std::fmt::Display;
use std::ops::RangeInclusive;

use thiserror::Error;

use crate::Name;

/// Why a request changes nothing.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let refusal = Refusal::within("rounds", 0, 1..=30).unwrap_err();
/// assert_eq!(refusal.to_string(), "rounds: must be from 1 to 30, not 0");
/// ```
#[derive(Clone, Debug, PartialEq, Error)]
pub enum Refusal {
    #[error("{0}")]
    Invalid(String),
    #[error("{0}")]
    Forbidden(&'static str),
    #[error("{0}")]
    WrongStatus(String),
    #[error("It is {0}'s turn")]
    NotYourTurn(Name),
    #[error("Every seat is taken")]
    NoSeat,
    #[error("That team is full")]
    TeamFull,
    #[error("{0}")]
    TooEarly(String),
    #[error(transparent)]
    Illegal(#[from] Illegal),
}

impl Refusal {
    pub fn invalid(field: &str, cause: impl Display) -> Self {
        Self::Invalid(format!("{field}: {cause}"))
    }

    pub fn within<T: PartialOrd + Display>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<T, Self> {
        in_range(value, range).map_err(|cause| Self::invalid(field, cause))
    }

    /// Free text that others are shown, trimmed. It cannot break a line or turn the text around it.
    pub fn unless_one_line(field: &str, typed: &str, longest: usize) -> Result<String, Self> {
        let text = typed.trim();
        if !(1..=longest).contains(&text.chars().count()) {
            return Err(Self::invalid(field, format!("must have 1 to {longest} characters")));
        }
        let is_layout =
            |c: &char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match text.chars().find(is_layout) {
            Some(stray) => Err(Self::invalid(
                field,
                format!("must be one line, with no control characters such as {stray:?}"),
            )),
            None => Ok(text.into()),
        }
    }
}

fn in_range<T: PartialOrd + Display>(value: T, range: RangeInclusive<T>) -> Result<T, String> {
    if range.contains(&value) {
        return Ok(value);
    }
    Err(format!("must be from {} to {}, not {value}", range.start(), range.end()))
}

/// The rule that forbids a move or a roll.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let stones = 0;
/// assert_eq!(Illegal::unless(stones > 0, "That pit is empty"), Err(Illegal("That pit is empty")));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[error("{0}")]
pub struct Illegal(pub &'static str);

impl Illegal {
    pub fn unless(holds: bool, rule: &'static str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self(rule)) }
    }
}

/// What is wrong with a position.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// assert_eq!(BadSetup::per_seat("scores", None, 2, 0), Ok(vec![0, 0]));
/// assert!(BadSetup::per_seat("scores", Some(vec![5]), 2, 0).is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("position.{field}: {cause}")]
pub struct BadSetup {
    field: String,
    cause: String,
}

impl BadSetup {
    pub fn new(field: &str, cause: impl Display) -> Self {
        Self { field: field.into(), cause: cause.to_string() }
    }

    pub fn unless(holds: bool, field: &str, cause: &str) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(Self::new(field, cause)) }
    }

    pub fn within<T: PartialOrd + Display>(
        field: &str,
        value: T,
        range: RangeInclusive<T>,
    ) -> Result<T, Self> {
        in_range(value, range).map_err(|cause| Self::new(field, cause))
    }

    /// The list given for `field`, which needs an entry for each seat, or else `opening` for each.
    pub fn per_seat<T: Clone>(
        field: &str,
        given: Option<Vec<T>>,
        seats: usize,
        opening: T,
    ) -> Result<Vec<T>, Self> {
        let list = given.unwrap_or_else(|| vec![opening; seats]);
        if list.len() != seats {
            return Err(Self::new(
                field,
                format!("needs {seats} entries, one for each seat, not {}", list.len()),
            ));
        }
        Ok(list)
    }
}

impl From<BadSetup> for Refusal {
    fn from(bad: BadSetup) -> Self {
        Self::Invalid(bad.to_string())
    }
}
