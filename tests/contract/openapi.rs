use serde_json::Value;

use crate::support::assert_fresh;

const FILE: &str = "functions/client/openapi.json";

fn document() -> Value {
    parlour_functions::openapi::document(&parlour_games::register().unwrap())
}

fn visit(value: &Value, at: &str, check: &impl Fn(&Value, &str)) {
    check(value, at);
    match value {
        Value::Array(items) => items.iter().for_each(|item| visit(item, at, check)),
        Value::Object(fields) => {
            fields.iter().for_each(|(key, field)| visit(field, &format!("{at}/{key}"), check))
        }
        _ => {}
    }
}

#[test]
fn the_checked_in_document_is_what_the_routes_generate() {
    assert_fresh(FILE, &format!("{:#}\n", document()));
}

#[test]
fn every_reference_leads_to_a_schema() {
    let document = document();
    visit(&document, "", &|value, at| {
        if let Some(target) = value["$ref"].as_str() {
            assert!(document.pointer(&target[1..]).is_some(), "{at} refers to {target}");
        }
    });
}

#[test]
fn nothing_is_a_bare_object() {
    visit(&document(), "", &|value, at| {
        let is_described = value["properties"].is_object() || !value["additionalProperties"].is_null();
        assert!(value["type"] != "object" || is_described, "{at}");
        let is_anything =
            value.as_object().is_some_and(|schema| schema.keys().all(|key| key == "description"));
        assert!(
            !(is_anything && at.starts_with("/components/schemas/") && !at.ends_with("/properties")),
            "{at}"
        );
    });
}

/// Kinds may share a nested schema, but the document has room for only one schema of each name.
#[test]
fn kinds_that_share_the_name_of_a_schema_agree_on_it() {
    let mut seen = serde_json::Map::new();
    for kind in parlour_games::register().unwrap() {
        for (name, schema) in kind.schemas().referenced {
            let first = seen.entry(name.as_str()).or_insert_with(|| schema.clone());
            assert_eq!(*first, schema, "{name} in {}", kind.name());
        }
    }
}

#[test]
fn errors_are_documented_by_what_an_operation_takes_and_does() {
    let document = document();
    for (method, path, expected) in [
        ("get", "/v1/config", "200 4XX 500 503 5XX"),
        ("get", "/v1/kinds", "200 400 4XX 500 503 5XX"),
        ("get", "/v1/games/{id}", "200 304 400 401 403 404 4XX 500 503 5XX"),
        ("post", "/v1/sessions", "200 400 401 403 404 409 413 429 4XX 500 503 5XX"),
        ("post", "/v1/games/{id}/moves", "200 400 401 403 404 409 413 422 429 4XX 500 502 503 504 5XX"),
    ] {
        let responses = document["paths"][path][method]["responses"].as_object().unwrap();
        assert_eq!(responses.keys().cloned().collect::<Vec<_>>().join(" "), expected, "{method} {path}");
    }
}

#[test]
fn the_explorer_begins_with_signing_up() {
    let document = document();

    assert_eq!(document["paths"].as_object().unwrap().keys().next().unwrap(), "/v1/players");
}
