//! The kinds of game that this process knows. Stored games name their kind, so the list is needed wherever one is read.

use std::any::Any;
use std::fmt;
use std::str::FromStr;
use std::sync::{PoisonError, RwLock, RwLockReadGuard};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;
use thiserror::Error;
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use super::any_kind::{AnyKind, Of};
use crate::schema::Schemas;
use crate::{Bots, Facts, Refusal};

const LONGEST_NAME: usize = 32;
/// A finished game's rows in lists and standings, five for each player at most, share one transaction of 100 items.
const MOST_SEATS: usize = 16;
const MOST_DICE: usize = 16;

static REGISTERED: RwLock<Vec<Kind>> = RwLock::new(Vec::new());

/// A kind of game: one type's [`Rules`](crate::Rules), under a name.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let kind = Kind::register::<Countdown>("countdown").unwrap();
/// assert_eq!(" Countdown".parse(), Ok(kind));
/// assert!(Kind::register::<Countdown>("count down").is_err());
/// ```
#[derive(Clone, Copy)]
pub struct Kind {
    name: &'static str,
    pub(crate) rules: &'static dyn AnyKind,
}

/// Why [`Kind::register`] refused.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
#[error("the game {name:?} cannot be added: {cause}")]
pub struct BadKind {
    name: &'static str,
    cause: String,
}

impl Kind {
    /// Adds a kind for the life of the process. Adding the same type under the same name again changes nothing.
    pub fn register<R: Bots + Send + Sync + 'static>(name: &'static str) -> Result<Self, BadKind> {
        let refuse = |cause: String| BadKind { name, cause };
        check_name(name).and(check_facts(R::FACTS)).map_err(refuse)?;

        let mut registered = REGISTERED.write().unwrap_or_else(PoisonError::into_inner);
        match registered.iter().find(|kind| kind.name == name) {
            Some(&same) if (same.rules as &dyn Any).is::<Of<R>>() => Ok(same),
            Some(_) => Err(refuse("another game has that name".into())),
            None => {
                let kind = Self { name, rules: &Of::<R>::RULES };
                registered.push(kind);
                Ok(kind)
            }
        }
    }

    /// In the order in which they were registered.
    pub fn all() -> Vec<Self> {
        registered().clone()
    }

    pub fn name(self) -> &'static str {
        self.name
    }

    pub fn facts(self) -> Facts {
        self.rules.facts()
    }

    /// The name that a kind shares with its variants.
    pub fn family(self) -> &'static str {
        self.facts().family.unwrap_or(self.name())
    }

    pub fn layout(self) -> Value {
        self.rules.layout()
    }

    pub fn schemas(self) -> Schemas {
        self.rules.schemas()
    }

    pub fn options_schema(self) -> Value {
        self.rules.options_schema()
    }

    /// A move as its type writes it, however the client spelt it.
    pub fn read_move(self, given: &Value) -> Result<Value, Refusal> {
        self.rules.read_move(given)
    }

    /// A position without its ignored fields, which could be of any size, and whether it is secret.
    pub(crate) fn read_position(self, given: &Value) -> Result<(Value, bool), Refusal> {
        self.rules.read_position(given)
    }

    pub fn check_seats(self, seats: usize) -> Result<(), Refusal> {
        let facts = self.facts();
        let (min, max) = (facts.min_seats, facts.max_seats);
        let needed = if !(min..=max).contains(&seats) {
            if min == max { min.to_string() } else { format!("{min} to {max}") }
        } else if facts.teams > 0 && min.is_multiple_of(facts.teams) && !seats.is_multiple_of(facts.teams) {
            format!("a multiple of {}", facts.teams)
        } else {
            return Ok(());
        };
        Err(Refusal::invalid("seats", format!("{} needs {needed} seats, not {seats}", facts.title)))
    }
}

fn registered() -> RwLockReadGuard<'static, Vec<Kind>> {
    REGISTERED.read().unwrap_or_else(PoisonError::into_inner)
}

/// The name stands in keys, URLs and schema names.
fn check_name(name: &str) -> Result<(), String> {
    let is_allowed = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_';
    if name.len() <= LONGEST_NAME
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.chars().all(is_allowed)
    {
        return Ok(());
    }
    Err(format!(
        "a name is a lower-case letter, then lower-case letters, digits and _, {LONGEST_NAME} at most"
    ))
}

fn check_facts(facts: Facts) -> Result<(), String> {
    if facts.min_seats < 1 || facts.min_seats > facts.max_seats || facts.max_seats > MOST_SEATS {
        return Err(format!("min_seats and max_seats must be from 1 to {MOST_SEATS}, in that order"));
    }
    if facts.teams > facts.min_seats {
        return Err("each team needs a seat, so teams must not exceed min_seats".into());
    }
    if facts.version == 0 {
        return Err("its version counts from 1".into());
    }
    if facts.dice > MOST_DICE || facts.faces.0.is_empty() {
        return Err(format!("a roll has {MOST_DICE} dice at most, and a die has a face at least"));
    }
    if facts.dice == 0 && !facts.has_moves {
        return Err("its facts give it neither dice nor has_moves".into());
    }
    Ok(())
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

impl fmt::Debug for Kind {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(word: &str) -> Result<Self, String> {
        let kinds = registered();
        kinds.iter().copied().find(|kind| kind.name().eq_ignore_ascii_case(word.trim())).ok_or_else(|| {
            let names: Vec<_> = kinds.iter().map(|kind| kind.name()).collect();
            format!("{word:?} is not one of {}", names.join(", "))
        })
    }
}

impl Serialize for Kind {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

impl PartialSchema for Kind {
    fn schema() -> RefOr<Schema> {
        let schema = ObjectBuilder::new().schema_type(Type::String);
        let schema = schema.description(Some("A kind of game. Requests may give it in any letter case."));
        schema.enum_values(Some(Self::all().into_iter().map(Self::name))).into()
    }
}

impl ToSchema for Kind {}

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
