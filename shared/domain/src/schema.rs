//! JSON Schemas of each game's shapes on the wire.

use serde_json::{Map, Value};
use utoipa::{PartialSchema, ToSchema};

use crate::{Refusal, Rules, json};

/// A kind's types, as JSON Schemas.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// assert_eq!(countdown().schemas().board["required"], json!(["left", "seat"]));
/// ```
pub struct Schemas {
    pub options: Value,
    pub position: Value,
    /// `None` for a game that has only rolls.
    pub moves: Option<Value>,
    pub event: Value,
    pub board: Value,
    pub layout: Value,
    /// What the others refer to, by name.
    pub referenced: Map<String, Value>,
}

impl Schemas {
    pub(crate) fn of<R: Rules>() -> Self {
        let mut referenced = Map::new();
        Self {
            options: options::<R>(),
            position: collect::<R::Position>(&mut referenced),
            moves: R::FACTS.has_moves.then(|| collect::<R::Move>(&mut referenced)),
            event: collect::<R::Event>(&mut referenced),
            board: collect::<R::Board>(&mut referenced),
            layout: collect::<R::Layout>(&mut referenced),
            referenced,
        }
    }
}

/// The schema of `T`, with those that it refers to added to `referenced`.
pub fn collect<T: ToSchema>(referenced: &mut Map<String, Value>) -> Value {
    let mut found = Vec::new();
    T::schemas(&mut found);
    referenced.extend(found.into_iter().map(|(name, schema)| (name, json::to_value(schema))));
    json::to_value(T::schema())
}

/// Stands alone, with each option's default and range, so that a client can make a form from it.
pub(crate) fn options<R: Rules>() -> Value {
    let mut referenced = Map::new();
    let mut schema = collect::<R::Options>(&mut referenced);
    let mut properties = Map::new();
    if let Value::Object(defaults) = json::to_value(R::Options::default()) {
        for (key, default) in defaults {
            let own = &schema["properties"][&key];
            let name = own["$ref"].as_str().and_then(|target| target.rsplit('/').next());
            let mut option = name.and_then(|name| referenced.get(name)).unwrap_or(own).clone();
            option["default"] = default;
            properties.insert(key, option);
        }
    }
    schema["properties"] = properties.into();
    schema
}

/// Reads a game's options. Their ranges are written once, in the schema.
pub(crate) fn parse_options<R: Rules>(given: &Value) -> Result<R::Options, Refusal> {
    if let Some(object) = given.as_object().filter(|object| !object.is_empty()) {
        let schema = json::to_value(R::Options::schema());
        for (key, value) in object {
            let bound = |name| schema["properties"][key][name].as_f64();
            if let (Some(number), Some(min), Some(max)) = (value.as_f64(), bound("minimum"), bound("maximum"))
            {
                Refusal::within(&format!("options.{key}"), number, min..=max)?;
            }
        }
    }
    json::parse_object("options", given)
}
