//! The invitations that wait for a player, and ending those that a block or a deletion makes pointless.

use std::collections::HashSet;

use parlour_domain::{Command, Entry, Game, GameId, Name, Status};

use super::read::PlayerGames;
use crate::app::App;
use crate::error::{Error, Result};
use crate::paging::PageRequest;
use crate::players::contacts::NameList;
use crate::ports::{GameList, Key, List, Query, Space};
use crate::records::unless_damaged;

const GAMES_AT_ONCE: usize = 200;

impl App {
    /// Every one, as it is now.
    pub(crate) async fn active_games_of(&self, player: &Name) -> Result<Vec<Game>> {
        let (mut games, mut request) = (Vec::new(), PageRequest { limit: GAMES_AT_ONCE, cursor: None });
        loop {
            let page = self.games_of(player, player, PlayerGames::Active.into(), &request).await?;
            games.extend(page.items);
            request.cursor = page.next_cursor;
            if request.cursor.is_none() {
                return Ok(games);
            }
        }
    }

    async fn ids_of_active_games(&self, player: &Name) -> Result<HashSet<GameId>> {
        let list = List::Games(GameList::Active(Space::V1, player.clone()));
        let keys = self.store.keys(&Query::first(usize::MAX, list)).await?;
        Ok(keys
            .into_iter()
            .filter_map(|(key, _)| if let Key::GameRow(.., id) = key { Some(id) } else { None })
            .collect())
    }

    /// A refusal means that the game has moved on without the player.
    pub(crate) async fn turn_down(&self, by: &Name, game: &Game, command: Command) -> Result<()> {
        match self.act(by, &game.id, command.into()).await {
            Ok(_) | Err(Error::Refused(_)) => Ok(()),
            Err(error) => Err(error),
        }
    }

    /// Also declines the blocked player's invitations, and cancels a game that waits for nobody but them.
    pub async fn block(&self, by: &Name, player: &Name) -> Result<()> {
        let blocked = &self.add_name(NameList::Blocks, by, player).await?;
        let theirs = self.ids_of_active_games(blocked).await?;
        for id in self.ids_of_active_games(by).await?.intersection(&theirs) {
            let newest = unless_damaged(self.store.newest(Space::V1, id).await, id)?;
            let Some(Entry { game, .. }) = &newest.filter(|it| it.game.status() == Status::Waiting) else {
                continue;
            };
            if game.is_invited(by) && game.is_played_by(blocked) && game.may_invite(blocked) {
                self.turn_down(by, game, Command::Decline).await?;
            } else if game.is_invited(blocked) && game.seats.len() == 2 {
                self.turn_down(by, game, Command::Cancel).await?;
            }
        }
        Ok(())
    }
}
