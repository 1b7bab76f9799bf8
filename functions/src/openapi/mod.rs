//! The OpenAPI document. The site serves a checked-in copy, which a test keeps equal to this.

mod kinds;

use parlour_domain::{json, schema};
use serde_json::{Map, Value, json};
use utoipa::openapi::OpenApi;

use crate::wire::ErrorBody;
use crate::wire::classic::Message;
use crate::{app_endpoints, dice_server, site};

const DESCRIPTION: &str = "A board game backend. Take a name with `POST /v1/players`, and send its access token as a \
    bearer token. Clients must ignore fields and event types that they do not know.";
const TAGS: [&str; 8] = [
    "Players",
    "Starting",
    "Playing",
    "Rankings",
    "Analysis",
    "Service",
    "Classic Goose",
    "Classic Snail Race",
];

/// Each HTTP function's part of the document, by the name of its binary.
pub fn by_function() -> Vec<(&'static str, OpenApi)> {
    let others = [("dice_server", dice_server::endpoint().document()), ("site", site::endpoint().document())];
    app_endpoints().into_iter().map(|(name, endpoint)| (name, endpoint.document())).chain(others).collect()
}

pub fn document() -> Value {
    let merged = by_function().into_iter().map(|(_, part)| part).reduce(OpenApi::merge_from);
    let mut merged = json::to_value(merged);
    let mut schemas = merged["components"]["schemas"].as_object().cloned().unwrap_or_default();
    let errors = [
        ("Error", schema::collect::<ErrorBody>(&mut schemas)),
        ("Message", schema::collect::<Message>(&mut schemas)),
    ];
    schemas.extend(errors.map(|(name, schema)| (name.into(), schema)));
    name_list_items(&mut schemas);
    kinds::specialise(&mut schemas);
    schemas.sort_keys();

    for (path, operations) in merged["paths"].as_object_mut().into_iter().flatten() {
        let error = reference(if path.starts_with("/v1") { "Error" } else { "Message" });
        for operation in operations.as_object_mut().into_iter().flat_map(Map::values_mut) {
            describe_responses(&mut operation["responses"], &error);
            // An optional body may be left out, but it may not be null.
            if let Some(body) = operation.pointer_mut("/requestBody/content/application~1json/schema")
                && let Some(object) = body.pointer("/oneOf/0").cloned()
            {
                *body = object;
            }
        }
    }
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "Parlour",
            "version": env!("CARGO_PKG_VERSION"),
            "description": DESCRIPTION,
            "license": { "name": env!("CARGO_PKG_LICENSE"), "identifier": env!("CARGO_PKG_LICENSE") },
        },
        "tags": TAGS.map(|name| json!({ "name": name })),
        "paths": merged["paths"],
        "components": {
            "schemas": schemas,
            "securitySchemes": { "bearer": { "type": "http", "scheme": "bearer", "bearerFormat": "JWT" } },
        },
    })
}

fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/components/schemas/{name}") })
}

/// utoipa writes the item of a `List<T>` out in place. Under its own name, a generated client can refer to it.
fn name_list_items(schemas: &mut Map<String, Value>) {
    let mut items = Vec::new();
    for (name, list) in schemas.iter_mut() {
        if let Some(item) = name.strip_prefix("List_") {
            items.push((
                item.to_owned(),
                std::mem::replace(&mut list["properties"]["items"]["items"], reference(item)),
            ));
        }
    }
    for (name, item) in items {
        schemas.entry(name).or_insert(item);
    }
}

fn describe_responses(responses: &mut Value, error: &Value) {
    for (status, response) in responses.as_object_mut().into_iter().flatten() {
        let status = status.parse::<axum::http::StatusCode>().ok();
        response["description"] = status.and_then(|status| status.canonical_reason()).into();
    }
    for (range, description) in [("4XX", "Refused, and nothing changed"), ("5XX", "Failed: try again")] {
        responses[range] =
            json!({ "description": description, "content": { "application/json": { "schema": error } } });
    }
}
