use serde_json::Value;

use crate::support::{is_updating, path, read};

const FILE: &str = "functions/client/openapi.json";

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
    let generated = format!("{:#}\n", parlour_functions::openapi::document());
    if is_updating() {
        std::fs::write(path(FILE), &generated).unwrap();
    }
    assert!(read(FILE) == generated, "{FILE} is out of date: run UPDATE=1 cargo test --test contract");
}

#[test]
fn every_reference_leads_to_a_schema() {
    let document = parlour_functions::openapi::document();
    visit(&document, "", &|value, at| {
        if let Some(target) = value["$ref"].as_str() {
            assert!(document.pointer(&target[1..]).is_some(), "{at} refers to {target}");
        }
    });
}

#[test]
fn nothing_is_a_bare_object() {
    visit(&parlour_functions::openapi::document(), "", &|value, at| {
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
