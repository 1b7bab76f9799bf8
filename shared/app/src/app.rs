use std::sync::Arc;

use serde::de::DeserializeOwned;

use crate::connections::{Connections, Listener, Watcher};
use crate::error::Result;
use crate::paging::{PageRequest, Pager};
use crate::ports::{Clock, Dice, IdTokens, Key, Outbox, Passwords, Tokens, WebPush};
use crate::records::Records;
use crate::settings::{Origin, SiteSettings};

/// A site: its settings and its ports. Each use case is one of its methods.
#[derive(Clone)]
pub struct App {
    pub settings: Arc<SiteSettings>,
    /// That of the request which this copy serves.
    pub origin: Origin,
    /// Whether play stops when this process does. Every running clock then has an alarm, by which it is found at the
    /// next start.
    pub can_be_down: bool,
    pub store: Records,
    pub dice: Arc<dyn Dice>,
    pub clock: Arc<dyn Clock>,
    pub tokens: Arc<dyn Tokens>,
    pub passwords: Arc<dyn Passwords>,
    /// `None` if the site has no sign-in provider.
    pub provider: Option<Arc<dyn IdTokens>>,
    /// Only where the store's changes are followed, or jobs are run.
    pub outbox: Option<Arc<dyn Outbox>>,
    /// Only where errands are run.
    pub web_push: Option<Arc<dyn WebPush>>,
    pub watchers: Arc<dyn Connections<Watcher>>,
    pub listeners: Arc<dyn Connections<Listener>>,
}

impl App {
    pub(crate) fn is_public(&self) -> bool {
        self.settings.is_public_to(self.origin)
    }

    /// A copy for one request that needs several items: see [`Records::having_read`].
    pub(crate) async fn having_read(&self, keys: Vec<Key>) -> Result<Self> {
        Ok(Self { store: self.store.having_read(keys).await?, ..self.clone() })
    }

    pub(crate) fn pager<C: DeserializeOwned>(
        &self,
        scope: String,
        request: &PageRequest,
    ) -> Result<Pager<'_, C>> {
        Pager::new(&*self.tokens, scope, request)
    }
}
