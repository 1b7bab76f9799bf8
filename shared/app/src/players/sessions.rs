use jiff::{SignedDuration, Timestamp};
use parlour_domain::Name;
use serde::{Deserialize, Serialize};

use super::secrets::{digest, random_token};
use super::sign_up::SignUp;
use crate::ports::{Guard, Key, Write};
use crate::records::Record;
use crate::transact::Plan;
use crate::{App, Error, Result};

const ACCESS_LIFE: SignedDuration = SignedDuration::from_hours(1);
const UNUSED_REFRESH_LIFE: SignedDuration = SignedDuration::from_hours(365 * 24);

pub struct Session {
    pub name: Name,
    pub access_token: String,
    pub refresh_token: String,
    pub expires_in: SignedDuration,
}

/// The private part of a player.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Account {
    pub name: Name,
    pub password_hash: Option<String>,
    /// Raising it revokes every refresh token.
    pub epoch: u32,
    pub sign_up: Option<SignUp>,
}

impl Record for Account {}

#[derive(Serialize, Deserialize)]
struct RefreshToken {
    name: Name,
    epoch: u32,
    used: Timestamp,
}

impl Record for RefreshToken {
    fn expires(&self) -> Option<Timestamp> {
        self.used.checked_add(UNUSED_REFRESH_LIFE).ok()
    }
}

impl App {
    pub fn authenticate(&self, access_token: &str) -> Result<Name> {
        let refused = Error::Unauthorized("The access token is not valid, or has expired");
        self.tokens.verify(access_token, self.clock.now()).ok_or(refused)
    }

    pub async fn sign_in(&self, name: &Name, password: &str) -> Result<Session> {
        let account = self.store.read::<Account>(Key::Account(name.clone())).await?;
        let hash = account.as_ref().and_then(|account| account.password_hash.as_deref());
        let is_right = self.try_password(name, password, hash).await?;
        let account = account.filter(|_| is_right).ok_or(Error::Unauthorized("Wrong name or password"))?;
        self.transact(|| async { self.plan_session(&account) }).await
    }

    pub async fn refresh(&self, refresh_token: &str) -> Result<Session> {
        const REFUSED: Error = Error::Unauthorized("The refresh token is unknown, revoked or expired");
        self.transact(|| async {
            let now = self.clock.now();
            let slot = self.store.slot::<RefreshToken>(Key::RefreshToken(digest(refresh_token))).await?;
            let token = slot.value.as_ref().filter(|token| Some(now) < token.expires()).ok_or(REFUSED)?;
            let account = self.store.read::<Account>(Key::Account(token.name.clone())).await?;
            let Account { name, epoch, .. } =
                account.filter(|account| account.epoch == token.epoch).ok_or(REFUSED)?;
            let session = self.session(&name, refresh_token.into())?;
            Ok(Plan::new(session, [slot.put(&RefreshToken { name, epoch, used: now })?]))
        })
        .await
    }

    pub async fn revoke(&self, refresh_token: &str) -> Result<()> {
        self.transact(|| async {
            Ok(Plan::new((), [Write::delete(Key::RefreshToken(digest(refresh_token)))]))
        })
        .await
    }

    pub(super) fn plan_session(&self, account: &Account) -> Result<Plan<Session>> {
        let session = self.session(&account.name, random_token())?;
        let stored =
            RefreshToken { name: account.name.clone(), epoch: account.epoch, used: self.clock.now() };
        let write = Write::put(Key::RefreshToken(digest(&session.refresh_token)), Guard::New, &stored)?;
        Ok(Plan::new(session, [write]))
    }

    fn session(&self, name: &Name, refresh_token: String) -> Result<Session> {
        let expires = self.clock.now().checked_add(ACCESS_LIFE).map_err(Error::internal)?;
        let access_token = self.tokens.issue(name, expires).map_err(Error::Internal)?;
        Ok(Session { name: name.clone(), access_token, refresh_token, expires_in: ACCESS_LIFE })
    }
}
