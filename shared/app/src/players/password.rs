use std::ops::RangeInclusive;
use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Name, Refusal};
use serde::{Deserialize, Serialize};

use super::profile::DELETED;
use super::sessions::{Account, Session};
use crate::ports::Key;
use crate::records::Record;
use crate::transact::Plan;
use crate::{App, Error, Result, work};

const LENGTH: RangeInclusive<usize> = 8..=256;
const MOST_TRIES: usize = 10;
const WINDOW: SignedDuration = SignedDuration::from_mins(15);

/// The wrong and the unfinished tries at one name's password, oldest first.
#[derive(Default, Serialize, Deserialize)]
struct Tries {
    tries: Vec<Try>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Try {
    id: u32,
    at: Timestamp,
}

impl Record for Tries {
    fn expires(&self) -> Option<Timestamp> {
        self.tries.last().map_or(Timestamp::UNIX_EPOCH, |last| last.at).checked_add(WINDOW).ok()
    }
}

impl App {
    /// Revokes every refresh token, and starts a new session.
    pub async fn set_password(&self, by: &Name, password: &str, current: Option<&str>) -> Result<Session> {
        let password_hash = self.hash_password(password).await?;
        self.transact(|| async {
            let slot = self.store.slot::<Account>(Key::Account(by.clone())).await?;
            let old = slot.value.clone().ok_or(DELETED)?;
            if let Some(hash) = &old.password_hash {
                let current =
                    current.ok_or(Refusal::Forbidden("currentPassword: needed to change the password"))?;
                if !self.try_password(by, current, Some(hash)).await? {
                    return Err(Refusal::Forbidden("currentPassword: that is not the password").into());
                }
            }
            let new = Account {
                password_hash: Some(password_hash.clone()),
                epoch: old.epoch + 1,
                sign_up: None,
                ..old
            };
            Ok(self.plan_session(&new)?.and([slot.put(&new)?]))
        })
        .await
    }

    pub(super) async fn hash_password(&self, password: &str) -> Result<String> {
        if !LENGTH.contains(&password.chars().count()) {
            let (min, max) = LENGTH.into_inner();
            return Err(Error::invalid("password", format!("must have {min} to {max} characters")));
        }
        let (passwords, password) = (Arc::clone(&self.passwords), password.to_owned());
        work::compute(move || passwords.hash(&password)).await?.map_err(Error::Internal)
    }

    /// The try is counted before the answer is known, so that guessing in parallel gains nothing.
    pub(super) async fn try_password(&self, name: &Name, password: &str, hash: Option<&str>) -> Result<bool> {
        let this = Try { id: rand::random(), at: self.clock.now() };
        self.edit_tries(name, this, |others| {
            if let Some(oldest) = others.first().filter(|_| others.len() >= MOST_TRIES) {
                let retry_after = (WINDOW - this.at.duration_since(oldest.at)).unsigned_abs();
                let reason =
                    format!("{name}: too many wrong passwords, so wait up to {} minutes", WINDOW.as_mins());
                return Err(Error::TooManyRequests { reason, retry_after });
            }
            others.push(this);
            Ok(())
        })
        .await?;

        let Some(hash) = hash.map(str::to_owned) else { return Ok(false) };
        let (passwords, password) = (Arc::clone(&self.passwords), password.to_owned());
        let is_right = work::compute(move || passwords.verify(&password, &hash)).await?;
        if is_right {
            self.edit_tries(name, this, |_| Ok(())).await?;
        }
        Ok(is_right)
    }

    /// Stores the recent tries other than `this`, after `edit`.
    async fn edit_tries(
        &self,
        name: &Name,
        this: Try,
        edit: impl Fn(&mut Vec<Try>) -> Result<()>,
    ) -> Result<()> {
        self.transact(|| async {
            let mut slot = self.store.slot::<Tries>(Key::PasswordTries(name.clone())).await?;
            let mut stored = slot.value.take().unwrap_or_default();
            stored.tries.retain(|other| other.id != this.id && this.at.duration_since(other.at) < WINDOW);
            edit(&mut stored.tries)?;
            Ok(Plan::new((), [slot.put(&stored)?]))
        })
        .await
    }
}
