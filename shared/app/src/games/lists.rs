use futures::{StreamExt, TryStreamExt, stream};
use parlour_domain::{Game, Kind, Name, Refusal};

use super::shelves::Listing;
use crate::ports::{List, Mark, Query, Shelf, Space};
use crate::records::READS_AT_ONCE;
use crate::{App, Page, PageRequest, Result};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameList {
    Active,
    Finished,
}

impl App {
    /// `player`'s games, newest first. Only active ones have their boards.
    pub async fn games_of(
        &self,
        by: &Name,
        player: &Name,
        list: GameList,
        request: &PageRequest,
    ) -> Result<Page<Game>> {
        if player != by {
            if list == GameList::Active {
                return Err(Refusal::Forbidden("Another player's active games are private").into());
            }
            self.profile(player).await?;
        }
        let pager = self.pager::<Mark>(format!("{list:?} games of {}", player.key()), request)?;
        let (after, limit) = (pager.after.clone(), pager.wanted());
        if list == GameList::Finished {
            return pager.page(self.shelved(Shelf::Finished(Space::V1, player.clone()), after, limit).await?);
        }
        let listed =
            pager.page(self.shelved(Shelf::Active(Space::V1, player.clone()), after, limit).await?)?;
        let reads = stream::iter(listed.items).map(|listed| async move { self.game(&listed.id).await });
        let mut items: Vec<Game> =
            reads.buffered(READS_AT_ONCE).map_ok(|entry| entry.game).try_collect().await?;
        items.retain(Game::is_active);
        Ok(Page { items, next_cursor: listed.next_cursor })
    }

    pub async fn lobby(&self, kind: Option<Kind>, request: &PageRequest) -> Result<Page<Game>> {
        let pager = self.pager::<Mark>(format!("lobby {}", kind.map_or("", Kind::name)), request)?;
        pager.page(self.shelved(Shelf::Lobby(kind), pager.after.clone(), pager.wanted()).await?)
    }

    /// Newest first, so whatever has expired is at the end.
    pub(crate) async fn shelved(
        &self,
        shelf: Shelf,
        after: Option<Mark>,
        limit: usize,
    ) -> Result<Vec<(Game, Mark)>> {
        let rows = self.store.rows::<Listing>(Query::last(limit, List::Shelf(shelf)).after(after)).await?;
        let now = self.clock.now();
        let current =
            rows.into_iter().take_while(|(listing, _)| listing.expires.is_none_or(|expires| now < expires));
        Ok(current.map(|(listing, mark)| (listing.game, mark)).collect())
    }
}
