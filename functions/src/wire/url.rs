//! What a request's path and query string say, and the pages of a list.

use axum::Json;
use axum::extract::{FromRequestParts, Path};
use axum::http::request::Parts;
use parlour_app::{Error, Page, PageRequest};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{GameId, Kind, Name, Refusal, json};
use serde::de::{self, DeserializeOwned};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};
use utoipa::{IntoParams, ToSchema};

use super::ApiError;

/// What some libraries add to get past a cache.
const CACHE_BUSTER: &str = "_";
const USUAL_LIMIT: usize = 50;
const LARGEST_LIMIT: usize = 200;

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct GamePath(#[param(value_type = String)] pub GameId);

#[derive(IntoParams)]
#[into_params(names("id"), parameter_in = Path)]
pub struct TournamentPath(#[param(value_type = String)] pub TournamentId);

#[derive(IntoParams)]
#[into_params(names("name"), parameter_in = Path)]
pub struct NamePath(#[param(value_type = String)] pub Name);

#[derive(IntoParams)]
#[into_params(names("kind"), parameter_in = Path)]
pub struct KindPath(pub Kind);

/// Text that cannot be an id names no game.
pub fn game_id(text: &str) -> Result<GameId, ApiError> {
    Ok(GameId::parse(text).ok_or_else(Error::no_such_game)?)
}

async fn segment(parts: &mut Parts, field: &str) -> Result<String, ApiError> {
    let segment = Path::<String>::from_request_parts(parts, &()).await;
    segment.map(|Path(text)| text).map_err(|_| ApiError::invalid(field, "is not valid UTF-8"))
}

impl<S: Sync> FromRequestParts<S> for GamePath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        game_id(&segment(parts, "id").await?).map(Self)
    }
}

impl<S: Sync> FromRequestParts<S> for TournamentPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Self(TournamentId::parse(&segment(parts, "id").await?).ok_or_else(Error::no_such_tournament)?))
    }
}

impl<S: Sync> FromRequestParts<S> for NamePath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        Ok(Self(Name::parse("name", &segment(parts, "name").await?)?))
    }
}

impl<S: Sync> FromRequestParts<S> for KindPath {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        segment(parts, "kind").await?.parse().map(Self).map_err(|cause| ApiError::invalid("kind", cause))
    }
}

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

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct List<T> {
    items: Vec<T>,
    /// Pass it as `cursor` for the next page. Null on the last.
    #[schema(required)]
    next_cursor: Option<String>,
}

impl<T> List<T> {
    pub fn of<U>(page: Page<U>, shape: impl FnMut(U) -> T) -> Json<Self> {
        Json(Self { items: page.items.into_iter().map(shape).collect(), next_cursor: page.next_cursor })
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub struct PageQuery {
    /// The most items on a page.
    #[serde(default, deserialize_with = "parsed")]
    #[param(minimum = 1, maximum = 200, default = 50)]
    limit: Option<i64>,
    /// The `nextCursor` of the page before.
    cursor: Option<String>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct NoFilter {}

/// Which page is wanted, and the rest of the query string.
pub struct Paged<T = NoFilter>(pub PageRequest, pub T);

impl<S: Sync, T: DeserializeOwned> FromRequestParts<S> for Paged<T> {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, ApiError> {
        let mut rest = fields(parts)?;
        let paging: Map<_, _> =
            ["limit", "cursor"].into_iter().filter_map(|key| rest.remove_entry(key)).collect();
        let PageQuery { limit, cursor } = json::parse("", &paging.into())?;
        let limit = limit.map_or(Ok(USUAL_LIMIT), |limit| check_limit(limit, LARGEST_LIMIT))?;
        Ok(Self(PageRequest { limit, cursor }, json::parse("", &rest.into())?))
    }
}

pub(super) fn check_limit(limit: i64, largest: usize) -> Result<usize, ApiError> {
    Ok(Refusal::within("limit", limit, 1..=largest as i64)? as usize)
}
