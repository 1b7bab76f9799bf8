//! The ports beside the store.

use async_trait::async_trait;
use jiff::Timestamp;
use parlour_domain::{Die, GameId, Name};
use serde::{Deserialize, Serialize};
use thiserror::Error;
use url::Url;

pub type Cause = Box<dyn std::error::Error + Send + Sync>;

pub trait Clock: Send + Sync {
    fn now(&self) -> Timestamp;
}

#[async_trait]
pub trait Dice: Send + Sync {
    async fn roll(&self) -> Result<[Die; 2], DiceError>;
}

#[derive(Debug, Error)]
pub enum DiceError {
    #[error("The dice server did not answer in time")]
    TimedOut,
    #[error("The dice server cannot be reached")]
    Unreachable(#[source] Cause),
    #[error("The dice server {0}")]
    Nonsense(String),
}

/// Whom an access token speaks for.
#[derive(Clone, Debug)]
pub struct Bearer {
    pub name: Name,
    pub session: SessionStamp,
}

/// Which session an access token belongs to. A token that names none reads as the default: an empty id, and epoch 0.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct SessionStamp {
    #[serde(rename = "sid")]
    pub id: String,
    /// How often the password had been changed when the token was issued.
    pub epoch: u32,
}

/// Whatever needs the signing key.
pub trait Tokens: Send + Sync {
    fn issue(&self, bearer: &Bearer, expires: Timestamp) -> Result<String, Cause>;

    /// `None` unless the token is genuine and has not expired.
    fn verify(&self, token: &str, now: Timestamp) -> Option<Bearer>;

    /// URL-safe text that only [`open`](Self::open) with the same scope accepts.
    fn seal(&self, scope: &str, contents: &[u8]) -> String;

    fn open(&self, scope: &str, sealed: &str) -> Option<Vec<u8>>;
}

/// Every method is slow on purpose.
pub trait Passwords: Send + Sync {
    fn hash(&self, password: &str) -> Result<String, Cause>;

    /// An error is a failure to check, and says nothing of the password.
    fn verify(&self, password: &str, hash: &str) -> Result<bool, Cause>;
}

#[async_trait]
pub trait Push: Send + Sync {
    async fn send(&self, connection: &str, message: &str) -> Result<(), PushError>;

    /// Closes a connection, after what has been sent to it.
    async fn close(&self, connection: &str) -> Result<(), PushError>;
}

#[derive(Debug, Error)]
pub enum PushError {
    #[error("The connection is closed")]
    Gone,
    #[error("The push failed")]
    Failed(#[source] Cause),
}

/// Where a browser's push service takes its alerts, and the keys that they are encrypted for.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PushAddress {
    pub endpoint: Url,
    pub public_key: String,
    pub auth_secret: String,
    /// The site's address, which push services want in case of trouble.
    pub contact: String,
}

#[async_trait]
pub trait WebPush: Send + Sync {
    /// It replaces a payload of the same `topic` that is still on its way.
    async fn send(&self, to: &PushAddress, topic: &str, payload: &[u8]) -> Result<(), PushError>;
}

/// Takes work that must keep neither a move nor a feed waiting. Whatever is behind it calls `App::run_errand`.
#[async_trait]
pub trait Outbox: Send + Sync {
    async fn post(&self, errand: Errand) -> Result<(), Cause>;
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Errand {
    Alert(Name, Alert),
    SetReminder(GameId, Timestamp),
}

/// What a service worker is handed.
#[derive(Serialize, Deserialize)]
pub struct Alert {
    #[serde(rename = "type")]
    pub what: AlertType,
    pub title: String,
    pub body: String,
    /// Relative to the site's page.
    pub url: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum AlertType {
    YourTurn,
    Invited,
    Finished,
    TimeLow,
    Message,
    Round,
}

/// Whom a provider vouches for. An email address is no part of it, since one can change hands.
#[derive(Clone, Debug)]
pub struct Identity {
    pub issuer: String,
    pub subject: String,
}

/// What a browser has brought back from a provider.
pub struct AuthorisationCode {
    pub code: String,
    pub verifier: String,
    pub redirect_uri: String,
}

/// An OpenID Connect provider.
#[async_trait]
pub trait IdTokens: Send + Sync {
    /// Succeeds only if the provider signed the token for this site, and it is good at `now`.
    async fn identity_in(&self, id_token: &str, now: Timestamp) -> Result<Identity, IdTokenError>;

    /// The ID token that the provider gives for a code.
    async fn redeem(&self, code: &AuthorisationCode, now: Timestamp) -> Result<String, IdTokenError>;
}

#[derive(Debug, Error)]
pub enum IdTokenError {
    #[error("{0}")]
    Refused(&'static str),
    #[error("The sign-in provider cannot be used")]
    Unavailable(#[source] Cause),
}
