//! The OpenAPI document, as the list of the routes that are served.

use std::sync::LazyLock;

use parlour_domain::Kind;
use serde_json::{Value, json};

use super::client::Sources;
use super::file::File;
use super::{PublicUrl, boards};
use crate::openapi;

pub type Source = fn() -> Option<Value>;

/// It has the built-in kinds.
pub fn checked_in() -> Option<Value> {
    serde_json::from_slice(&Sources::get("openapi.json")?.data).ok()
}

/// It is written on the first request for it, so that no cold start waits for it.
pub fn with_added_kinds() -> Option<Value> {
    static WRITTEN: LazyLock<Value> = LazyLock::new(|| openapi::document(&Kind::all()));
    // Every added game has a board, if only a plain one, so without one the checked-in document is complete.
    if boards::any_added() { Some((*WRITTEN).clone()) } else { checked_in() }
}

/// Without the classic API, it has none of its routes or tags.
fn served(source: Source, classic_api: bool) -> Option<Value> {
    let mut document = source()?;
    let is_current = |tag: &Value| !tag.as_str().is_some_and(is_classic);
    if !classic_api {
        document.get_mut("tags")?.as_array_mut()?.retain(|tag| is_current(&tag["name"]));
        let paths = document.get_mut("paths")?.as_object_mut()?;
        for operations in paths.values_mut().filter_map(Value::as_object_mut) {
            operations.retain(|_, operation| is_current(&operation["tags"][0]));
        }
        paths.retain(|_, operations| operations.as_object().is_some_and(|left| !left.is_empty()));
    }
    Some(document)
}

pub fn file(source: Source, classic_api: bool, public_url: Option<&PublicUrl>) -> Option<File> {
    let mut document = served(source, classic_api)?;
    if let Some(public_url) = public_url {
        document.as_object_mut()?.insert("servers".into(), json!([{ "url": public_url.base() }]));
    }
    Some(File::new(format!("{document:#}\n"), "application/json"))
}

pub fn is_classic(tag: &str) -> bool {
    tag.starts_with("Classic")
}
