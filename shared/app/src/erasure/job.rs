//! The worker's part of an erasure: it passes over the whole store, until a pass finds nothing. Each item is decoded as
//! its type, and not searched as text, since a name may be the same as any word of the JSON.
//!
//! Play goes on meanwhile, so a pass can miss what is written behind it. The next pass finds that.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use futures::{StreamExt, TryStreamExt, stream};
use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::{GameResult, Tournament, TournamentId};
use parlour_domain::{Entry, GameId, Name};
use serde::{Deserialize, Serialize};

use super::request::Erasure;
use crate::app::App;
use crate::error::Result;
use crate::limits::quotas::player_as_owner;
use crate::log::game_log::GameLog;
use crate::log::lists::GameRow;
use crate::players::contacts::Names;
use crate::ports::{Change, Commit, GameList, Guard, Item, Key, List, Query, Space, TournamentList, Write};
use crate::records::{KeyOf, READS_AT_ONCE, Record, decode, unless_damaged};
use crate::transact::Plan;
use crate::work::chance;

const ITEMS_AT_ONCE: usize = 100;
/// After this, a run finishes its page and leaves the rest to the next. A worker has 30 s.
const TIME_FOR_A_RUN: Duration = Duration::from_secs(5);

const LONGEST_WAIT_FOR_FEEDS: SignedDuration = SignedDuration::from_secs(30);
const NEXT_LOOK_AT_FEEDS: SignedDuration = SignedDuration::from_secs(2);

impl App {
    /// Gives the time at which to call it again. It may be killed at any point, and then does one page again.
    pub(crate) async fn continue_erasure(&self, id: &str) -> Result<Option<Timestamp>> {
        let began = Instant::now();
        while began.elapsed() < TIME_FOR_A_RUN {
            let stored = self.store.versioned(Erasure::key(id)).await?;
            let Some(erasure) = stored.value.clone() else { return Ok(None) };
            if self.must_wait_for_feeds(&erasure).await? {
                return Ok(Some(self.clock.now().checked_add(NEXT_LOOK_AT_FEEDS).unwrap_or(Timestamp::MAX)));
            }
            let write = match self.erase_next_page(erasure).await? {
                Some(erasure) => stored.put(&erasure)?,
                None => stored.delete(),
            };
            if self.store.commit(&[write]).await? == Commit::Lost {
                break;
            }
        }
        Ok(Some(self.clock.now()))
    }

    /// `None` when the job is done.
    async fn erase_next_page(&self, mut erasure: Erasure) -> Result<Option<Erasure>> {
        let page = self.store.scan(erasure.after.as_ref(), ITEMS_AT_ONCE).await?;
        let found_any = self.sweep(&erasure, page.items).await?;
        erasure.needs_another_pass |= found_any;
        erasure.after = page.next;
        if erasure.after.is_none() {
            if !erasure.needs_another_pass {
                return Ok(None);
            }
            erasure.needs_another_pass = false;
        }
        Ok(Some(erasure))
    }

    /// A feed whose listener was deleted too soon would never be told that it is signed out.
    async fn must_wait_for_feeds(&self, erasure: &Erasure) -> Result<bool> {
        if erasure.after.is_some()
            || self.clock.now().duration_since(erasure.asked_at) >= LONGEST_WAIT_FOR_FEEDS
        {
            return Ok(false);
        }
        Ok(!self.store.query(&Query::first(1, List::Listeners(erasure.player.clone()))).await?.is_empty())
    }

    /// Tells whether any item had the name.
    async fn sweep(&self, erasure: &Erasure, items: Vec<(Key, Item)>) -> Result<bool> {
        let mut findings = Findings::default();
        for (key, item) in &items {
            unless_damaged(findings.examine(erasure, key, item), key)?;
        }
        let Findings { games, tournaments, writes } = findings;
        let found_any = !writes.is_empty() || !tournaments.is_empty();

        for id in &tournaments {
            self.erase_from_tournament(id, &erasure.player, &erasure.stand_in(id)).await?;
        }
        let departures = stream::iter(games).map(|id| self.leave_unless_damaged(erasure, id));
        departures.buffer_unordered(READS_AT_ONCE).try_collect::<()>().await?;
        let rewrites = stream::iter(writes).map(|write| self.write_unless_changed(write));
        rewrites.buffer_unordered(READS_AT_ONCE).try_collect::<()>().await?;
        Ok(found_any)
    }

    async fn leave_unless_damaged(&self, erasure: &Erasure, id: GameId) -> Result<()> {
        unless_damaged(self.leave_game(erasure, &id).await, &id).map(drop)
    }

    /// An item that has changed since the scan is left to the next pass.
    async fn write_unless_changed(&self, write: Write) -> Result<()> {
        self.store.commit(&[write]).await?;
        Ok(())
    }

    /// Afterwards the game has ended, or its newest version is without the name.
    async fn leave_game(&self, erasure: &Erasure, id: &GameId) -> Result<()> {
        let log = self.game_log(Space::V1);
        let game = log.newest(id).await?.game;
        if !game.is_active() {
            return Ok(());
        }
        if game.expected().contains(&&erasure.player) {
            if let Some(tournament) = &game.terms.tournament {
                self.settle_tournament_without(tournament, &erasure.player).await?;
            }
            self.transact(|| async { log.expel(log.newest(id).await?, &erasure.player).await }).await?;
        }
        self.transact(|| self.plan_restatement(&log, id, erasure)).await?;
        Ok(())
    }

    /// Rewriting the newest version would not do: a move that had read it would bring the name back.
    async fn plan_restatement(
        &self,
        log: &GameLog<'_>,
        id: &GameId,
        erasure: &Erasure,
    ) -> Result<Plan<Entry>> {
        let newest = log.newest(id).await?;
        let stand_in = erasure.stand_in(id);
        match newest.game.erased(&erasure.player, &stand_in, self.clock.now(), chance()) {
            Some(draft) if newest.game.is_active() => log.append(Some(&newest.game), draft).await,
            _ => Ok(Plan::only(newest)),
        }
    }
}

/// What an erasure does with an item.
#[derive(Clone, Copy)]
enum Treatment {
    Keep,
    Delete,
    /// The item is of use to one player only, whom its field `name` or `player` names.
    DeleteIfTheirs,
    RewriteVersion,
    RewriteGameRow,
    RewriteTournament,
    RewriteResult,
    RewriteNames,
}

impl Key {
    /// No arm matches "any other", so a new key does not compile until it says what becomes of its item.
    fn treatment(&self, erased: &Name) -> Treatment {
        let unless_theirs = |owner: &Name, other| if owner == erased { Treatment::Delete } else { other };
        match self {
            Self::Profile(owner)
            | Self::Account(owner)
            | Self::PasswordTries(owner)
            | Self::OwnPasswordTries(owner)
            | Self::EndedSessions(owner)
            | Self::EndedListProgress(owner)
            | Self::Creation(owner, _)
            | Self::Standing(owner, _)
            | Self::Listener(owner, ..)
            | Self::TournamentRow(TournamentList::Of(owner), ..) => unless_theirs(owner, Treatment::Keep),
            Self::Friends(owner) | Self::Blocks(owner) => unless_theirs(owner, Treatment::RewriteNames),
            Self::GameRow(list, ..) => match list {
                GameList::Active(Space::V1, owner)
                | GameList::Finished(Space::V1, owner)
                | GameList::Ended(owner) => unless_theirs(owner, Treatment::RewriteGameRow),
                GameList::Lobby(_) => Treatment::RewriteGameRow,
                GameList::Active(Space::Classic, _) | GameList::Finished(Space::Classic, _) => {
                    Treatment::Keep
                }
            },
            // A quota is kept under a digest of the name, but can still show which games were the player's.
            Self::Usage(owner, _) if *owner == player_as_owner(erased) => Treatment::Delete,
            Self::Version(Space::V1, ..) => Treatment::RewriteVersion,
            Self::Tournament(_) => Treatment::RewriteTournament,
            Self::TournamentResult(..) => Treatment::RewriteResult,
            Self::RefreshToken(_)
            | Self::Link(_)
            | Self::Lookalike(_)
            | Self::FeedTicket(_)
            | Self::FeedConnection(_) => Treatment::DeleteIfTheirs,
            // The classic routes' players are not accounts.
            Self::Version(Space::Classic, ..) | Self::GooseTable(..) | Self::Racer(_) | Self::Email(_) => {
                Treatment::Keep
            }
            Self::TournamentRow(TournamentList::Public(_), ..)
            | Self::TournamentInspection(_)
            | Self::Usage(..)
            | Self::SignUps(_)
            | Self::Offer(_)
            | Self::Histogram(..)
            | Self::Watcher(..)
            | Self::Connection(_)
            | Self::Alarm(_)
            | Self::Heartbeat
            | Self::Erasure(_)
            | Self::Tombstone(_) => Treatment::Keep,
        }
    }
}

/// As much of a record as shows whose it is.
#[derive(Serialize, Deserialize)]
struct Belonging {
    #[serde(alias = "player")]
    name: Name,
}

impl Record for Belonging {}

/// What a page calls for.
#[derive(Default)]
struct Findings {
    /// Those with a version that names the player, at which they had not yet ended.
    games: HashSet<GameId>,
    tournaments: Vec<TournamentId>,
    writes: Vec<Write>,
}

impl Findings {
    fn examine(&mut self, erasure: &Erasure, key: &Key, item: &Item) -> Result<()> {
        let player = &erasure.player;
        match key.treatment(player) {
            Treatment::Keep => {}
            Treatment::Delete => self.delete(key, item),
            Treatment::RewriteVersion => {
                let mut entry: Entry = decode(item)?;
                let stand_in = erasure.stand_in(&entry.game.id);
                if entry.erase(player, &stand_in) {
                    self.rewrite(key, item, &entry)?;
                    if entry.game.is_active() {
                        self.games.insert(entry.game.id);
                    }
                }
            }
            Treatment::RewriteGameRow => {
                let mut row: GameRow = decode(item)?;
                let stand_in = erasure.stand_in(&row.game.id);
                if row.game.erase(player, &stand_in) {
                    self.rewrite(key, item, &row)?;
                }
            }
            Treatment::RewriteTournament => {
                let tournament: Tournament = decode(item)?;
                if tournament.organiser == *player || tournament.knows(player) {
                    self.tournaments.push(tournament.id);
                }
            }
            Treatment::RewriteResult => {
                let mut result: GameResult = decode(item)?;
                if remove(&mut result.absent, player) {
                    self.rewrite(key, item, &result)?;
                }
            }
            Treatment::RewriteNames => {
                let mut list: Names = decode(item)?;
                if remove(&mut list.names, player) {
                    self.rewrite(key, item, &list)?;
                }
            }
            Treatment::DeleteIfTheirs => {
                if decode::<Belonging>(item)?.name == *player {
                    self.delete(key, item);
                }
            }
        }
        Ok(())
    }

    fn rewrite<R: Record>(&mut self, key: &Key, item: &Item, record: &R) -> Result<()> {
        self.writes.push(KeyOf::<R>::from(key.clone()).put(unchanged(item), record)?);
        Ok(())
    }

    fn delete(&mut self, key: &Key, item: &Item) {
        self.writes.push(Write { key: key.clone(), guard: unchanged(item), change: Change::Delete });
    }
}

fn unchanged(item: &Item) -> Guard {
    Guard::Unchanged(item.revision.clone())
}

/// Tells whether the player was among them.
fn remove(names: &mut Vec<Name>, player: &Name) -> bool {
    let before = names.len();
    names.retain(|name| name != player);
    names.len() < before
}
