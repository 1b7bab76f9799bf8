//! Taking an erased name out of one game: its messages, its versions, and its rows in every list. Each item is decoded as its type,
//! and not searched as text, since a name may be the same as any word of the JSON.

use jiff::Timestamp;
use parlour_domain::{Entry, Game, GameId, Name};

use super::request::Erasure;
use crate::app::App;
use crate::error::Result;
use crate::log::game_log::GameLog;
use crate::log::lists::GameRow;
use crate::log::versions::version_key;
use crate::ports::{Commit, GameList, Guard, Key, List, Query, Space, Trace};
use crate::records::{KeyOf, decode, unless_damaged};
use crate::transact::Plan;
use crate::work::chance;

const VERSIONS_AT_ONCE: usize = 100;

/// What a game's versions tell of where its rows can be.
#[derive(Default)]
struct Whereabouts {
    lists: Vec<GameList>,
    ended_at: Option<Timestamp>,
    has_unreadable_versions: bool,
}

impl Whereabouts {
    fn note(&mut self, game: &Game) {
        let of_player =
            |it: &Name| [GameList::Active, GameList::Finished].map(|list| list(Space::V1, it.clone()));
        let lobbies = [None, Some(game.kind().to_string())].map(GameList::Lobby);
        for list in game.seated_or_invited().filter(|it| !it.is_stand_in()).flat_map(of_player).chain(lobbies)
        {
            if !self.lists.contains(&list) {
                self.lists.push(list);
            }
        }
        self.ended_at = self.ended_at.or(game.outcome().map(|_| game.updated_at));
    }
}

impl App {
    /// Last of all it deletes the player's own rows. `false` if no version can be read, as in a kind that the site no
    /// longer offers.
    pub(super) async fn erase_from_game(
        &self,
        erasure: &Erasure,
        id: &GameId,
        created_at: Timestamp,
    ) -> Result<bool> {
        self.erase_messages(&erasure.player, erasure.stand_in(id), id).await?;
        unless_damaged(self.leave_game(erasure, id).await, id)?;
        let Whereabouts { lists, ended_at, has_unreadable_versions } =
            self.rewrite_versions(erasure, id).await?;
        if lists.is_empty() && has_unreadable_versions {
            return Ok(false);
        }

        let (player, row) = (&erasure.player, |list, at| Key::GameRow(list, at, id.clone()));
        let rows =
            self.rewrite_rows(erasure, lists.into_iter().map(|list| row(list, created_at)).collect()).await?;
        let finished = rows.iter().find(|game| game.outcome().is_some());
        let mut own = vec![Key::Trace(player.clone(), Trace::Game(created_at, id.clone()))];
        own.extend(
            [GameList::Active, GameList::Finished]
                .map(|list| row(list(Space::V1, player.clone()), created_at)),
        );
        if let Some(ended_at) = finished.map(|game| game.updated_at).or(ended_at) {
            let others = finished.iter().flat_map(|game| game.players()).filter(|it| !it.is_stand_in());
            self.rewrite_rows(erasure, others.map(|it| row(GameList::Ended(it.clone()), ended_at)).collect())
                .await?;
            own.push(row(GameList::Ended(player.clone()), ended_at));
        }
        self.store.commit_unguarded(own.into_iter().map(Key::delete).collect::<Vec<_>>()).await?;
        Ok(true)
    }

    /// Afterwards the game has ended, or its newest version is without the name.
    async fn leave_game(&self, erasure: &Erasure, id: &GameId) -> Result<()> {
        let log = self.game_log(Space::V1);
        let game = log.newest(id).await?.game;
        if game.is_active() {
            self.expel(&erasure.player, &erasure.stand_in(id), &game).await?;
            self.transact(|| self.plan_restatement(&log, id, erasure)).await?;
        }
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
        match newest.game.erased(&erasure.player, &erasure.stand_in(id), self.clock.now(), chance()) {
            Some(draft) if newest.game.is_active() => log.append(Some(&newest.game), draft).await,
            _ => Ok(Plan::only(newest)),
        }
    }

    async fn rewrite_versions(&self, erasure: &Erasure, id: &GameId) -> Result<Whereabouts> {
        let (stand_in, mut found) = (erasure.stand_in(id), Whereabouts::default());
        let mut query = Query::first(VERSIONS_AT_ONCE, List::Versions(Space::V1, id.clone()));
        loop {
            let (items, mut writes) = (self.store.query(&query).await?, Vec::new());
            let mut may_have_been_copied = false;
            for item in &items {
                let Some(mut entry) = unless_damaged(decode::<Entry>(item), (id, &item.cursor))? else {
                    found.has_unreadable_versions = true;
                    continue;
                };
                found.note(&entry.game);
                if entry.erase(&erasure.player, &stand_in) {
                    let key = version_key(Space::V1, id, entry.game.version);
                    writes.push(key.put(Guard::Unchanged(item.revision.clone()), &entry)?);
                    // Until that lands, an organiser's correction can copy the name into a new version.
                    may_have_been_copied = entry.game.terms.tournament.is_some();
                }
            }
            if self.store.commit_each(writes).await? == Commit::Lost {
                continue;
            }
            if items.len() < VERSIONS_AT_ONCE && !may_have_been_copied {
                return Ok(found);
            }
            query = query.after(items.last().map(|item| item.cursor.clone()));
        }
    }

    /// Gives the games in those of the rows that exist.
    async fn rewrite_rows(&self, erasure: &Erasure, keys: Vec<Key>) -> Result<Vec<Game>> {
        loop {
            let (store, mut games, mut writes) =
                (self.store.having_read(keys.clone()).await?, Vec::new(), Vec::new());
            for key in &keys {
                let mut stored = store.versioned_unless_damaged(KeyOf::<GameRow>::from(key.clone())).await?;
                let Some(mut row) = stored.value.take() else { continue };
                let is_own = matches!(key, Key::GameRow(GameList::Active(_, it) | GameList::Finished(_, it), ..) if *it == erasure.player);
                let stand_in = erasure.stand_in(&row.game.id);
                if row.game.erase(&erasure.player, &stand_in) && !is_own {
                    writes.push(stored.put(&row)?);
                }
                games.push(row.game);
            }
            if self.store.commit_each(writes).await? == Commit::Landed {
                return Ok(games);
            }
        }
    }
}
