//! Tells a wrong method from a wrong path. A function has only its own routes, so it asks the OpenAPI document.

use axum::http::{Method, Uri, header};
use axum::response::{IntoResponse, Response};

use super::{document, page_patterns};
use crate::admin;
use crate::wire::{ApiError, Code};

/// The method, the path's pattern and the tag of each.
const OPERATIONS: &[(&str, &str, &str)] = include!(concat!(env!("OUT_DIR"), "/operations.rs"));

fn methods_at(path: &str, classic_api: bool) -> Vec<&'static str> {
    let served = OPERATIONS.iter().filter(|(.., tag)| classic_api || !document::is_classic(tag));
    let pages = page_patterns().map(|page| ("GET", page));
    let routes = served.map(|&(method, pattern, _)| (method, pattern)).chain(pages);
    routes.filter(|(_, pattern)| matches(pattern, path)).map(|(method, _)| method).collect()
}

fn matches(pattern: &str, path: &str) -> bool {
    let fits =
        |(wanted, given): (&str, &str)| wanted == given || (wanted.starts_with('{') && !given.is_empty());
    let (wanted, given) = (pattern.split('/'), path.split('/'));
    let is_as_long = pattern.contains("{*") && wanted.clone().count() < given.clone().count();
    (is_as_long || wanted.clone().count() == given.clone().count()) && wanted.zip(given).all(fits)
}

pub async fn unrouted(method: Method, uri: Uri, classic_api: bool) -> Response {
    let allowed = methods_at(uri.path(), classic_api);
    // Only the `admin` function is given the admin token, so no other knows whether those routes exist.
    if uri.path().starts_with(admin::PREFIX) || allowed.is_empty() || allowed.contains(&method.as_str()) {
        return ApiError::no_such_route().into_response();
    }
    let allowed = allowed.join(", ");
    let error = ApiError::new(Code::MethodNotAllowed, format!("This route takes {allowed}, not {method}"));
    ([(header::ALLOW, allowed)], error).into_response()
}
