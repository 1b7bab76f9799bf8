//! Reading a game, its history, and lists of games.

use std::collections::HashSet;

use futures::{StreamExt, TryStreamExt, stream};
use parlour_domain::tournament::Tournament;
use parlour_domain::{Entry, Game, GameId, Kind, Name, Refusal};
use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::error::Result;
use crate::log::lists::GameRow;
use crate::paging::{Batch, Page, PageRequest};
use crate::ports::{Cursor, GameList, Key, Space};
use crate::records::{KeyOf, READS_AT_ONCE, Record, unless_damaged};
use crate::tombstones::is_erased;
use crate::transact::Plan;

/// A filtered page ends early after this many games, so that one request's reads are bounded.
const MOST_EXAMINED: usize = 1_000;
const FEWEST_AT_ONCE_WHEN_FILTERED: usize = 50;
/// Well within the 100 items that a transaction holds.
const GAMES_AT_ONCE: usize = 50;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PlayerGames {
    /// Waiting, playing or paused. It includes invitations, and games that go on after the player has left.
    Active,
    Finished,
    /// Finished games, the latest to end first.
    Ended,
    /// Also those that went ahead without the player, who declined, left or was dropped before the start.
    Cancelled,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GameFilter {
    pub which: PlayerGames,
    pub kind: Option<Kind>,
    /// Whether the player is asked to roll or move.
    pub their_turn: Option<bool>,
}

impl GameFilter {
    fn admits_kind_of(self, game: &Game) -> bool {
        self.kind.is_none_or(|kind| game.kind() == kind)
    }
}

impl From<PlayerGames> for GameFilter {
    fn from(which: PlayerGames) -> Self {
        Self { which, kind: None, their_turn: None }
    }
}

/// How far a player's list of games by their end has been filled. Format 1 had only the list by creation, so its games
/// are copied when the player's list is first asked for. This is stored with each batch, so that the next request goes
/// on where one ran out of time.
#[derive(Default, Serialize, Deserialize)]
pub(crate) struct EndedListProgress {
    after: Option<Cursor>,
    done: bool,
}

impl Record for EndedListProgress {}

impl EndedListProgress {
    fn key(player: &Name) -> KeyOf<Self> {
        Key::EndedListProgress(player.clone()).into()
    }
}

impl App {
    /// The game as it was at `version`, or else as it is.
    pub async fn game(&self, id: &GameId, version: Option<u32>) -> Result<Entry> {
        match version {
            Some(version) => self.store.existing_version(Space::V1, id, version).await,
            None => self.store.newest(Space::V1, id).await,
        }
    }

    pub async fn history(&self, id: &GameId, after: u32, request: &PageRequest) -> Result<Page<Entry>> {
        let pager = self.pager::<u32>(format!("history {id}"), request)?;
        let after = pager.after.unwrap_or(0).max(after);
        let entries = self.store.versions_after(Space::V1, id, after, pager.wanted()).await?;
        entries.iter().try_for_each(|entry| entry.game.terms.options.check_readable())?;
        if entries.is_empty() {
            self.store.newest(Space::V1, id).await?;
        }
        let with_cursor = |entry: Entry| {
            let version = entry.game.version;
            (entry, version)
        };
        pager.page(entries.into_iter().map(with_cursor).collect())
    }

    /// `player`'s games, newest first. Only active ones have their boards. With a filter, a page may be short, or even
    /// empty, before the list has ended.
    pub async fn games_of(
        &self,
        by: &Name,
        player: &Name,
        filter: GameFilter,
        request: &PageRequest,
    ) -> Result<Page<Game>> {
        let which = filter.which;
        let player = match which {
            _ if player == by => by.clone(),
            PlayerGames::Active => {
                return Err(Refusal::Forbidden("Another player's active games are private").into());
            }
            PlayerGames::Cancelled => {
                return Err(Refusal::Forbidden("Another player's cancelled games are private").into());
            }
            PlayerGames::Finished | PlayerGames::Ended => self.profile(player).await?.name,
        };
        let (mut scope, mut at_once) = (format!("{which:?} games of {}", player.key()), request.limit + 1);
        if filter != which.into() {
            scope = format!("{filter:?} {scope}");
            at_once = at_once.max(FEWEST_AT_ONCE_WHEN_FILTERED);
        }
        let pager = self.pager::<Cursor>(scope, request)?;
        let list = match which {
            PlayerGames::Active => GameList::Active(Space::V1, player.clone()),
            PlayerGames::Finished => GameList::Finished(Space::V1, player.clone()),
            PlayerGames::Ended => {
                self.fill_ended_list(&player).await?;
                GameList::Ended(player.clone())
            }
            PlayerGames::Cancelled => {
                self.await_traces_of(&player).await?;
                let batch_after = |after| async {
                    let mut batch = self.cancelled_games(&player, after, at_once).await?;
                    batch
                        .rows
                        .retain(|(game, _)| filter.admits_kind_of(game) && filter.their_turn != Some(true));
                    Ok(batch)
                };
                return pager.page_of_batches(MOST_EXAMINED.div_ceil(at_once), batch_after).await;
            }
        };

        let batch_after = |after| async {
            let rows = self.listed(list.clone(), after, at_once).await?;
            let next =
                if rows.len() < at_once { None } else { rows.last().map(|(_, cursor)| cursor.clone()) };
            let mut rows = self.matching(rows, &player, filter).await?;
            if player != *by {
                self.hide_private_tournaments(&mut rows).await?;
            }
            Ok(Batch { rows, next })
        };
        pager.page_of_batches(MOST_EXAMINED.div_ceil(at_once), batch_after).await
    }

    pub async fn lobby(&self, kind: Option<Kind>, request: &PageRequest) -> Result<Page<Game>> {
        let pager = self.pager::<Cursor>(format!("lobby {}", kind.map_or("", Kind::name)), request)?;
        pager.page(
            self.listed(
                GameList::Lobby(kind.map(|kind| kind.to_string())),
                pager.after.clone(),
                pager.wanted(),
            )
            .await?,
        )
    }

    async fn matching(
        &self,
        mut rows: Vec<(Game, Cursor)>,
        player: &Name,
        filter: GameFilter,
    ) -> Result<Vec<(Game, Cursor)>> {
        rows.retain(|(game, _)| filter.admits_kind_of(game));
        let reads = stream::iter(rows).map(|row| self.up_to_date(row)).buffered(READS_AT_ONCE);
        let mut rows: Vec<_> = reads.try_collect::<Vec<_>>().await?.into_iter().flatten().collect();
        rows.retain(|(game, _)| filter.their_turn.is_none_or(|wanted| game.is_turn_of(player) == wanted));
        Ok(rows)
    }

    /// A game names its tournament, and whoever has that id can join. So strangers see these games once it is over.
    async fn hide_private_tournaments(&self, rows: &mut Vec<(Game, Cursor)>) -> Result<()> {
        let ids: HashSet<_> = rows.iter().filter_map(|(game, _)| game.terms.tournament.clone()).collect();
        let keys = ids.into_iter().map(|id| Key::Tournament(id).into()).collect();
        for tournament in self.store.read_each::<Tournament>(keys).await? {
            if !tournament.public && tournament.is_active() {
                rows.retain(|(game, _)| game.terms.tournament.as_ref() != Some(&tournament.id));
            }
        }
        Ok(())
    }

    /// `None` for a game that was listed as active, and has since ended or been lost.
    async fn up_to_date(&self, (listed, cursor): (Game, Cursor)) -> Result<Option<(Game, Cursor)>> {
        if !listed.is_active() {
            return Ok(Some((listed, cursor)));
        }
        let newest = unless_damaged(self.store.newest(Space::V1, &listed.id).await, &listed.id)?;
        Ok(newest.map(|entry| (entry.game, cursor)).filter(|(game, _)| game.is_active()))
    }

    async fn fill_ended_list(&self, player: &Name) -> Result<()> {
        while !self.transact(|| self.plan_next_batch(player)).await? {}
        Ok(())
    }

    /// The answer says whether the list is complete.
    async fn plan_next_batch(&self, player: &Name) -> Result<Plan<bool>> {
        let mut stored = self.store.versioned_unless_damaged(EndedListProgress::key(player)).await?;
        let EndedListProgress { after, done } = stored.value.take().unwrap_or_default();
        // A request that is under way must not store an erased name again.
        if done || is_erased(&self.store, player).await? {
            return Ok(Plan::only(true));
        }
        let rows = self.listed(GameList::Finished(Space::V1, player.clone()), after, GAMES_AT_ONCE).await?;
        let (after, done) = (rows.last().map(|(_, cursor)| cursor.clone()), rows.len() < GAMES_AT_ONCE);
        let ended = GameList::Ended(player.clone());
        let copies: Result<Vec<_>> = rows.iter().map(|(game, _)| GameRow::put(&ended, game)).collect();
        Ok(Plan::new(done, copies?).and([stored.put(&EndedListProgress { after, done })?]))
    }
}
