//! Gives each kind of game its own schemas, where the handlers' types only say "JSON".

use heck::ToUpperCamelCase;
use parlour_domain::schema::{self, Schemas};
use parlour_domain::{CommonEvent, Faces, Kind};
use serde_json::{Map, Value, json};

use super::tree::{Components, all_required, fields, reference, rewrite, target};
use super::{unions, unknown};

/// What a kind's rules define.
const PARTS: [&str; 7] = ["Options", "OptionsInput", "Position", "Event", "Board", "Layout", "Move"];
/// Written once, and copied for each kind with that kind's parts in them.
const TEMPLATES: [&str; 5] = ["Game", "GameSummary", "KindFacts", "ListedGame", "Turn"];

/// `Board` becomes the union of `GooseBoard`, `SnailBoard` and so on, and likewise each other part and template.
pub fn specialise(schemas: &mut Components, kinds: &[Kind]) {
    let common_events = event_variants(&schema::collect::<CommonEvent>(schemas));
    add_unknown_kind(schemas);
    for &kind in kinds {
        add_kind(kind, &common_events, schemas);
    }
    for name in PARTS.into_iter().chain(TEMPLATES) {
        let members = kinds.iter().flat_map(|&kind| members(&format!("{}{name}", prefix(kind)), schemas));
        let union = unions::of(members.collect(), name, schemas);
        schemas.insert(name.into(), union);
    }
    if let Some(schema) = schemas.get_mut("Kind") {
        schema["enum"] = kinds.iter().map(|kind| kind.name()).collect();
    }
}

fn prefix(kind: Kind) -> String {
    kind.name().to_upper_camel_case()
}

/// What one kind's schema adds to the union of all kinds.
fn members(name: &str, schemas: &Components) -> Vec<Value> {
    let Some(schema) = schemas.get(name) else { return Vec::new() };
    schema["anyOf"].as_array().cloned().unwrap_or_else(|| vec![reference(name)])
}

fn add_kind(kind: Kind, common_events: &[Value], schemas: &mut Components) {
    let Schemas { options, position, moves, event, board, layout, referenced } = apart_from(schemas, kind);
    schemas.extend(referenced);
    let scope = Scope {
        prefix: prefix(kind),
        kind: json!({ "type": "string", "enum": [kind.name()] }),
        lacks: moves.is_none().then_some("Move"),
        faces: kind.facts().faces,
    };
    if scope.has_own_dice() {
        let roll = scope.narrow(schemas.get("Roll").cloned().unwrap_or_default());
        schemas.insert(scope.name("Roll"), roll);
    }

    let parts = [
        ("Options", all_required(options.clone())),
        ("OptionsInput", without_defaults(options)),
        ("Position", position),
        ("Board", board),
        ("Layout", layout),
    ];
    for (name, schema) in parts.into_iter().chain(templates(schemas)) {
        let mut schema = scope.narrow(schema);
        if schema["type"] == "object" && fields(&schema).next().is_none() {
            schema["additionalProperties"] = false.into();
        }
        schemas.insert(scope.name(name), schema);
    }

    let events = named_events(common_events, &event, &scope, schemas);
    schemas.insert(scope.name("Event"), events);
    if let Some(moves) = moves {
        let moves = named_moves(scope.narrow(moves), &scope, schemas);
        schemas.insert(scope.name("Move"), moves);
    }
}

/// The kind's schemas. A nested one whose name already means something else becomes, say, `CardOfWhist`.
fn apart_from(others: &Components, kind: Kind) -> Schemas {
    let mut own = kind.schemas();
    let clashes =
        own.referenced.iter().filter(|(name, it)| others.get(*name).is_some_and(|other| other != *it));
    for name in clashes.map(|(name, _)| name.clone()).collect::<Vec<_>>() {
        let renamed = format!("{name}Of{}", prefix(kind));
        let schema = own.referenced.shift_remove(&name).unwrap_or_default();
        own.referenced.insert(renamed.clone(), schema);
        let parts = [&mut own.position, &mut own.event, &mut own.board, &mut own.layout];
        for part in parts.into_iter().chain(&mut own.moves).chain(own.referenced.values_mut()) {
            rewrite(part, &|schema| {
                if target(schema) == Some(&name) {
                    schema["$ref"] = reference(&renamed)["$ref"].take();
                }
            });
        }
    }
    own
}

/// The placeholders that a client reads a kind with, if that kind is newer than the client.
fn add_unknown_kind(schemas: &mut Components) {
    // With no events of its own it takes any kind's, so the common ones are still recognised.
    let scope = Scope {
        prefix: unknown::PREFIX.into(),
        kind: json!({ "type": "string" }),
        lacks: Some("Event"),
        faces: Faces::ONE_TO_SIX,
    };
    let event = with_event_fields(unknown::open_object(json!({ "type": { "type": "string" } })));
    schemas.insert(scope.name("Event"), unknown::placeholder(event));
    schemas.insert(scope.name("Move"), unknown::variant());
    for name in ["Options", "Board", "Layout"] {
        schemas.insert(scope.name(name), unknown::placeholder(unknown::open_object(json!({}))));
    }
    for (name, template) in templates(schemas) {
        schemas.insert(scope.name(name), unknown::placeholder(scope.narrow(template)));
    }
}

fn templates(schemas: &Components) -> [(&'static str, Value); TEMPLATES.len()] {
    TEMPLATES.map(|name| (name, schemas.get(name).cloned().unwrap_or_default()))
}

/// A common event is one schema for all kinds, unless it holds something of the kind's own, as `started` does.
fn named_events(common: &[Value], own: &Value, scope: &Scope, schemas: &mut Components) -> Value {
    let (shared, particular): (Vec<Value>, Vec<Value>) =
        common.iter().cloned().partition(|event| scope.narrow(event.clone()) == *event);
    let particular: Vec<Value> =
        particular.into_iter().chain(event_variants(own)).map(|event| scope.narrow(event)).collect();
    let mut members = unions::name_variants(&shared, "", "Event", schemas);
    members.extend(unions::name_variants(&particular, &scope.prefix, "Event", schemas));
    unions::of(members, "Event", schemas)
}

fn event_variants(events: &Value) -> Vec<Value> {
    events["oneOf"].as_array().into_iter().flatten().cloned().map(with_event_fields).collect()
}

/// Adds the fields that every event has.
fn with_event_fields(mut event: Value) -> Value {
    event["properties"]["seat"] = json!({ "oneOf": [{ "type": "null" }, reference("SeatNumber")] });
    event["properties"]["text"] = json!({ "type": "string" });
    all_required(event)
}

fn named_moves(moves: Value, scope: &Scope, schemas: &mut Components) -> Value {
    let Some(variants) = unions::variants(&moves) else { return moves };
    let members = unions::name_variants(&variants, &scope.prefix, "Move", schemas);
    unions::of(members, "Move", schemas)
}

/// The names of one kind's schemas.
struct Scope {
    prefix: String,
    /// The schema of its `kind` field.
    kind: Value,
    /// A part that it has none of. References to that part stay with the union of all kinds.
    lacks: Option<&'static str>,
    faces: Faces,
}

impl Scope {
    fn name(&self, part: &str) -> String {
        format!("{}{part}", self.prefix)
    }

    fn has_own_dice(&self) -> bool {
        self.faces != Faces::ONE_TO_SIX
    }

    fn has(&self, part: &str) -> bool {
        if part == "Roll" {
            return self.has_own_dice();
        }
        (PARTS.contains(&part) || TEMPLATES.contains(&part)) && self.lacks != Some(part)
    }

    /// Points references at this kind's own parts.
    fn narrow(&self, mut schema: Value) -> Value {
        rewrite(&mut schema, &|object| match target(object) {
            Some("Kind") => *object = self.kind.clone(),
            Some("Die") if self.has_own_dice() => {
                let faces = self.faces.0.iter();
                *object =
                    json!({ "type": "integer", "minimum": faces.clone().min(), "maximum": faces.max() });
            }
            Some(part) if self.has(part) => {
                let mut own = reference(&self.name(part));
                object["$ref"] = own["$ref"].take();
            }
            _ => {}
        });
        schema
    }
}

/// Generators take a property with a default for one that is always there.
pub fn without_defaults(mut object: Value) -> Value {
    for property in object["properties"].as_object_mut().into_iter().flat_map(Map::values_mut) {
        if let Some(property) = property.as_object_mut() {
            property.shift_remove("default");
        }
    }
    object
}

/// Describes the `options` of `GET /v1/kinds`, which are themselves a schema.
pub fn describe_form(schemas: &mut Components) {
    let form = json!({
        "description": "A JSON Schema of the kind's options, from which a client can make a form.",
        "type": "object",
        "required": ["type", "properties"],
        "properties": {
            "type": { "type": "string", "enum": ["object"] },
            "properties": { "type": "object", "additionalProperties": reference("OptionSchema") },
        },
    });
    let option = json!({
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
    });
    schemas.insert("OptionsSchema".into(), form);
    schemas.insert("OptionSchema".into(), option);
}
