use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};
use parlour_app::Error;
use parlour_app::ports::{DiceError, StoreError};
use parlour_domain::Refusal;
#[cfg(feature = "built-in")]
use parlour_games::goose::table::TableRefusal;
use serde::Serialize;
use utoipa::ToSchema;

use super::classic::Message;

pub const NO_SUCH_ROUTE: &str = "There is no such route: /docs lists them";
const RETRY_SOON: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "snake_case")]
#[schema(as = ErrorCode)]
pub enum Code {
    InvalidRequest,
    Unauthorized,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    TooLarge,
    NameTaken,
    StaleVersion,
    NotYourTurn,
    WrongStatus,
    NoSeat,
    TooEarly,
    IllegalMove,
    KeyReused,
    IdentityUnlinked,
    TooManyRequests,
    DiceUnavailable,
    Unavailable,
    Internal,
}

#[derive(Serialize, ToSchema)]
#[schema(as = Error)]
pub struct ErrorBody<'a> {
    code: Code,
    message: &'a str,
}

#[derive(Debug)]
pub struct ApiError {
    pub(crate) status: StatusCode,
    code: Code,
    message: String,
    retry_after: Option<Duration>,
    /// Kept only for the server's own failures: a refusal may quote what the caller sent.
    chain: Option<String>,
}

impl ApiError {
    pub(crate) fn new(code: Code, message: impl Into<String>) -> Self {
        let status = match code {
            Code::InvalidRequest => StatusCode::BAD_REQUEST,
            Code::Unauthorized => StatusCode::UNAUTHORIZED,
            Code::Forbidden => StatusCode::FORBIDDEN,
            Code::NotFound => StatusCode::NOT_FOUND,
            Code::MethodNotAllowed => StatusCode::METHOD_NOT_ALLOWED,
            Code::TooLarge => StatusCode::PAYLOAD_TOO_LARGE,
            Code::NameTaken | Code::StaleVersion | Code::NotYourTurn => StatusCode::CONFLICT,
            Code::WrongStatus | Code::NoSeat | Code::TooEarly | Code::IdentityUnlinked => {
                StatusCode::CONFLICT
            }
            Code::IllegalMove | Code::KeyReused => StatusCode::UNPROCESSABLE_ENTITY,
            Code::TooManyRequests => StatusCode::TOO_MANY_REQUESTS,
            Code::DiceUnavailable => StatusCode::BAD_GATEWAY,
            Code::Unavailable => StatusCode::SERVICE_UNAVAILABLE,
            Code::Internal => StatusCode::INTERNAL_SERVER_ERROR,
        };
        let retry_after = (code == Code::Unavailable).then_some(RETRY_SOON);
        Self { status, code, message: message.into(), retry_after, chain: None }
    }

    pub fn invalid(field: &str, cause: impl std::fmt::Display) -> Self {
        Refusal::invalid(field, cause).into()
    }

    pub(crate) fn no_such_route() -> Self {
        Self::new(Code::NotFound, NO_SUCH_ROUTE)
    }

    pub(crate) fn for_log(&self) -> String {
        let code = || parlour_domain::json::to_value(self.code).as_str().unwrap_or_default().to_owned();
        self.chain.clone().unwrap_or_else(code)
    }

    /// A classic error has no code.
    pub(super) fn body(&self, is_classic: bool) -> Response {
        if is_classic {
            return Json(Message { message: self.message.clone() }).into_response();
        }
        Json(ErrorBody { code: self.code, message: &self.message }).into_response()
    }
}

fn code(error: &Error) -> Code {
    match error {
        Error::Refused(Refusal::Invalid(_)) => Code::InvalidRequest,
        Error::Refused(Refusal::Forbidden(_)) | Error::Banned(_) => Code::Forbidden,
        Error::Refused(Refusal::WrongStatus(_)) => Code::WrongStatus,
        Error::Refused(Refusal::NotYourTurn(_)) => Code::NotYourTurn,
        Error::Refused(Refusal::NoSeat | Refusal::TeamFull) => Code::NoSeat,
        Error::Refused(Refusal::TooEarly(_)) => Code::TooEarly,
        Error::Refused(Refusal::Illegal(_)) => Code::IllegalMove,
        Error::Unauthorized(_) => Code::Unauthorized,
        Error::NotFound(_) => Code::NotFound,
        Error::NameTaken(_) => Code::NameTaken,
        #[cfg(feature = "built-in")]
        Error::Table(refusal) => match refusal {
            TableRefusal::Won(_) => Code::WrongStatus,
            TableRefusal::Full => Code::NoSeat,
            TableRefusal::Unknown(_) => Code::NotFound,
            TableRefusal::Duplicate(_) => Code::NameTaken,
        },
        Error::KeyReused => Code::KeyReused,
        Error::IdentityUnlinked(_) => Code::IdentityUnlinked,
        Error::StaleVersion { .. } => Code::StaleVersion,
        Error::TooManyRequests { .. } => Code::TooManyRequests,
        Error::Dice(_) => Code::DiceUnavailable,
        Error::Busy
        | Error::Unanswered(_)
        | Error::NotReady(_)
        | Error::Unavailable(_)
        | Error::Store(StoreError::Unavailable(_) | StoreError::NewerFormat { .. }) => Code::Unavailable,
        Error::Internal(_) | Error::Store(StoreError::Corrupt(_)) => Code::Internal,
    }
}

impl<E: Into<Error>> From<E> for ApiError {
    fn from(error: E) -> Self {
        let error = error.into();
        let mut api = Self::new(code(&error), error.to_string());
        match error {
            Error::Dice(DiceError::TimedOut) => api.status = StatusCode::GATEWAY_TIMEOUT,
            Error::TooManyRequests { retry_after, .. } => api.retry_after = Some(retry_after),
            _ => {}
        }
        api.chain = api.status.is_server_error().then(|| error_chain(&error));
        api
    }
}

/// The body is added by [`observe`](super::observe), which knows which API was called.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        let mut response = self.status.into_response();
        if let Some(wait) = self.retry_after {
            let seconds = wait.as_secs() + u64::from(wait.subsec_nanos() > 0);
            response.headers_mut().insert(header::RETRY_AFTER, seconds.into());
        }
        if self.code == Code::Unauthorized {
            response.headers_mut().insert(header::WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response.extensions_mut().insert(Arc::new(self));
        response
    }
}

pub fn error_chain(error: &(dyn std::error::Error + 'static)) -> String {
    let causes = std::iter::successors(Some(error), |error| error.source());
    causes.map(ToString::to_string).collect::<Vec<_>>().join(": ")
}
