//! The OpenAPI document. The site serves a checked-in copy, which a test keeps equal to this.

mod bodies;
mod kinds;
mod responses;
mod tree;
mod unions;
mod unknown;

use parlour_domain::{Kind, json, schema};
use serde_json::{Value, json};
use utoipa::openapi::OpenApi;

use self::tree::{Components, reference};
use crate::service::app_endpoints;
use crate::wire::ErrorBody;
use crate::wire::classic::Message;
use crate::{dice_server, site};

const DESCRIPTION: &str = "A board game backend. Take a name with `POST /v1/players`, and send its access token as a \
    bearer token. Clients must ignore fields and event types that they do not know.";
const ADMIN_TOKEN: &str =
    "The site's `ADMIN_TOKEN`. On a site without one, the operators' routes answer 404.";
const TAGS: [&str; 11] = [
    "Players",
    "Starting",
    "Playing",
    "Messages",
    "Rankings",
    "Tournaments",
    "Analysis",
    "Service",
    "Operators",
    "Classic Goose",
    "Classic Snail Race",
];

/// Each HTTP function's part of the document, by the name of its binary.
pub fn by_function() -> Vec<(&'static str, OpenApi)> {
    let others = [("dice_server", dice_server::endpoint().document()), ("site", site::endpoint().document())];
    app_endpoints().into_iter().map(|(name, endpoint)| (name, endpoint.document())).chain(others).collect()
}

/// The document of a server that offers these kinds of game.
pub fn document(kinds: &[Kind]) -> Value {
    let merged = by_function().into_iter().map(|(_, part)| part).reduce(OpenApi::merge_from);
    let mut merged = json::to_value(merged);
    let mut schemas = merged["components"]["schemas"].as_object().cloned().unwrap_or_default();
    let errors = [
        ("Error", schema::collect::<ErrorBody>(&mut schemas)),
        ("Message", schema::collect::<Message>(&mut schemas)),
    ];
    schemas.extend(errors.map(|(name, schema)| (name.into(), schema)));
    name_list_items(&mut schemas);
    kinds::specialise(&mut schemas, kinds);
    kinds::describe_form(&mut schemas);
    unions::lay_out_remaining(&mut schemas);

    let mut replies = Vec::new();
    for (path, operations) in merged["paths"].as_object_mut().into_iter().flatten() {
        for (method, operation) in operations.as_object_mut().into_iter().flatten() {
            bodies::describe(operation, &schemas);
            responses::describe(method, path, operation, &schemas);
            replies.push(operation["responses"].clone());
        }
    }
    unknown::open_enums(&mut schemas, &replies);
    schemas.sort_keys();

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
            "securitySchemes": {
                "bearer": { "type": "http", "scheme": "bearer", "bearerFormat": "JWT" },
                "adminToken": { "type": "http", "scheme": "bearer", "description": ADMIN_TOKEN },
            },
        },
    })
}

/// utoipa writes the item of a `List<T>` out in place. Under its own name, a generated client can refer to it.
fn name_list_items(schemas: &mut Components) {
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
