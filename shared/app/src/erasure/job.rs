//! The worker's part of an erasure. It goes through the player's own lists and traces, and deletes each entry once what
//! that leads to is without the name. So it may be killed at any point, and needs to store no progress.

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::Name;

use super::request::Erasure;
use crate::alarms::TimeForARun;
use crate::app::App;
use crate::connections::{Listener, Subscriber};
use crate::error::Result;
use crate::players::account::Link;
use crate::players::contacts::NameList;
use crate::ports::{Commit, GameList, Key, List, Query, Space, TournamentList, Trace, Write};
use crate::profiles::Lookalikes;
use crate::quotas::player_as_owner;
use crate::records::{KeyOf, unless_damaged};
use crate::traces::TraceDetails;
use crate::transact::Plan;

/// An entry leaves three writes at most, so a page and what waits beside it fit the 100 items of a transaction.
const ENTRIES_AT_ONCE: usize = 20;
const FOLLOWED_AT_ONCE: usize = 4;

const LONGEST_WAIT_FOR_FEEDS: SignedDuration = SignedDuration::from_secs(30);
const NEXT_LOOK_AT_FEEDS: SignedDuration = SignedDuration::from_secs(1);
/// The backfill wakes those that wait for it, so this is only in case.
const NEXT_LOOK_AT_BACKFILL: SignedDuration = SignedDuration::from_mins(15);

/// Leaving a tournament ends games, and leaving a game adds to the later lists.
fn lists_of(player: &Name) -> [List; 6] {
    [
        List::Listeners(player.clone()),
        List::Tournaments(TournamentList::Of(player.clone())),
        List::Games(GameList::Active(Space::V1, player.clone())),
        List::Games(GameList::Finished(Space::V1, player.clone())),
        List::Belongings(player.clone()),
        // A quota is kept under a digest of the name, but can still show which games were the player's.
        List::Usage(player_as_owner(player)),
    ]
}

impl App {
    /// Gives the time at which to call it again.
    pub(crate) async fn continue_erasure(&self, id: &str) -> Result<Option<Timestamp>> {
        let stored = self.store.versioned(Erasure::key(id)).await?;
        let Some(erasure) = &stored.value else { return Ok(None) };
        let (player, now) = (&erasure.player, self.clock.now());
        let may_wait_for_feeds = now.duration_since(erasure.asked_at) < LONGEST_WAIT_FOR_FEEDS;

        let ahead =
            self.having_read(Lookalikes::recorded_keys(player).chain([Key::Backfill]).collect()).await?;
        let backfill = ahead.backfill().await?;
        // A backfill that is under way could write the name again, from a page that it has read.
        if backfill.is_under_way() || !(erasure.traced || backfill.is_done()) {
            self.ask_for_backfill(&backfill).await?;
            return Ok(now.checked_add(NEXT_LOOK_AT_BACKFILL).ok());
        }

        let (time, mut writes) = (TimeForARun::start(), Vec::new());
        for list in lists_of(player) {
            let mut query = Query::first(ENTRIES_AT_ONCE, list);
            loop {
                let (keys, mut cursors): (Vec<_>, Vec<_>) =
                    self.store.keys(&query).await?.into_iter().unzip();
                // A feed whose listener was deleted too soon would never be told that it is signed out.
                if matches!(keys.first(), Some(Key::Listener(..))) && may_wait_for_feeds {
                    return Ok(now.checked_add(NEXT_LOOK_AT_FEEDS).ok());
                }
                let follows = stream::iter(keys).map(|key| self.follow(erasure, key));
                let left: Vec<_> = follows.buffer_unordered(FOLLOWED_AT_ONCE).try_collect().await?;
                let has_made_headway = left.iter().any(Option::is_some);
                writes.extend(left.into_iter().flatten().flatten());

                let is_last_page = cursors.len() < ENTRIES_AT_ONCE;
                let must_rest = has_made_headway && time.is_up();
                let is_lost =
                    (must_rest || writes.len() >= ENTRIES_AT_ONCE) && !self.flush(&mut writes).await?;
                if must_rest || is_lost {
                    return Ok(Some(self.clock.now()));
                }
                if is_last_page {
                    break;
                }
                query = query.after(cursors.pop());
            }
        }

        let by_name =
            [Key::Account, Key::PasswordTries, Key::OwnPasswordTries].map(|key| key(player.clone()));
        writes.extend(by_name.into_iter().chain([Key::Expulsion(id.into())]).map(Key::delete));
        writes.extend(ahead.release_of_lookalikes(player).await?);
        writes.extend([backfill.hold(), stored.delete()]);
        Ok((!self.flush(&mut writes).await?).then(|| self.clock.now()))
    }

    /// Tells whether they landed.
    async fn flush(&self, writes: &mut Vec<Write>) -> Result<bool> {
        Ok(writes.is_empty() || self.store.commit(std::mem::take(writes)).await? == Commit::Landed)
    }

    /// Takes the name out of what an entry leads to, and gives the deletions that are left to do. `None` if that cannot
    /// be read. The entry then stays, for a later erasure of the same name.
    async fn follow(&self, erasure: &Erasure, key: Key) -> Result<Option<Vec<Write>>> {
        let player = &erasure.player;
        let mut writes = vec![key.clone().delete()];
        match &key {
            Key::GameRow(_, created_at, id) | Key::Trace(_, Trace::Game(created_at, id)) => {
                return Ok(self.erase_from_game(erasure, id, *created_at).await?.then(Vec::new));
            }
            Key::TournamentRow(.., id) | Key::Trace(_, Trace::Tournament(id)) => {
                let erased = self.erase_from_tournament(id, player, &erasure.stand_in(id)).await;
                return Ok(unless_damaged(erased, id)?.map(|()| writes));
            }
            Key::Trace(_, Trace::Contact(_)) => {
                self.transact(|| self.plan_parting(player, key.clone().into())).await?
            }
            Key::Trace(_, Trace::RefreshToken(digest)) => {
                writes.push(Key::RefreshToken(digest.clone()).delete())
            }
            Key::Trace(_, Trace::FeedTicket(digest)) => writes.push(Key::FeedTicket(digest.clone()).delete()),
            Key::Trace(_, Trace::Link(digest)) => {
                // The identity may have been linked to another account since.
                let link =
                    self.store.versioned_unless_damaged::<Link>(Key::Link(digest.clone()).into()).await?;
                writes.extend(link.value.as_ref().filter(|it| it.name == *player).map(|_| link.delete()));
            }
            Key::Listener(..) => {
                if let Some(listener) =
                    self.store.versioned_unless_damaged::<Listener>(key.into()).await?.value
                {
                    writes = listener.keys().into_iter().map(Key::delete).collect();
                }
            }
            _ => {}
        }
        Ok(Some(writes))
    }

    /// Takes the player off a contact's friends and blocks.
    async fn plan_parting(&self, player: &Name, trace: KeyOf<TraceDetails>) -> Result<Plan<()>> {
        let details = self.store.versioned_unless_damaged(trace).await?.value;
        let Some(contact) = details.and_then(|details| details.contact) else { return Ok(Plan::only(())) };
        let mut writes = vec![Trace::to_contact(player).key(&contact).delete()];
        for list in [NameList::Friends, NameList::Blocks] {
            let mut stored = self.store.versioned_unless_damaged(list.key(&contact)).await?;
            if let Some(mut listed) = stored.value.take().filter(|listed| listed.names.contains(player)) {
                listed.names.retain(|name| name != player);
                writes.push(stored.put(&listed)?);
            }
        }
        Ok(Plan::new((), writes))
    }
}
