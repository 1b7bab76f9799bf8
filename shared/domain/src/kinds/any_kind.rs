//! What the framework asks of a kind of game before there is a state.

use std::any::Any;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use super::any_state::{AnyState, Typed};
use crate::schema::{self, Schemas};
use crate::{Bots, Chance, Facts, Illegal, Level, NoMove, Part, Refusal, Seat, Seen, json};

/// [`Rules`](crate::Rules) without its types, which are JSON here.
pub(crate) trait AnyKind: Any + Send + Sync {
    fn facts(&self) -> Facts;
    fn layout(&self) -> Value;
    fn schemas(&self) -> Schemas;
    fn options_schema(&self) -> Value;
    fn default_options(&self) -> Arc<dyn AnyOptions>;

    // Each of these reads what a client sent. What they give back as JSON is as its type writes it.
    fn read_options(&self, given: &Value) -> Result<Arc<dyn AnyOptions>, Refusal>;
    /// Also says whether the position is secret.
    fn read_position(&self, given: &Value) -> Result<(Value, bool), Refusal>;
    fn read_move(&self, given: &Value) -> Result<Value, Refusal>;

    fn upgrade(&self, from: u32, part: Part, stored: &mut Value);
    fn load_options(&self, stored: Value) -> serde_json::Result<Arc<dyn AnyOptions>>;
    fn load_state(&self, stored: Value) -> serde_json::Result<Box<dyn AnyState>>;
    fn event_for(&self, event: &Value, owner: Seat, viewer: Option<Seat>) -> Seen<Value>;
    fn is_public(&self, chosen: &Value) -> bool;
}

/// A kind's options, kept as their own type so that a simulation need not parse them for each game.
pub(crate) trait AnyOptions: Send + Sync {
    fn to_json(&self) -> Value;
    fn effort(&self, level: Level) -> u64;
    fn start(
        &self,
        seats: usize,
        from: Option<&Value>,
        chance: &mut Chance,
    ) -> Result<Box<dyn AnyState>, Refusal>;
}

struct OptionsOf<R: Bots>(R::Options);

pub(crate) struct Of<R>(PhantomData<fn() -> R>);

impl<R> Of<R> {
    pub const RULES: Self = Self(PhantomData);
}

pub(super) fn parse_move<R: Bots>(given: &Value) -> Result<R::Move, Refusal> {
    Illegal::unless(R::FACTS.has_moves, NoMove::RULE.0)?;
    json::parse_object("move", given)
}

impl<R: Bots + Send + Sync + 'static> AnyKind for Of<R> {
    fn facts(&self) -> Facts {
        R::FACTS
    }

    fn layout(&self) -> Value {
        json::to_value(R::Layout::default())
    }

    fn schemas(&self) -> Schemas {
        Schemas::of::<R>()
    }

    fn options_schema(&self) -> Value {
        schema::options::<R>()
    }

    fn default_options(&self) -> Arc<dyn AnyOptions> {
        Arc::new(OptionsOf::<R>(R::Options::default()))
    }

    fn read_options(&self, given: &Value) -> Result<Arc<dyn AnyOptions>, Refusal> {
        Ok(Arc::new(OptionsOf::<R>(schema::parse_options::<R>(given)?)))
    }

    fn read_position(&self, given: &Value) -> Result<(Value, bool), Refusal> {
        let position: R::Position = json::parse_object("position", given)?;
        Ok((json::to_value(&position), R::is_secret(&position)))
    }

    fn read_move(&self, given: &Value) -> Result<Value, Refusal> {
        parse_move::<R>(given).map(json::to_value)
    }

    fn upgrade(&self, from: u32, part: Part, stored: &mut Value) {
        R::upgrade(from, part, stored);
    }

    fn load_options(&self, stored: Value) -> serde_json::Result<Arc<dyn AnyOptions>> {
        Ok(Arc::new(OptionsOf::<R>(R::Options::deserialize(stored)?)))
    }

    fn load_state(&self, stored: Value) -> serde_json::Result<Box<dyn AnyState>> {
        Ok(Box::new(Typed(R::deserialize(stored)?)))
    }

    fn event_for(&self, event: &Value, owner: Seat, viewer: Option<Seat>) -> Seen<Value> {
        match R::Event::deserialize(event).map(|event| R::event_for(&event, owner, viewer)) {
            Ok(Seen::Whole) => Seen::Whole,
            Ok(Seen::Instead(other)) => Seen::Instead(json::to_value(other)),
            // An event that the rules cannot read any more may still hold a secret.
            Ok(Seen::Nothing) | Err(_) => Seen::Nothing,
        }
    }

    fn is_public(&self, chosen: &Value) -> bool {
        R::Move::deserialize(chosen).map_or(!R::FACTS.has_secrets, |chosen| R::is_public(&chosen))
    }
}

impl<R: Bots + Send + Sync + 'static> AnyOptions for OptionsOf<R> {
    fn to_json(&self) -> Value {
        json::to_value(&self.0)
    }

    fn effort(&self, level: Level) -> u64 {
        R::effort(&self.0, level)
    }

    fn start(
        &self,
        seats: usize,
        from: Option<&Value>,
        chance: &mut Chance,
    ) -> Result<Box<dyn AnyState>, Refusal> {
        let from = from.map(|from| json::parse_object("position", from)).transpose()?;
        Ok(Box::new(Typed(R::start(seats, &self.0, from.unwrap_or_default(), chance)?)))
    }
}
