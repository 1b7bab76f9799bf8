use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use parlour_domain::json;
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value};

use super::ApiError;

/// What some libraries add to get past a cache.
const CACHE_BUSTER: &str = "_";

/// A query string. A key with no value counts as absent.
pub struct Query<T>(pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Query<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Self(json::parse("", &fields(parts)?.into())?))
    }
}

pub(super) fn fields(parts: &Parts) -> Result<Map<String, Value>, ApiError> {
    let mut fields = Map::new();
    let pairs = form_urlencoded::parse(parts.uri.query().unwrap_or_default().as_bytes());
    for (key, value) in pairs.filter(|(key, value)| !value.is_empty() && key != CACHE_BUSTER) {
        if fields.insert(key.to_string(), value.as_ref().into()).is_some_and(|earlier| earlier != *value) {
            return Err(ApiError::invalid(&key, "is given twice, with different values"));
        }
    }
    Ok(fields)
}

/// For a field that is a number or a boolean, written as text.
pub fn parsed<'de, D: Deserializer<'de>, T: DeserializeOwned>(
    deserializer: D,
) -> Result<Option<T>, D::Error> {
    let text = String::deserialize(deserializer)?;
    let value = serde_json::from_str(&text).unwrap_or(Value::String(text));
    json::parse("", &value).map(Some).map_err(de::Error::custom)
}
