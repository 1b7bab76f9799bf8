//! Opening a feed. A browser cannot give a WebSocket a header, and an access token must not go in a URL, so a ticket goes
//! there instead. It is stored and not signed, so that the function that opens feeds needs no signing key.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{FeedTag, Name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::App;
use crate::connections::Listener;
use crate::error::{Error, Result};
use crate::players::sessions::Sessions;
use crate::ports::{Bearer, Guard, Key, SessionStamp};
use crate::records::{KeyOf, Record, Records};
use crate::secrets::{digest, random_token};
use crate::transact::Plan;
use crate::upgrades;

const LIFE: SignedDuration = SignedDuration::from_mins(1);

#[derive(Serialize, Deserialize)]
pub(crate) struct Ticket {
    pub player: Name,
    pub session: SessionStamp,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub tag: Option<FeedTag>,
    issued: Timestamp,
}

impl Record for Ticket {
    const UPGRADE: fn(&mut Value) = upgrades::session_in;

    fn expires(&self) -> Option<Timestamp> {
        self.issued.checked_add(LIFE).ok()
    }
}

fn key(secret: &str) -> KeyOf<Ticket> {
    Key::FeedTicket(digest(secret)).into()
}

impl App {
    /// URL-safe text that opens the bearer's feed for a minute, and is good for nothing else.
    pub async fn feed_ticket(&self, bearer: &Bearer, tag: Option<FeedTag>) -> Result<String> {
        let ticket = Ticket {
            player: bearer.name.clone(),
            session: bearer.session.clone(),
            tag,
            issued: self.clock.now(),
        };
        self.transact(|| async {
            let secret = random_token();
            let write = key(&secret).put(Guard::New, &ticket)?;
            Ok(Plan::new(secret, [write]))
        })
        .await
    }

    /// Returns whose feed it is. A connection can die unnoticed, so a player is never refused for having too many:
    /// the [`News::Sessions`] that must follow closes their oldest.
    pub async fn open_feed(&self, ticket: &str, connection: &str) -> Result<Name> {
        let since = self.clock.now();
        let Ticket { player, session, tag, .. } = redeem(&self.store, ticket, since).await?;
        Sessions::of(&self.store, &player).await?.check(&session)?;
        let listener = Listener { player, session, tag, connection: connection.into(), since };
        self.listeners.add(&listener).await?;
        Ok(listener.player)
    }
}

async fn redeem(store: &Records, secret: &str, now: Timestamp) -> Result<Ticket> {
    match store.read(key(secret)).await? {
        Some(ticket) if now.duration_since(ticket.issued) <= LIFE => Ok(ticket),
        _ => Err(Error::Unauthorized("This URL is not valid, or is over a minute old: ask for a new one")),
    }
}
