//! A player's feed: one connection that hears of their games, their tournaments and the end of their session.

use std::collections::HashMap;
use std::sync::Arc;

use futures::future::join_all;
use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{Entry, FeedTag, GameId, Name};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::App;
use crate::connections::{HANDSHAKE, LONGEST_WATCH, Listener};
use crate::error::{Error, Result};
use crate::log::versions::version_key;
use crate::messages::TableMessage;
use crate::players::sessions::Sessions;
use crate::ports::{Bearer, Guard, Key, Push, PushError, SessionStamp, Space, Trace};
use crate::records::{KeyOf, Record, Records, unless_damaged};
use crate::secrets::{digest, random_token};
use crate::traces::TraceDetails;
use crate::transact::Plan;
use crate::upgrades;

const TICKET_LIFE: SignedDuration = SignedDuration::from_mins(1);
/// The store deletes what has expired in no order, and days late.
const TRACE_LIFE: SignedDuration = SignedDuration::from_hours(7 * 24);
const MOST_FEEDS: usize = 10;
/// Feeds that open at the same moment can pass the limit together, before any has been closed.
const MOST_EXAMINED: usize = 10 * MOST_FEEDS;

/// What opens a feed. A browser cannot give a WebSocket a header, and an access token must not go in a URL, so a ticket
/// goes there instead. It is stored and not signed, so that the function that opens feeds needs no signing key.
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
        self.issued.checked_add(TICKET_LIFE).ok()
    }
}

fn ticket_key(secret: &str) -> KeyOf<Ticket> {
    Key::FeedTicket(digest(secret)).into()
}

impl App {
    /// URL-safe text that opens the bearer's feed once, within a minute, and is good for nothing else.
    pub async fn feed_ticket(&self, bearer: &Bearer, tag: Option<FeedTag>) -> Result<String> {
        let ticket = Ticket {
            player: bearer.name.clone(),
            session: bearer.session.clone(),
            tag,
            issued: self.clock.now(),
        };
        self.transact(|| async {
            let profile = self.store.hold_own_profile(&ticket.player).await?;
            let secret = random_token();
            let details = TraceDetails { contact: None, expires: ticket.issued.checked_add(TRACE_LIFE).ok() };
            let trace = Trace::FeedTicket(digest(&secret)).key(&ticket.player).put(Guard::None, &details)?;
            let write = ticket_key(&secret).put(Guard::New, &ticket)?;
            Ok(Plan::new(secret, [write, trace, profile]))
        })
        .await
    }

    /// Returns whose feed it is. A connection can die unnoticed, so a player is never refused for having too many:
    /// the [`News::Sessions`] that must follow closes their oldest.
    pub async fn open_feed(&self, ticket: &str, connection: &str) -> Result<Name> {
        let since = self.clock.now();
        let Ticket { player, session, tag, .. } =
            self.transact(|| redeem(&self.store, ticket, since)).await?;
        Sessions::of(&self.store, &player).await?.check(&session)?;
        let network = self.allow_feed().await?;
        let listener = Listener { player, session, tag, connection: connection.into(), since, network };
        self.listeners.add(&listener).await?;
        Ok(listener.player)
    }

    /// Tells feeds, and raises alerts. Fails only if the store does, and then not before the rest of the news has been
    /// told. A push that fails is logged, and does not stop the others.
    pub async fn announce(&self, news: &[News], push: &dyn Push, wording: Wording) -> Result<()> {
        Announcer { app: self, push, wording }.announce(news).await
    }
}

async fn redeem(store: &Records, secret: &str, now: Timestamp) -> Result<Plan<Ticket>> {
    let mut stored = store.versioned(ticket_key(secret)).await?;
    let Some(ticket) = stored.value.take().filter(|ticket| now.duration_since(ticket.issued) <= TICKET_LIFE)
    else {
        return Err(Error::Unauthorized(
            "This URL is not valid, is used, or is over a minute old: ask for a new one",
        ));
    };
    let trace = Trace::FeedTicket(digest(secret)).key(&ticket.player).delete();
    Ok(Plan::new(ticket, [stored.delete(), trace]))
}

/// A write that feeds may have to hear of.
#[derive(Clone, Debug, PartialEq)]
pub enum News {
    Version(GameId, u32),
    /// A version that the caller has at hand, and so costs no read.
    Entry(Arc<Entry>),
    Message(GameId, u32),
    Tournament(TournamentId),
    /// One of this player's sessions has ended, or has opened a feed.
    Sessions(Name),
}

impl News {
    /// What a write at this key means to feeds. The template's stream filter lets the same keys through.
    pub fn at(key: Key) -> Option<Self> {
        match key {
            Key::Version(Space::V1, game, version) => Some(Self::Version(game, version)),
            Key::Message(game, id) => Some(Self::Message(game, id)),
            Key::TournamentBulletin(id) => Some(Self::Tournament(id)),
            Key::EndedSessions(player) | Key::Listener(player, ..) => Some(Self::Sessions(player)),
            _ => None,
        }
    }
}

/// What a feed is told.
pub enum Message<'a> {
    Game { entry: &'a Entry, to: &'a Name },
    Said(&'a GameId, &'a TableMessage),
    Tournament(&'a TournamentId),
    SignedOut,
}

/// Puts a message into the text that is sent.
pub type Wording = fn(Message<'_>) -> String;

struct Announcer<'a> {
    app: &'a App,
    push: &'a dyn Push,
    wording: Wording,
}

/// A change, and the players whom it concerns.
struct Notice {
    subject: Subject,
    players: Vec<Name>,
}

enum Subject {
    Game(Arc<Entry>),
    /// With the version that was the newest then.
    Said(Box<Entry>, TableMessage),
    Tournament(TournamentId),
}

impl Subject {
    /// Whether this is a version that the listener's own client made, and so has had as a reply.
    fn came_from(&self, listener: &Listener) -> bool {
        let Self::Game(entry) = self else { return false };
        entry.feed.is_some() && listener.tag == entry.feed && listener.player.key() == entry.by.key()
    }
}

impl Announcer<'_> {
    async fn announce(&self, news: &[News]) -> Result<()> {
        // Ended sessions lose their feeds in this first step, so they hear nothing that came in the same batch.
        let taken_in = join_all(news.iter().map(|news| self.take_in(news))).await;
        let (mut notices, mut outcome) = (Vec::new(), Ok(()));
        for taken in taken_in {
            match taken {
                Ok(notice) => notices.extend(notice),
                Err(error) => outcome = Err(error),
            }
        }
        self.deliver(&notices).await.and(outcome)
    }

    async fn take_in(&self, news: &News) -> Result<Option<Notice>> {
        match news {
            News::Version(id, version) => match self.version(id, *version).await? {
                Some(entry) => self.notice_of(Arc::new(entry)).await.map(Some),
                None => Ok(None),
            },
            News::Entry(entry) => self.notice_of(entry.clone()).await.map(Some),
            News::Message(id, number) => {
                let message = self.app.store.read(TableMessage::key(id, *number)).await?;
                let Some(message) = message.filter(|it| !it.is_erased()) else { return Ok(None) };
                let entry = self.app.store.newest(Space::V1, id).await?;
                let players = self.app.listeners_to(&message.by, &entry.game).await?;
                Ok(Some(Notice { subject: Subject::Said(entry.into(), message), players }))
            }
            News::Tournament(id) => {
                let stored = unless_damaged(self.app.stamped_tournament(id).await, id)?;
                let players = stored.iter().flat_map(|it| it.tournament.audience()).cloned().collect();
                Ok(Some(Notice { subject: Subject::Tournament(id.clone()), players }))
            }
            News::Sessions(player) => self.close_ended_feeds(player).await.map(|()| None),
        }
    }

    async fn version(&self, id: &GameId, version: u32) -> Result<Option<Entry>> {
        self.app.store.read_written_once(version_key(Space::V1, id, version)).await
    }

    /// The newest first, without those that the gateway has closed for their age.
    async fn listeners_of(&self, player: &Name, limit: usize) -> Result<Vec<Listener>> {
        let now = self.app.clock.now();
        let mut listeners = self.app.listeners.of(player, limit).await?;
        listeners.retain(|listener| now.duration_since(listener.since) < LONGEST_WATCH);
        Ok(listeners)
    }

    /// Whoever lost their seat or invitation in this version is named only in the version before.
    async fn notice_of(&self, entry: Arc<Entry>) -> Result<Notice> {
        let mut players: Vec<Name> = entry.game.seated_or_invited().cloned().collect();
        if entry.command.may_unseat()
            && let Some(before) = self.version(&entry.game.id, entry.game.version.saturating_sub(1)).await?
        {
            players.extend(before.game.seated_or_invited().cloned());
        }
        Ok(Notice { subject: Subject::Game(entry), players })
    }

    /// Reads each player's listeners once, however many notices concern them.
    async fn deliver(&self, notices: &[Notice]) -> Result<()> {
        let by_player = subjects_by_player(notices);
        let told = join_all(by_player.iter().map(|(player, subjects)| self.tell(player, subjects))).await;
        told.into_iter().collect()
    }

    async fn tell(&self, player: &Name, subjects: &[&Subject]) -> Result<()> {
        let mut listeners = self.listeners_of(player, MOST_FEEDS).await?;
        for listener in listeners.iter().filter(|it| !subjects.iter().all(|subject| subject.came_from(it))) {
            // The news of a session's end may have been lost, or have gone to another server.
            let bearer = Bearer { name: player.clone(), session: listener.session.clone() };
            if self.app.check_session(&bearer).await.is_err() {
                self.close_ended_feeds(player).await?;
                listeners = self.listeners_of(player, MOST_FEEDS).await?;
                break;
            }
        }
        let sent = join_all(listeners.iter().map(|listener| self.send_all(listener, player, subjects))).await;
        for subject in subjects {
            match subject {
                Subject::Game(entry) => self.app.raise_alert(player, entry, None).await,
                Subject::Said(entry, message) => self.app.raise_alert(player, entry, Some(message)).await,
                Subject::Tournament(_) => {}
            }
        }
        sent.into_iter().collect()
    }

    fn words(&self, subject: &Subject, to: &Name) -> String {
        (self.wording)(match subject {
            Subject::Game(entry) => Message::Game { entry, to },
            Subject::Said(entry, message) => Message::Said(&entry.game.id, message),
            Subject::Tournament(id) => Message::Tournament(id),
        })
    }

    /// Stops at the first failure, so that one broken connection cannot use up a batch's time.
    async fn send_all(&self, listener: &Listener, player: &Name, subjects: &[&Subject]) -> Result<()> {
        for subject in subjects {
            if subject.came_from(listener) {
                continue;
            }
            let message = self.words(subject, player);
            let Err(failure) = self.push.send(&listener.connection, &message).await else { continue };
            let age = self.app.clock.now().duration_since(listener.since);
            if matches!(failure, PushError::Gone) && age >= HANDSHAKE {
                return self.app.listeners.remove(listener).await;
            }
            log_unless_gone(Err(failure));
            break;
        }
        Ok(())
    }

    /// Closes the feeds of the player's ended sessions, and the oldest of the rest if there are too many.
    async fn close_ended_feeds(&self, player: &Name) -> Result<()> {
        let listeners = self.listeners_of(player, MOST_EXAMINED).await?;
        if listeners.is_empty() {
            return Ok(());
        }
        let sessions = Sessions::of(&self.app.store, player).await?;
        let (mut closings, mut kept) = (Vec::new(), 0);
        for listener in &listeners {
            if sessions.check(&listener.session).is_err() {
                closings.push(self.close(listener, Some((self.wording)(Message::SignedOut))));
            } else if kept == MOST_FEEDS {
                closings.push(self.close(listener, None));
            } else {
                kept += 1;
            }
        }
        join_all(closings).await.into_iter().collect()
    }

    /// The listener is forgotten even if the connection cannot be reached, so that it is sent nothing more.
    async fn close(&self, listener: &Listener, last_message: Option<String>) -> Result<()> {
        if let Some(message) = &last_message {
            log_unless_gone(self.push.send(&listener.connection, message).await);
        }
        log_unless_gone(self.push.close(&listener.connection).await);
        self.app.listeners.remove(listener).await
    }
}

/// Each player once, with each of their subjects once and in order.
fn subjects_by_player(notices: &[Notice]) -> Vec<(&Name, Vec<&Subject>)> {
    let mut by_key: HashMap<String, (&Name, Vec<&Subject>)> = HashMap::new();
    for Notice { subject, players } in notices {
        for player in players {
            let (_, subjects) = by_key.entry(player.key()).or_insert_with(|| (player, Vec::new()));
            if !subjects.last().is_some_and(|last| std::ptr::eq(*last, subject)) {
                subjects.push(subject);
            }
        }
    }
    by_key.into_values().collect()
}

/// The caller carries on, so the alarm on lines of this level is the only sign of the failure.
fn log_unless_gone(pushed: Result<(), PushError>) {
    if let Err(PushError::Failed(cause)) = pushed {
        tracing::error!(error = ?cause, "A push to a feed failed");
    }
}
