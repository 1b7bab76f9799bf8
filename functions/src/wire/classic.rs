//! The classic routes take their parameters loosely, from the query or the body.

use std::collections::HashMap;

use axum::Json;
use axum::extract::{FromRequest, Request};
use parlour_app::PageRequest;
use parlour_domain::{Die, GameId, Name};
use serde::Serialize;
use serde_json::Value;
use utoipa::{IntoParams, ToSchema};

use super::{ApiError, body, game_id, url};

const LONGEST_LIST: usize = 1_000;

#[derive(Serialize, ToSchema)]
pub struct Message {
    pub message: String,
}

impl Message {
    pub fn json(message: impl Into<String>) -> Json<Self> {
        Json(Self { message: message.into() })
    }
}

/// Null and empty values count as absent.
pub struct Params(HashMap<String, Value>);

impl<S: Sync> FromRequest<S> for Params {
    type Rejection = ApiError;

    async fn from_request(request: Request, _: &S) -> Result<Self, ApiError> {
        let mut given = form(request.uri().query().unwrap_or_default());
        let body = body::text(request).await?;
        match body.starts_with('{').then(|| body::parse(&body)).transpose()? {
            Some(Value::Object(fields)) => given.extend(fields),
            _ => given.extend(form(&body)),
        }
        let present = given
            .into_iter()
            .filter(|(_, value)| !value.is_null() && value.as_str().map(str::trim) != Some(""));
        Ok(Self(present.map(|(key, value)| (canonical(&key), value)).collect()))
    }
}

fn form(text: &str) -> Vec<(String, Value)> {
    form_urlencoded::parse(text.as_bytes()).map(|(key, value)| (key.into(), value.into())).collect()
}

fn canonical(key: &str) -> String {
    match key.to_ascii_lowercase().replace('_', "").as_str() {
        "username" => "player".into(),
        "gameurlsafekey" => "urlsafekey".into(),
        key => key.into(),
    }
}

pub fn required<T>(key: &str, value: Option<T>) -> Result<T, ApiError> {
    value.ok_or_else(|| ApiError::invalid(key, "is required"))
}

impl Params {
    pub fn text(&self, key: &str) -> Result<Option<&str>, ApiError> {
        let given = self.0.get(&canonical(key));
        given
            .map(|value| value.as_str().ok_or_else(|| ApiError::invalid(key, "must be a string")))
            .transpose()
    }

    fn number(&self, key: &str) -> Result<Option<i64>, ApiError> {
        let read = |value: &Value| value.as_i64().or_else(|| value.as_str()?.trim().parse().ok());
        let given = self.0.get(&canonical(key));
        given
            .map(|value| read(value).ok_or_else(|| ApiError::invalid(key, "must be a whole number")))
            .transpose()
    }

    pub fn optional_name(&self, key: &str) -> Result<Option<Name>, ApiError> {
        Ok(self.text(key)?.map(|typed| Name::parse(key, typed)).transpose()?)
    }

    pub fn name(&self, key: &str) -> Result<Name, ApiError> {
        required(key, self.optional_name(key)?)
    }

    pub fn die(&self, key: &str) -> Result<Option<Die>, ApiError> {
        self.number(key)?.map(Die::try_from).transpose().map_err(|cause| ApiError::invalid(key, cause))
    }

    pub fn race(&self) -> Result<GameId, ApiError> {
        game_id(required("urlsafekey", self.text("urlsafekey")?)?)
    }

    pub fn page(&self) -> Result<PageRequest, ApiError> {
        let limit =
            self.number("limit")?.map_or(Ok(LONGEST_LIST), |limit| url::check_limit(limit, LONGEST_LIST))?;
        Ok(PageRequest { limit, cursor: self.text("cursor")?.map(str::to_owned) })
    }
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "documents what Params::race reads")]
pub struct RaceQuery {
    urlsafekey: String,
}

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "documents what Params::page reads")]
pub struct RowsQuery {
    #[param(minimum = 1, maximum = 1000, default = 1000)]
    limit: Option<u32>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}
