//! A session's subscription to alerts.

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use jiff::Timestamp;
use parlour_domain::Name;
use url::Url;

use super::sessions::{Sessions, Subscription, UNUSED_REFRESH_LIFE};
use crate::app::App;
use crate::error::{Error, Result};
use crate::ports::{Bearer, Key, PushAddress};
use crate::transact::Plan;

const MOST_SUBSCRIPTIONS: usize = 10;
const LONGEST_ENDPOINT: usize = 2_048;
const PUBLIC_KEY_BYTES: usize = 65;
const AUTH_SECRET_BYTES: usize = 16;

/// As a browser gives it.
pub struct NewSubscription {
    pub endpoint: String,
    pub public_key: String,
    pub auth_secret: String,
    pub expires: Option<Timestamp>,
    /// The site's address, as the browser knows it.
    pub contact: String,
}

impl App {
    /// It replaces the session's earlier one. Nobody is refused for having too many: their oldest goes.
    pub async fn subscribe(&self, Bearer { name, session }: &Bearer, new: NewSubscription) -> Result<()> {
        let is_allowed =
            |url: &Url| url.as_str().len() <= LONGEST_ENDPOINT && self.settings.is_push_service(url);
        let endpoint = Url::parse(&new.endpoint).ok().filter(is_allowed);
        let address = PushAddress {
            endpoint: endpoint.ok_or(Error::invalid("endpoint", "must be at a browser's push service"))?,
            public_key: key("keys.p256dh", &new.public_key, PUBLIC_KEY_BYTES)?,
            auth_secret: key("keys.auth", &new.auth_secret, AUTH_SECRET_BYTES)?,
            contact: new.contact,
        };
        // A session that is left alone ends without a write.
        let latest = self.clock.now().checked_add(UNUSED_REFRESH_LIFE).map_err(Error::internal)?;
        let subscription = Subscription {
            session: session.clone(),
            address,
            expires: new.expires.unwrap_or(latest).min(latest),
        };
        let app =
            self.having_read(vec![Key::EndedSessions(name.clone()), Key::Profile(name.clone())]).await?;
        app.transact(|| async {
            let write = app.edit_ended_sessions(name, |ended| {
                let all = &mut ended.subscriptions;
                all.retain(|old| {
                    old.session.id != session.id && old.address.endpoint != subscription.address.endpoint
                });
                all.insert(0, subscription.clone());
                all.truncate(MOST_SUBSCRIPTIONS);
            });
            let writes = [write.await?, app.store.hold_own_profile(name).await?];
            Sessions::of(&app.store, name).await?.check(session)?;
            Ok(Plan::new((), writes))
        })
        .await
    }

    pub async fn unsubscribe(&self, Bearer { name, session }: &Bearer) -> Result<()> {
        self.drop_subscriptions(name, |it| it.session.id == session.id).await
    }

    pub(crate) async fn drop_subscriptions(
        &self,
        of: &Name,
        goes: impl Fn(&Subscription) -> bool,
    ) -> Result<()> {
        self.transact(|| async {
            // With none to drop, a write could bring an erased name back.
            let mut has_any = false;
            let write = self.edit_ended_sessions(of, |ended| {
                has_any = ended.subscriptions.iter().any(&goes);
                ended.subscriptions.retain(|it| !goes(it));
            });
            let write = write.await?;
            Ok(Plan::new((), has_any.then_some(write)))
        })
        .await
    }
}

fn key(field: &str, sent: &str, bytes: usize) -> Result<String> {
    let text = sent.trim().trim_end_matches('=');
    let is_valid = BASE64_URL_SAFE_NO_PAD.decode(text).is_ok_and(|key| key.len() == bytes);
    if is_valid {
        Ok(text.into())
    } else {
        Err(Error::invalid(field, format!("must be {bytes} bytes in base64url")))
    }
}
