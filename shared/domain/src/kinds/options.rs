//! From a kind to its options, and from those to a game's opening state.

use std::fmt;
use std::sync::Arc;

use serde_json::Value;

use super::any_kind::AnyOptions;
use super::versions::Unread;
use super::{Kind, State};
use crate::{Chance, Refusal};

/// A kind, with a value for each of its options.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let options = countdown().options(Some(&json!({}))).unwrap();
/// assert!(options.start(2, None, &mut chance()).is_ok());
/// assert!(options.start(3, None, &mut chance()).is_err());
/// ```
#[derive(Clone)]
pub struct Options {
    pub(super) kind: Kind,
    pub(crate) values: Arc<dyn AnyOptions>,
    /// Only for a stored game that the rules cannot read. `values` are then the defaults.
    pub(super) unread: Option<Arc<Unread>>,
}

impl Kind {
    pub fn default_options(self) -> Options {
        Options { kind: self, values: self.rules.default_options(), unread: None }
    }

    /// Reads the options that a client sent. One that is left out takes its default.
    pub fn options(self, given: Option<&Value>) -> Result<Options, Refusal> {
        let Some(given) = given else { return Ok(self.default_options()) };
        Ok(Options { kind: self, values: self.rules.read_options(given)?, unread: None })
    }
}

impl Options {
    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn to_json(&self) -> Value {
        self.values.to_json()
    }

    /// Why the stored game that these belong to cannot be read, if it cannot.
    pub fn unreadable(&self) -> Option<&str> {
        self.unread.as_ref().map(|unread| unread.why.as_str())
    }

    pub fn check_readable(&self) -> Result<(), Refusal> {
        self.unreadable().map_or(Ok(()), |why| Err(Refusal::WrongStatus(why.into())))
    }

    /// Starts from the position `from`, or else from the opening.
    pub fn start(&self, seats: usize, from: Option<&Value>, chance: &mut Chance) -> Result<State, Refusal> {
        self.check_readable()?;
        self.kind.check_seats(seats)?;
        let _blame = self.kind.blame_for_panics();
        Ok(State { kind: self.kind, rules: self.values.start(seats, from, chance)? })
    }
}

impl PartialEq for Options {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.to_json() == other.to_json()
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", self.kind, self.to_json())
    }
}
