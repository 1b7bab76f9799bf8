//! Reads JSON that people wrote, with errors that name the field.

use serde::de::{DeserializeOwned, IgnoredAny};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::Refusal;

const LONGEST_MESSAGE: usize = 300;

/// A field that may hold anything, none of which is kept.
#[derive(Clone, Default, Serialize)]
pub struct Ignored;

impl<'de> Deserialize<'de> for Ignored {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        IgnoredAny::deserialize(deserializer).map(|_| Self)
    }
}

/// Reads the object given for `field`, which is empty for a whole body.
pub fn parse_object<T: DeserializeOwned>(field: &str, value: &Value) -> Result<T, Refusal> {
    if !value.is_object() {
        return Err(Refusal::invalid(if field.is_empty() { "body" } else { field }, "must be a JSON object"));
    }
    parse(field, value)
}

/// Reads any value given for `field`.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let refusal = json::parse::<Vec<u8>>("pits", &json!([1, "two"])).unwrap_err();
/// assert!(refusal.to_string().ends_with("expected a whole number in range"));
/// ```
pub fn parse<T: DeserializeOwned>(field: &str, value: &Value) -> Result<T, Refusal> {
    serde_path_to_error::deserialize(value).map_err(|error| {
        let cause = error.inner().to_string();
        let inner = match error.path().iter().next() {
            Some(_) => Some(error.path().to_string()),
            None => culprit::<T>(value, &cause),
        };
        let path = [field, inner.as_deref().unwrap_or_default()].join(".");
        let message = match path.trim_matches('.') {
            "" => plainly(&cause),
            path => format!("{path}: {}", plainly(&cause)),
        };
        Refusal::Invalid(shortened(message))
    })
}

/// Serde loses the path inside a tagged enum. The key at fault is the one whose absence changes the error.
fn culprit<T: DeserializeOwned>(value: &Value, cause: &str) -> Option<String> {
    let is_about_a_value = cause.starts_with("invalid") || cause.starts_with("must be");
    let object = value.as_object().filter(|object| object.len() <= 8)?;
    if !is_about_a_value {
        return None;
    }
    let changes_the_error = |key: &&String| {
        let mut rest = object.clone();
        rest.shift_remove(*key);
        T::deserialize(Value::Object(rest)).err().is_none_or(|error| error.to_string() != cause)
    };
    object.keys().filter(|key| *key != "type").find(changes_the_error).cloned()
}

/// Replaces Rust's words with JSON's.
fn plainly(cause: &str) -> String {
    let cause = cause.replacen("unknown variant", "unknown value", 1);
    let Some((found, expected)) = cause.rsplit_once(", expected ") else { return cause };
    let expected = match expected {
        "u8" | "u16" | "u32" | "u64" | "usize" | "i64" => "a whole number in range",
        "a sequence" => "a list",
        "string or map" | "variant identifier" => "a string",
        _ if expected.contains("struct ") || expected.contains("enum ") => "an object",
        _ => expected,
    };
    format!("{found}, expected {expected}")
}

/// A message quotes the input, which may be long. Its two ends say the most.
fn shortened(message: String) -> String {
    let length = message.chars().count();
    if length <= LONGEST_MESSAGE {
        return message;
    }
    let start = message.chars().take(LONGEST_MESSAGE / 3);
    start.chain(['…']).chain(message.chars().skip(length - LONGEST_MESSAGE * 2 / 3)).collect()
}

/// For plain data, whose serializing cannot fail.
pub fn to_value(data: impl Serialize) -> Value {
    serde_json::to_value(data).unwrap_or_default()
}
