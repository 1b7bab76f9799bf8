use std::time::Duration;

use parlour_domain::{Kind, Name, Refusal};
use thiserror::Error;

use crate::ports::{Cause, DiceError, StoreError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Its message is fit for the caller. Its sources are for the log.
#[derive(Debug, Error)]
pub enum Error {
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[cfg(feature = "built-in")]
    #[error(transparent)]
    Table(#[from] parlour_games::goose::table::TableRefusal),
    #[error("{0}")]
    Unauthorized(&'static str),
    /// With the reason.
    #[error("This account is banned: {0}")]
    Banned(String),
    #[error("{0}")]
    NotFound(String),
    #[error("{0}")]
    NameTaken(String),
    #[error("Idempotency-Key: it was sent before with another body, so use a new key")]
    KeyReused,
    /// With the account that it was linked to.
    #[error("This sign-in is no longer linked to {0}: sign in as {0} with the password, and link it again")]
    IdentityUnlinked(Name),
    /// With what is not ready.
    #[error("{0}: try again in a few minutes")]
    NotReady(&'static str),
    #[error("The game is at version {newest}, not {seen}: read it again")]
    StaleVersion { seen: u32, newest: u32 },
    #[error("{reason}")]
    TooManyRequests { reason: String, retry_after: Duration },
    #[error(transparent)]
    Dice(#[from] DiceError),
    #[error(transparent)]
    Store(#[from] StoreError),
    #[error("The server is too busy to finish this request: try again")]
    Busy,
    #[error("The bots of {0} do not answer")]
    Unanswered(Kind),
    #[error("The server cannot do this at the moment: try again")]
    Unavailable(#[source] Cause),
    #[error("Something went wrong on the server")]
    Internal(#[source] Cause),
}

impl Error {
    pub fn invalid(field: &str, cause: impl std::fmt::Display) -> Self {
        Refusal::invalid(field, cause).into()
    }

    pub fn no_such_game() -> Self {
        Self::NotFound("There is no such game".into())
    }

    pub fn no_such_tournament() -> Self {
        Self::NotFound("There is no such tournament".into())
    }

    pub fn no_such_player(name: impl std::fmt::Display) -> Self {
        Self::NotFound(format!("{name}: no such player"))
    }

    /// Whether what was asked for is lost or unreadable, so that trying again would not help.
    pub(crate) fn is_lost_or_damaged(&self) -> bool {
        matches!(self, Self::NotFound(_) | Self::Store(StoreError::Corrupt(_)))
    }

    pub(crate) fn internal(cause: impl Into<Cause>) -> Self {
        Self::Internal(cause.into())
    }
}
