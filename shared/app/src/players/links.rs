//! An account can be linked to one identity at an outside provider, and is then signed in to without a password.

use std::net::IpAddr;

use parlour_domain::{Name, Refusal};

use super::account::{Account, Link, LinkedIdentity};
use super::sessions::Session;
use super::sign_up::check_fit_for_an_account;
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{IdTokenError, Identity};
use crate::profiles::DELETED;
use crate::records::Versioned;
use crate::transact::Plan;

impl App {
    /// A first visit needs a `name`, as it was typed, and later ones ignore it.
    pub async fn sign_in_with_provider(
        &self,
        id_token: &str,
        name: Option<&str>,
        address: Option<IpAddr>,
    ) -> Result<Session> {
        let identity = self.identity_in(id_token, Error::Unauthorized).await?;
        match (self.session_of(&identity).await?, name) {
            (Some(session), _) => Ok(session),
            (None, Some(name)) => self.sign_up_with(&identity, &Name::parse("name", name)?, address).await,
            (None, None) => Err(Error::NotFound("name: needed on a first visit".into())),
        }
    }

    async fn identity_in(&self, id_token: &str, refusal: fn(&'static str) -> Error) -> Result<Identity> {
        let Some(provider) = &self.provider else {
            return Err(Error::invalid("idToken", "this site has no sign-in provider"));
        };
        provider.identity_in(id_token.trim(), self.clock.now()).await.map_err(|error| match error {
            IdTokenError::Refused(reason) => refusal(reason),
            IdTokenError::NoKeys(_) => Error::Unavailable(error.into()),
        })
    }

    /// `None` if no account is linked to the identity.
    async fn session_of(&self, identity: &Identity) -> Result<Option<Session>> {
        let (_, Some(account)) = self.follow_link(&identity.into()).await? else { return Ok(None) };
        self.transact(|| async { self.plan_session(&account, None) }).await.map(Some)
    }

    /// Makes an account with no password. An identity that has an account by now is signed in to that one instead.
    async fn sign_up_with(
        &self,
        identity: &Identity,
        name: &Name,
        address: Option<IpAddr>,
    ) -> Result<Session> {
        check_fit_for_an_account(name)?;
        let linked = &LinkedIdentity::from(identity);
        let plan = || async {
            let (link, account) = self.follow_link(linked).await?;
            if let Some(account) = account {
                return self.plan_session(&account, None);
            }
            let account = Account { identity: Some(linked.clone()), ..Account::new(name) };
            let plan = self.plan_account(&account, false, address).await?;
            Ok(plan.and([link.put(&Link { name: name.clone() })?]))
        };
        match self.transact(plan).await {
            // The name may have gone to this very identity, between the read of its link and that of the name.
            Err(taken @ Error::NameTaken(_)) => self.session_of(identity).await?.ok_or(taken),
            made => made,
        }
    }

    /// Replaces the account's earlier link, if it has one.
    pub async fn link(&self, by: &Name, id_token: &str, current_password: Option<&str>) -> Result<()> {
        // Unauthorized would tell the caller that their access token is at fault.
        let identity = self.identity_in(id_token, |reason| Refusal::Forbidden(reason).into()).await?;
        let linked = &LinkedIdentity::from(&identity);
        self.transact(|| async {
            let stored = self.store.versioned(Account::key(by)).await?;
            let old = stored.value.clone().ok_or(DELETED)?;
            if old.password_hash.is_some() && current_password.is_none() {
                return Err(Refusal::Forbidden("currentPassword: needed to link the account").into());
            }
            self.check_current_password(&old, current_password).await?;
            let (link, holder) = self.follow_link(linked).await?;
            match holder {
                Some(holder) if holder.name == old.name => Ok(Plan::only(())),
                Some(_) => {
                    Err(Refusal::WrongStatus("idToken: that identity is linked to another account".into())
                        .into())
                }
                None => {
                    let new = Account { identity: Some(linked.clone()), ..old.clone() };
                    let writes = [stored.put(&new)?, link.put(&Link { name: old.name.clone() })?];
                    Ok(Plan::new((), writes).and(old.link_removal()))
                }
            }
        })
        .await
    }

    async fn follow_link(&self, identity: &LinkedIdentity) -> Result<(Versioned<Link>, Option<Account>)> {
        let link = self.store.versioned(Link::key(identity)).await?;
        let account = match &link.value {
            Some(Link { name }) => self.store.read(Account::key(name)).await?,
            None => None,
        };
        Ok((link, account.filter(|account| account.identity.as_ref() == Some(identity))))
    }
}
