//! Gives each kind of game its own schemas, where the handlers' types only say "JSON".

use parlour_domain::schema::{self, Schemas};
use parlour_domain::{CommonEvent, Kind};
use serde_json::{Map, Value, json};

use super::reference;

/// Written once, and copied for each kind with that kind's parts in them.
const TEMPLATES: [&str; 4] = ["Game", "GameSummary", "KindFacts", "Turn"];

/// `Board` becomes the union of `GooseBoard`, `SnailBoard` and so on, and likewise each other part.
pub fn specialise(schemas: &mut Map<String, Value>) {
    let common_events = schema::collect::<CommonEvent>(schemas);
    let templates = TEMPLATES.map(|name| (name, schemas.get(name).cloned().unwrap_or_default()));
    let mut unions = Map::new();

    for &kind in Kind::ALL {
        let Schemas { options, position, moves, event, board, layout, referenced } = kind.schemas();
        schemas.extend(referenced);
        let mut parts = vec![
            ("Options", all_required(options.clone())),
            ("OptionsInput", without_defaults(options)),
            ("Position", position),
            ("Event", events([&common_events, &event])),
            ("Board", board),
            ("Layout", layout),
        ];
        parts.extend(moves.map(|moves| ("Move", moves)));
        parts.extend(templates.clone());

        let own_names: Vec<&str> = parts.iter().map(|(part, _)| *part).collect();
        for (part, mut schema) in parts {
            narrow(&mut schema, kind, &own_names);
            if schema["type"] == "object" && schema["properties"].as_object().is_none_or(Map::is_empty) {
                schema["additionalProperties"] = false.into();
            }
            schemas.insert(own_name(kind, part), schema);
            let union = unions.entry(part).or_insert_with(|| json!({ "anyOf": [] }));
            union["anyOf"]
                .as_array_mut()
                .into_iter()
                .for_each(|members| members.push(reference(&own_name(kind, part))));
        }
    }
    schemas.extend(unions);
    schemas.insert("OptionsSchema".into(), options_schema());
}

fn own_name(kind: Kind, part: &str) -> String {
    format!("{kind:?}{part}")
}

/// Points references at this kind's own parts.
fn narrow(schema: &mut Value, kind: Kind, own_names: &[&str]) {
    let target = schema.get("$ref").and_then(|target| target.as_str()?.rsplit('/').next());
    match target {
        Some("Kind") => *schema = json!({ "type": "string", "enum": [kind] }),
        Some(part) if own_names.contains(&part) => {
            schema["$ref"] = reference(&own_name(kind, part))["$ref"].take()
        }
        _ => match schema {
            Value::Array(items) => items.iter_mut().for_each(|item| narrow(item, kind, own_names)),
            Value::Object(fields) => fields.values_mut().for_each(|field| narrow(field, kind, own_names)),
            _ => {}
        },
    }
}

/// Adds the fields that every event has to each variant.
fn events(enums: [&Value; 2]) -> Value {
    let variants = enums.into_iter().filter_map(|events| events["oneOf"].as_array()).flatten().cloned();
    let completed = variants.map(|mut variant| {
        variant["properties"]["seat"] = json!({ "oneOf": [{ "type": "null" }, reference("SeatNumber")] });
        variant["properties"]["text"] = json!({ "type": "string" });
        all_required(variant)
    });
    json!({ "oneOf": completed.collect::<Vec<_>>() })
}

fn all_required(mut object: Value) -> Value {
    object["required"] = object["properties"].as_object().into_iter().flat_map(Map::keys).cloned().collect();
    object
}

/// Generators take a property with a default for one that is always there.
fn without_defaults(mut object: Value) -> Value {
    for property in object["properties"].as_object_mut().into_iter().flat_map(Map::values_mut) {
        property.as_object_mut().map(|property| property.shift_remove("default"));
    }
    object
}

fn options_schema() -> Value {
    json!({
        "description": "A JSON Schema of the kind's options, from which a client can make a form.",
        "type": "object",
        "required": ["type", "properties"],
        "properties": {
            "type": { "type": "string", "enum": ["object"] },
            "properties": {
                "type": "object",
                "additionalProperties": {
                    "type": "object",
                    "required": ["type", "default"],
                    "properties": {
                        "type": { "type": "string", "enum": ["boolean", "integer", "string"] },
                        "default": { "type": ["boolean", "integer", "string"] },
                        "description": { "type": "string" },
                        "minimum": { "type": "integer" },
                        "maximum": { "type": "integer" },
                        "enum": { "type": "array", "items": { "type": "string" } },
                    },
                },
            },
        },
    })
}
