//! Options, states and events are stored under their kind's name: `{"NAME": {…}}`. Options also hold the version of
//! the rules, unless it is 1, and that speaks for all that is stored with them.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;

use super::versions::{UNREAD, VERSION};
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
        match (&self.unread, self.kind.facts().version) {
            (Some(unread), _) => unread.stored.serialize(serializer),
            (None, 1) => write(serializer, self.kind, &self.to_json()),
            (None, version) => {
                serializer.collect_map([(self.kind.name(), self.to_json()), (VERSION, version.into())])
            }
        }
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut stored = BTreeMap::<String, Value>::deserialize(deserializer)?;
        let (unread, version) = (stored.remove(UNREAD), stored.remove(VERSION).unwrap_or(1.into()));
        let (name, json) = stored.pop_last().ok_or_else(|| Error::custom("no kind"))?;
        let kind: Kind = name.parse().map_err(Error::custom)?;
        if let Some(unread) = unread {
            let unread = Some(Arc::new(Deserialize::deserialize(unread).map_err(Error::custom)?));
            return Ok(Self { unread, ..kind.default_options() });
        }
        if version != kind.facts().version || !stored.is_empty() {
            return Err(Error::custom(format!("{kind} was stored by other rules")));
        }
        Ok(Self { kind, values: kind.rules.load_options(json).map_err(Error::custom)?, unread: None })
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
