//! The sentence for an event of a game that writes none.

use serde_json::Value;

use crate::Name;

/// Such as "Ada: drop, column 3".
pub(crate) fn spelling_out(event: &Value, who: &Name) -> String {
    let field = |(key, value): (&String, &Value)| match value.as_str() {
        Some(what) if key == "type" => in_words(what),
        _ => format!("{} {}", in_words(key), plainly(value)),
    };
    let fields = event.as_object().into_iter().flatten().filter(|(_, value)| !value.is_null());
    format!("{who}: {}", fields.map(field).collect::<Vec<_>>().join(", "))
}

fn plainly(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(plainly).collect::<Vec<_>>().join(" "),
        Value::Object(fields) => fields.values().map(plainly).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

fn in_words(identifier: &str) -> String {
    heck::AsSnakeCase(identifier).to_string().replace('_', " ")
}
