//! Signing in and out, and linking an account to an outside identity.

use axum::Json;
use axum::http::StatusCode;
use parlour_app::ports::{IdTokenError, Identity};
use parlour_app::{App, Error};
use parlour_domain::Name;
use serde::Deserialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::routes::routes;
use crate::wire::{ApiError, AppState, Body, CheckedCaller, Code, Limited, Reply, Session, TokenChecker};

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
    Limited(limits): Limited,
    checker: TokenChecker,
    Body(body): Body<SignIn>,
) -> Reply<Session> {
    let session = match (body.name, body.password, body.refresh_token, body.id_token, body.reset_code) {
        (Some(name), Some(password), None, None, None) => {
            app.sign_in_within(&limits, &Name::parse("name", &name)?, &password).await?
        }
        (None, None, Some(token), None, None) => app.refresh(token.trim()).await?,
        (name, None, None, Some(token), None) => {
            let identity = identity_in(&token, &checker, &app, Code::Unauthorized).await?;
            match (app.sign_in_with(&identity).await?, name) {
                (Some(session), _) => session,
                (None, Some(name)) => {
                    app.sign_up_with(&limits, &identity, &Name::parse("name", &name)?).await?
                }
                (None, None) => return Err(ApiError::new(Code::NotFound, "name: needed on a first visit")),
            }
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
    checker: TokenChecker,
    CheckedCaller(by): CheckedCaller,
    Body(body): Body<IdentityLink>,
) -> Result<StatusCode, ApiError> {
    // A 401 would tell the caller that their access token is at fault.
    let identity = identity_in(&body.id_token, &checker, &app, Code::Forbidden).await?;
    app.link(&by.name, &identity, body.current_password.as_deref()).await?;
    Ok(StatusCode::NO_CONTENT)
}

async fn identity_in(
    id_token: &str,
    checker: &TokenChecker,
    app: &App,
    if_refused: Code,
) -> Result<Identity, ApiError> {
    let Some(id_tokens) = &checker.0 else {
        return Err(ApiError::invalid("idToken", "this site has no sign-in provider"));
    };
    id_tokens.identity_in(id_token.trim(), app.clock.now()).await.map_err(|error| match error {
        IdTokenError::Refused(reason) => ApiError::new(if_refused, reason),
        IdTokenError::NoKeys(_) => Error::Unavailable(error.into()).into(),
    })
}
