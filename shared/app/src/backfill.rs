//! Formats 1 and 2 had no traces. One pass over the whole store fills them in, when an account from then first needs
//! its own.

use jiff::Timestamp;
use parlour_domain::tournament::Tournament;
use parlour_domain::{Entry, Game, Name};
use serde::{Deserialize, Serialize};

use crate::alarms::{self, Alarm, TimeForARun};
use crate::app::App;
use crate::error::{Error, Result};
use crate::log::lists::GameRow;
use crate::ports::{Commit, Cursor, GameList, Item, Job, Key, List, Query, Space, Trace, Write};
use crate::records::{KeyOf, Record, Versioned, decode, unless_damaged};
use crate::traces::{Names, trace_contacts};

const ITEMS_AT_ONCE: usize = 200;

#[derive(Default, Serialize, Deserialize)]
pub(crate) struct Backfill {
    after: Option<Cursor>,
    done: bool,
}

impl Record for Backfill {}

impl Versioned<Backfill> {
    pub fn is_done(&self) -> bool {
        self.value.as_ref().is_some_and(|backfill| backfill.done)
    }

    pub fn is_under_way(&self) -> bool {
        self.value.is_some() && !self.is_done()
    }
}

impl App {
    pub(crate) async fn backfill(&self) -> Result<Versioned<Backfill>> {
        self.store.versioned_unless_damaged(KeyOf::from(Key::Backfill)).await
    }

    /// Starts it, unless it has been started.
    pub(crate) async fn ask_for_backfill(&self, stored: &Versioned<Backfill>) -> Result<()> {
        if stored.value.is_none() {
            let alarm = alarms::set(Job::Backfill, self.clock.now())?;
            self.store.commit([stored.put(&Backfill::default())?, alarm]).await?;
        }
        Ok(())
    }

    /// Gives the time at which to call it again. It may be killed at any point, and then does one page again.
    pub(crate) async fn continue_backfill(&self) -> Result<Option<Timestamp>> {
        let time = TimeForARun::start();
        while !time.is_up() {
            let stored = self.backfill().await?;
            if stored.is_done() {
                return self.wake_erasures().await.map(|()| None);
            }
            let after = stored.value.as_ref().and_then(|backfill| backfill.after.as_ref());
            let page = self.store.scan(after, ITEMS_AT_ONCE).await?;
            let mut writes: Vec<Write> = Vec::new();
            for (key, item) in &page.items {
                for trace in unless_damaged(traces_to(key, item), key)?.unwrap_or_default() {
                    if writes.iter().all(|other| other.key != trace.key) {
                        writes.push(trace);
                    }
                }
            }
            if self.store.commit_each(writes).await? == Commit::Lost {
                return Err(Error::Busy);
            }
            let progress = Backfill { done: page.next.is_none(), after: page.next };
            if self.store.commit([stored.put(&progress)?]).await? == Commit::Lost {
                break;
            }
        }
        Ok(Some(self.clock.now()))
    }

    async fn wake_erasures(&self) -> Result<()> {
        for (Alarm { job, .. }, _) in self.store.rows(Query::first(usize::MAX, List::Alarms)).await? {
            if let Job::Erasure(_) = job {
                self.store.commit_unguarded([alarms::set(job, self.clock.now())?]).await?;
            }
        }
        Ok(())
    }
}

/// How an erasure finds each item. No arm matches "any other", so a new key does not compile until it says so.
fn traces_to(key: &Key, item: &Item) -> Result<Vec<Write>> {
    let of_owner = |trace: Trace| Ok(vec![trace.put(&decode::<Belonging>(item)?.name)?]);
    // Every game gets one, since an erasure that an earlier release began may have deleted the player's rows.
    let of_game = |game: &Game, by: Option<&Name>| {
        let named = game.named();
        let players = named.iter().chain(by).filter(|player| !player.is_stand_in());
        players.map(|player| Trace::Game(game.created_at, game.id.clone()).put(player)).collect()
    };
    match key {
        Key::Version(Space::V1, ..) => decode(item).and_then(|entry: Entry| of_game(&entry.game, Some(&entry.by))),
        // The classic routes' players are not accounts.
        Key::Version(Space::Classic, ..)
        | Key::GameRow(GameList::Active(Space::Classic, _) | GameList::Finished(Space::Classic, _), ..)
        | Key::GooseTable(..)
        | Key::Racer(_)
        | Key::Email(_) => Ok(Vec::new()),
        Key::GameRow(..) => of_game(&decode::<GameRow>(item)?.game, None),
        Key::Tournament(id) => {
            let tournament: Tournament = decode(item)?;
            let players = tournament.followers().into_iter().chain(tournament.barred());
            players.filter(|it| !it.is_stand_in()).map(|player| Trace::Tournament(id.clone()).put(player)).collect()
        }
        Key::Friends(owner) | Key::Blocks(owner) => {
            let both_ways = decode::<Names>(item)?.names.into_iter().map(|contact| trace_contacts(owner, &contact));
            Ok(both_ways.collect::<Result<Vec<_>>>()?.concat())
        }
        Key::RefreshToken(digest) => of_owner(Trace::RefreshToken(digest.clone())),
        Key::Link(digest) => of_owner(Trace::Link(digest.clone())),
        Key::FeedTicket(digest) => of_owner(Trace::FeedTicket(digest.clone())),
        // These are on a list of the player's, or their keys follow from the name or from an item that is.
        Key::Profile(_)
        | Key::Account(_)
        | Key::PasswordTries(_)
        | Key::OwnPasswordTries(_)
        | Key::EndedSessions(_)
        | Key::EndedListProgress(_)
        | Key::Creation(..)
        | Key::Inbox(_)
        | Key::Message(..)
        | Key::Standing(..)
        | Key::Trace(..)
        | Key::Lookalike(_)
        | Key::Usage(..)
        | Key::Listener(..)
        | Key::FeedConnection(_)
        | Key::SocketFrom(..)
        | Key::TournamentRow(..)
        | Key::TournamentResult(..)
        | Key::Expulsion(_)
        | Key::Erasure(_)
        // These name nobody.
        | Key::TournamentInspection(_)
        | Key::TournamentHead(_)
        | Key::TournamentBulletin(_)
        | Key::SignUps(_)
        | Key::SignUpKey(_)
        | Key::Offer(_)
        | Key::Histogram(..)
        | Key::Watcher(..)
        | Key::Connection(_)
        | Key::Alarm(_)
        | Key::Heartbeat
        | Key::Downtime
        | Key::Backfill
        | Key::Tombstone(_) => Ok(Vec::new()),
    }
}

/// As much of a record as shows whose it is.
#[derive(Serialize, Deserialize)]
struct Belonging {
    #[serde(alias = "player")]
    name: Name,
}

impl Record for Belonging {}
