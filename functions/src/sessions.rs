//! Signing in and out, and linking an account to an outside identity.

use axum::Json;
use axum::http::StatusCode;
use parlour_domain::Name;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{ApiError, AppState, Body, CallerAddress, CheckedCaller, Reply, Session};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![sign_in, revoke, link_identity])
}

/// A name and its password, a refresh token, an ID token, or a name with a reset code and a new password.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct SignIn {
    name: Option<String>,
    password: Option<String>,
    refresh_token: Option<String>,
    /// From the provider that `/v1/config` names. A first visit also needs `name`, which later ones ignore.
    id_token: Option<String>,
    /// From an operator. It is good once, for a day, and makes `password` the account's password.
    reset_code: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Revocation {
    refresh_token: String,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct IdentityLink {
    /// From the provider that `/v1/config` names.
    id_token: String,
    /// Needed if there is one.
    current_password: Option<String>,
}

/// Get a new access token
///
/// Ten wrong passwords for a name in 15 minutes get 429, on a public site for that address alone. An `idToken` that has no account yet gets 404, until it is
/// sent with a `name`.
#[utoipa::path(post, path = "/v1/sessions", tag = "Players", request_body = SignIn,
    responses((status = 200, body = Session), (status = 403), (status = 404), (status = 409)))]
async fn sign_in(
    app: AppState,
    CallerAddress(address): CallerAddress,
    Body(body): Body<SignIn>,
) -> Reply<Session> {
    let session = match (body.name, body.password, body.refresh_token, body.id_token, body.reset_code) {
        (Some(name), Some(password), None, None, None) => {
            app.sign_in(&Name::parse("name", &name)?, &password, address).await?
        }
        (None, None, Some(token), None, None) => app.refresh(token.trim()).await?,
        (name, None, None, Some(token), None) => {
            app.sign_in_with_provider(&token, name.as_deref(), address).await?
        }
        (Some(name), Some(password), None, None, Some(code)) => {
            app.reset_password(&Name::parse("name", &name)?, &code, &password).await?
        }
        _ => {
            let ways = "needs either name and password (with any resetCode), or refreshToken, or idToken";
            return Err(ApiError::invalid("body", ways));
        }
    };
    Ok(Json(session.into()))
}

/// Revoke a refresh token
#[utoipa::path(post, path = "/v1/sessions/revoke", tag = "Players", request_body = Revocation,
    responses((status = 204)))]
async fn revoke(app: AppState, Body(body): Body<Revocation>) -> Result<StatusCode, ApiError> {
    app.revoke(body.refresh_token.trim()).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Link the account to an outside identity
///
/// It replaces an earlier link, and lasts until the password is set, changed or reset. An identity that belongs to
/// another account gets 409.
#[utoipa::path(post, path = "/v1/me/identity", tag = "Players", security(("bearer" = [])),
    request_body = IdentityLink, responses((status = 204)))]
async fn link_identity(
    app: AppState,
    CheckedCaller(by): CheckedCaller,
    Body(body): Body<IdentityLink>,
) -> Result<StatusCode, ApiError> {
    app.link(&by.name, &body.id_token, body.current_password.as_deref()).await?;
    Ok(StatusCode::NO_CONTENT)
}
