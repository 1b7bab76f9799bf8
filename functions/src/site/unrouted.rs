//! Tells a wrong method from a wrong path. A function has only its own routes, so it asks the OpenAPI document.

use std::sync::LazyLock;

use axum::http::{Method, Uri, header};
use axum::response::{IntoResponse, Response};
use serde_json::Value;

use super::PAGES;
use super::files::Client;
use crate::wire::{ApiError, Code};

struct Route {
    pattern: String,
    method: String,
    is_classic: bool,
}

static ROUTES: LazyLock<Vec<Route>> = LazyLock::new(|| {
    let document =
        Client::get("openapi.json").and_then(|file| serde_json::from_slice::<Value>(&file.data).ok());
    let document = document.unwrap_or_default();
    let documented = document["paths"].as_object().into_iter().flatten().flat_map(|(pattern, operations)| {
        operations.as_object().into_iter().flatten().map(|(method, operation)| Route {
            pattern: pattern.clone(),
            method: method.to_uppercase(),
            is_classic: operation["tags"][0].as_str().is_some_and(|tag| tag.starts_with("Classic")),
        })
    });
    let pages =
        PAGES.map(|page| Route { pattern: page.into(), method: Method::GET.to_string(), is_classic: false });
    documented.chain(pages).collect()
});

impl Route {
    fn matches(&self, path: &str) -> bool {
        let fits =
            |(wanted, given): (&str, &str)| wanted == given || (wanted.starts_with('{') && !given.is_empty());
        let (wanted, given) = (self.pattern.split('/'), path.split('/'));
        let is_as_long = self.pattern.contains("{*") && wanted.clone().count() < given.clone().count();
        (is_as_long || wanted.clone().count() == given.clone().count()) && wanted.zip(given).all(fits)
    }
}

pub async fn unrouted(method: Method, uri: Uri, classic_api: bool) -> Response {
    let routes =
        ROUTES.iter().filter(|route| route.matches(uri.path()) && (classic_api || !route.is_classic));
    let allowed: Vec<&str> = routes.map(|route| route.method.as_str()).collect();
    if allowed.is_empty() || allowed.contains(&method.as_str()) {
        return ApiError::new(Code::NotFound, "There is no such route: /docs lists them").into_response();
    }
    let allowed = allowed.join(", ");
    let error = ApiError::new(Code::MethodNotAllowed, format!("This route takes {allowed}, not {method}"));
    ([(header::ALLOW, allowed)], error).into_response()
}
