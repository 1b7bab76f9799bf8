//! Which lists a game is on.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::Score;
use parlour_domain::{Game, Status};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::app::App;
use crate::error::Result;
use crate::ports::{Cursor, GameList, Guard, Key, List, Query, Space, Trace, Write};
use crate::records::{KeyOf, Record, Records};
use crate::upgrades;

const TIME_IN_LOBBY: SignedDuration = SignedDuration::from_hours(24);

/// A game without its board or seed, as it was when its status or seats last changed.
#[derive(Serialize, Deserialize)]
pub(crate) struct GameRow {
    pub game: Game,
    expires: Option<Timestamp>,
}

impl Record for GameRow {
    const UPGRADE: fn(&mut Value) = upgrades::game_in;

    fn expires(&self) -> Option<Timestamp> {
        self.expires
    }
}

impl GameRow {
    pub fn put(list: &GameList, game: &Game) -> Result<Write> {
        let expires = match list {
            GameList::Lobby(_) => game.created_at.checked_add(TIME_IN_LOBBY).ok(),
            _ => None,
        };
        let mut game = game.without_seed();
        game.state = None;
        Self::key(list, &game).put(Guard::None, &Self { game, expires })
    }

    fn key(list: &GameList, game: &Game) -> KeyOf<Self> {
        // A finished game is listed once, by the version that ended it.
        let sorted_by = if matches!(list, GameList::Ended(_)) { game.updated_at } else { game.created_at };
        Key::GameRow(list.clone(), sorted_by, game.id.clone()).into()
    }
}

pub(crate) fn row_changes(space: Space, before: Option<&Game>, after: &Game) -> Result<Vec<Write>> {
    if before.is_some_and(|before| before.status() == after.status() && before.seats == after.seats) {
        return Ok(Vec::new());
    }
    let (old, new) = (before.map(|before| lists(space, before)).unwrap_or_default(), lists(space, after));
    // A player's active games are read afresh when listed, for whose turn it is.
    let is_fresh_enough =
        |list: &GameList| matches!(list, GameList::Active(Space::V1, _)) && old.contains(list);

    let removed = old.iter().filter(|list| !new.contains(list));
    let listed = new.iter().filter(|list| !is_fresh_enough(list));
    let removals = removed.clone().map(|list| Ok(GameRow::key(list, after).delete()));
    let traces = removed.filter_map(|list| match list {
        GameList::Active(Space::V1, player) if !new.contains(&GameList::Finished(space, player.clone())) => {
            Some(Trace::Game(after.created_at, after.id.clone()).put(player))
        }
        _ => None,
    });
    removals.chain(listed.map(|list| GameRow::put(list, after))).chain(traces).collect()
}

/// Each row is changed as it stands, so it keeps its place, and stays without a name that has been erased.
pub(crate) async fn corrected_rows(store: &Records, game: &Game, score: Score) -> Result<Vec<Write>> {
    let mut writes = Vec::new();
    for player in game.players() {
        // The first row knows when the game ended, which leads to the second.
        let mut listed = game.clone();
        for list in [GameList::Finished(Space::V1, player.clone()), GameList::Ended(player.clone())] {
            let mut stored = store.versioned_unless_damaged(GameRow::key(&list, &listed)).await?;
            if let Some(mut row) = stored.value.take() {
                row.game.corrected = Some(score);
                writes.push(stored.put(&row)?);
                listed = row.game;
            }
        }
    }
    Ok(writes)
}

fn lists(space: Space, game: &Game) -> Vec<GameList> {
    let players = game.players().into_iter().filter(|player| !player.is_stand_in()).cloned();
    let mut lists = Vec::new();
    match game.status() {
        Status::Cancelled => {}
        Status::Finished => {
            lists.extend(players.clone().map(|name| GameList::Finished(space, name)));
            if space == Space::V1 {
                lists.extend(players.map(GameList::Ended));
            }
        }
        Status::Waiting | Status::Playing | Status::Paused => {
            let invited = game.expected().into_iter().filter(|name| game.is_invited(name)).cloned();
            lists.extend(players.chain(invited).map(|name| GameList::Active(space, name)));
            if game.is_in_lobby() {
                lists.extend([GameList::Lobby(None), GameList::Lobby(Some(game.kind().to_string()))]);
            }
        }
    }
    lists
}

impl App {
    /// Newest first, so whatever has expired is at the end.
    pub(crate) async fn listed(
        &self,
        list: GameList,
        after: Option<Cursor>,
        limit: usize,
    ) -> Result<Vec<(Game, Cursor)>> {
        let rows = self.store.rows::<GameRow>(Query::last(limit, List::Games(list)).after(after)).await?;
        let now = self.clock.now();
        let current = rows.into_iter().take_while(|(row, _)| row.expires.is_none_or(|expires| now < expires));
        Ok(current.map(|(row, cursor)| (row.game, cursor)).collect())
    }
}
