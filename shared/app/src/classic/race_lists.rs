use parlour_domain::{GameId, Name};

use super::{Race, RaceMove};
use crate::ports::Space::Classic;
use crate::ports::{Mark, Shelf};
use crate::{App, Page, PageRequest, Result};

impl App {
    /// Unfinished races first. The cursor says whether it has reached the finished ones.
    pub async fn races_of(&self, player: &Name, request: &PageRequest) -> Result<Page<Race>> {
        let player = self.racer_name(player).await?;
        let pager = self.pager::<(bool, Mark)>(format!("races of {}", player.key()), request)?;
        let (was_finished, mut after) = pager.after.clone().unzip();
        let shelves =
            [(false, Shelf::Active(Classic, player.clone())), (true, Shelf::Finished(Classic, player))];

        let mut rows = Vec::new();
        for (is_finished, shelf) in shelves.into_iter().skip(usize::from(was_finished == Some(true))) {
            let games = self.shelved(shelf, after.take(), pager.wanted() - rows.len()).await?;
            rows.extend(games.into_iter().map(|(game, mark)| (Race::from(&game), (is_finished, mark))));
        }
        pager.page(rows)
    }

    pub async fn race_history(&self, id: &GameId, request: &PageRequest) -> Result<(Race, Page<RaceMove>)> {
        let game = self.race(id).await?.game;
        let pager = self.pager::<u32>(format!("moves of {id}"), request)?;

        let (mut rows, mut after) = (Vec::new(), pager.after.unwrap_or(0));
        // Not every version is a move.
        while rows.len() < pager.wanted() && after < game.version {
            let entries = self.store.versions_after(Classic, id, after, pager.wanted() - rows.len()).await?;
            after = entries.last().map_or(game.version, |last| last.game.version);
            rows.extend(entries.iter().filter_map(|entry| Some((RaceMove::of(entry)?, entry.game.version))));
        }
        Ok((Race::from(&game), pager.page(rows)?))
    }
}
