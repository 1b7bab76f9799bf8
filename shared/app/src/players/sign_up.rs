//! Taking a name.

use std::net::IpAddr;

use jiff::SignedDuration;
use parlour_domain::Name;

use super::account::{Account, SignUpKey};
use super::sessions::Session;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::Guard;
use crate::profiles::{Lookalikes, Profile};
use crate::secrets::idempotency_digest;
use crate::tombstones::{check_not_erased, tombstone_keys};
use crate::transact::Plan;

/// The key is as good as a password for a while, so it must be hard to guess.
const SHORTEST_KEY: usize = 16;
const TIME_TO_REPEAT: SignedDuration = SignedDuration::from_mins(10);

pub struct NewAccount<'a> {
    pub name: &'a Name,
    /// An account never changes from a person's to a program's, or back.
    pub is_program: bool,
    pub password: Option<&'a str>,
    pub idempotency_key: Option<&'a str>,
    pub address: Option<IpAddr>,
}

pub(crate) fn check_not_reserved(name: &Name) -> Result<()> {
    if name.is_reserved() {
        Err(Error::NameTaken(format!("{name}: that name is reserved for bots")))
    } else {
        Ok(())
    }
}

pub(crate) fn check_fit_for_an_account(name: &Name) -> Result<()> {
    if !name.is_visible() {
        return Err(Error::invalid("name", "needs a letter or a digit that can be seen"));
    }
    if name.reads_as_a_stand_in() || name.respellings().iter().any(Name::reads_as_a_stand_in) {
        return Err(Error::NameTaken(format!("{name}: that name stands for erased players")));
    }
    check_not_reserved(name)?;
    name.respellings().iter().try_for_each(check_not_reserved)
}

impl App {
    pub async fn sign_up(&self, request: NewAccount<'_>) -> Result<Session> {
        let NewAccount { name, is_program, password, idempotency_key, address } = request;
        self.settings.check_sign_up_is_open()?;
        let key = idempotency_key.map(|key| idempotency_digest(key, SHORTEST_KEY)).transpose()?;
        check_fit_for_an_account(name)?;
        // A hash is costly, so a caller who is over their quota gets none, unless this is a repeat.
        if password.is_some()
            && let Err(refusal) = self.allow_sign_up(name, address).await
            && self.account_made_with(name, key.as_deref()).await?.is_none()
        {
            return Err(refusal);
        }
        let password_hash = match password {
            Some(password) => Some(self.hash_password(password).await?),
            None => None,
        };
        let keys = Lookalikes::keys(name).chain(tombstone_keys(name)).chain([Profile::key(name).untyped()]);
        let app = self.having_read(keys.collect()).await?;
        app.transact(|| async {
            let sign_up = key.clone().map(|key| SignUpKey { key, at: self.clock.now() });
            let account = Account { password_hash: password_hash.clone(), sign_up, ..Account::new(name) };
            match app.plan_account(&account, is_program, address).await {
                Err(taken @ Error::NameTaken(_)) => {
                    let repeated = self.account_made_with(name, key.as_deref()).await?;
                    self.plan_session(&repeated.ok_or(taken)?, None)
                }
                plan => plan,
            }
        })
        .await
    }

    /// Takes the account's name, and starts its first session.
    pub(crate) async fn plan_account(
        &self,
        account: &Account,
        program: bool,
        address: Option<IpAddr>,
    ) -> Result<Plan<Session>> {
        let (name, now) = (&account.name, self.clock.now());
        let profile = self.store.versioned(Profile::key(name)).await?;
        if let Some(taken) = &profile.value {
            return Err(Error::NameTaken(format!("{}: that name is taken", taken.name)));
        }
        let lookalikes = self.lookalikes(name).await?;
        if let Some(Profile { name: taken, .. }) = &lookalikes.holder {
            return Err(Error::NameTaken(format!("{name}: that name looks like {taken}, which is taken")));
        }
        check_not_erased(&self.store, name).await?;
        let spent = self.allow_sign_up(name, address).await?;
        Ok(self.plan_session(account, None)?.and(spent).and(lookalikes.reserve_for(name)?).and([
            profile.put(&Profile {
                name: name.clone(),
                created_at: now,
                deleted: false,
                program,
                ban: None,
            })?,
            Account::key(name).put(Guard::None, account)?,
        ]))
    }

    async fn account_made_with(&self, name: &Name, key: Option<&str>) -> Result<Option<Account>> {
        let Some(key) = key else { return Ok(None) };
        let now = self.clock.now();
        let is_repeat =
            |sign_up: &SignUpKey| sign_up.key == key && now.duration_since(sign_up.at) <= TIME_TO_REPEAT;
        let account = self.store.read(Account::key(name)).await?;
        Ok(account.filter(|account| account.sign_up.as_ref().is_some_and(is_repeat)))
    }
}
