//! From settings to ports.

use std::sync::Arc;

use parlour_app::ports::{Cause, Clock, Dice, IdTokens, Store, WebPush};
use parlour_app::{App, Origin, Records};

use crate::Settings;
use crate::dice::{RollDiceServer, SystemDice};
use crate::http;
use crate::passwords::Argon2id;
use crate::provider::{Discovery, ProviderTokens};
use crate::settings::required;
use crate::tokens::SignedTokens;
use crate::web_push::PushServices;

// The most calls in flight to each service. The limits are separate, so that a slow service cannot starve another.
pub(crate) const MOST_STORE_CALLS: usize = 16;
const MOST_DICE_CALLS: usize = 16;

pub struct Wiring {
    pub settings: Settings,
    pub(crate) http: reqwest::Client,
}

impl Wiring {
    pub fn new(settings: Settings) -> Result<Self, Cause> {
        Ok(Self { http: http::client(settings.aws.ca_bundle.clone(), MOST_STORE_CALLS)?, settings })
    }

    pub fn dice(&self) -> Arc<dyn Dice> {
        match &self.settings.dice_server {
            Some(url) => Arc::new(RollDiceServer::new(self.http.clone(), url, MOST_DICE_CALLS)),
            None => Arc::new(SystemDice),
        }
    }

    pub fn web_push(&self) -> Result<Option<Arc<dyn WebPush>>, Cause> {
        let Some(key) = self.settings.push_key()? else { return Ok(None) };
        Ok(Some(Arc::new(PushServices::new(self.http.clone(), &key)?)))
    }

    pub fn app(&self, store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> Result<App, Cause> {
        self.app_signing_with(required("TOKEN_SECRET", &self.settings.token_secret)?.as_bytes(), store, clock)
    }

    /// For a function that is not given the signing key. Its own is random, so it accepts no token.
    pub fn app_without_key(&self, store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> Result<App, Cause> {
        self.app_signing_with(&rand::random::<[u8; 32]>(), store, clock)
    }

    fn app_signing_with(
        &self,
        key: &[u8],
        store: Arc<dyn Store>,
        clock: Arc<dyn Clock>,
    ) -> Result<App, Cause> {
        let (settings, store) = (self.settings.site.clone(), Records::new(store, Arc::clone(&clock)));
        let provider = settings.provider.clone().map(|provider| -> Arc<dyn IdTokens> {
            let discovery = Discovery::new(self.http.clone(), &provider.issuer);
            Arc::new(ProviderTokens::new(provider, discovery))
        });
        Ok(App {
            can_be_down: false,
            settings: Arc::new(settings),
            origin: Origin::default(),
            dice: self.dice(),
            clock,
            tokens: Arc::new(SignedTokens::new(key)?),
            passwords: Arc::new(Argon2id),
            provider,
            outbox: None,
            web_push: None,
            watchers: Arc::new(store.clone()),
            listeners: Arc::new(store.clone()),
            store,
        })
    }
}
