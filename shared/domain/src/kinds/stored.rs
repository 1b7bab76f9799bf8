//! Options, states and events are stored under their kind's name: `{"NAME": {…}}`.

use std::collections::BTreeMap;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::{Kind, Options, State};
use crate::OwnEvent;

fn write<S: Serializer>(serializer: S, kind: Kind, json: &Value) -> Result<S::Ok, S::Error> {
    serializer.collect_map([(kind.name(), json)])
}

fn read<'de, D: Deserializer<'de>, T>(
    deserializer: D,
    decode: impl FnOnce(Kind, Value) -> serde_json::Result<T>,
) -> Result<T, D::Error> {
    let (name, json) = BTreeMap::<String, Value>::deserialize(deserializer)?
        .pop_first()
        .ok_or_else(|| Error::custom("no kind"))?;
    decode(name.parse().map_err(Error::custom)?, json).map_err(Error::custom)
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(serializer, self.kind, &self.to_json())
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer, |kind, json| Ok(Self { kind, values: kind.rules.load_options(json)? }))
    }
}

impl Serialize for OwnEvent {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(serializer, self.kind, &self.json)
    }
}

impl<'de> Deserialize<'de> for OwnEvent {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer, |kind, json| Ok(Self { kind, json }))
    }
}

impl Serialize for State {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        write(serializer, self.kind, &self.rules.to_json())
    }
}

impl<'de> Deserialize<'de> for State {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        read(deserializer, |kind, json| Ok(Self { kind, rules: kind.rules.load_state(json)? }))
    }
}
