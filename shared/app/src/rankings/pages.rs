//! Pages of a ranking: from its top, or around one player.

use std::cmp::Reverse;

use parlour_domain::{Kind, Name, Standing};
use serde::{Deserialize, Serialize};

use super::histogram::{Ranking, Tie};
use crate::app::App;
use crate::error::{Error, Result};
use crate::paging::{Page, PageRequest};
use crate::players::contacts::NameList;
use crate::ports::{Cursor, Key, Query, RankBy, Start};
use crate::standings::PlayerStanding;

pub struct RankingRequest {
    pub kind: Kind,
    pub by: RankBy,
    /// Ranks only this player and their friends.
    pub among_friends_of: Option<Name>,
    /// Without a cursor, the page has this player in its middle.
    pub around: Option<Name>,
}

pub struct Ranked {
    pub rank: usize,
    pub name: Name,
    pub standing: Standing,
}

/// Counts rows as they go by, best first. A cursor carries it, so ties hold across pages.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
struct Ranker {
    seen: usize,
    rank: usize,
    score: Option<i64>,
    /// Whether `seen` already includes the rows with this score that are still to come.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_seen_tie: bool,
}

impl Ranker {
    /// Goes on after any one row of a tie. That row counts even if the tie was measured before it got there.
    fn within(tie: Tie, score: i64) -> Self {
        Self {
            seen: tie.above + tie.size.max(1),
            rank: tie.above + 1,
            score: Some(score),
            has_seen_tie: true,
        }
    }

    fn rank(&mut self, row: PlayerStanding, by: RankBy) -> Ranked {
        let score = row.score(by);
        if score != self.score {
            *self = Self { seen: self.seen + 1, rank: self.seen + 1, score, has_seen_tie: false };
        } else if !self.has_seen_tie {
            self.seen += 1;
        }
        Ranked { rank: self.rank, name: row.name, standing: row.standing }
    }
}

impl Ranking<'_> {
    /// The cursor of a page that has `rows_above` rows before the player's. `None` if that is the first page.
    async fn cursor_above(&self, player: &Name, rows_above: usize) -> Result<Option<(Cursor, Ranker)>> {
        let own = self.store.read(PlayerStanding::key(player, self.kind)).await?;
        let own_score = own.and_then(|own| own.score(self.by)).ok_or_else(|| not_ranked(player))?;
        let start = Start::AfterStanding(Key::Standing(player.clone(), self.kind.to_string()), own_score);
        let upwards = Query { start, ..Query::last(rows_above + 1, self.list()) };
        let rows = self.store.rows::<PlayerStanding>(upwards).await?;
        let Some((row, cursor)) = rows.into_iter().nth(rows_above) else { return Ok(None) };
        let score = row.score(self.by).ok_or_else(|| Error::internal("a ranked standing has no score"))?;
        Ok(Some((cursor, Ranker::within(self.tie_at(score).await?, score))))
    }
}

fn not_ranked(player: &Name) -> Error {
    Error::NotFound(format!("{player}: not in this ranking"))
}

impl App {
    pub async fn rankings(&self, wanted: &RankingRequest, request: &PageRequest) -> Result<Page<Ranked>> {
        match &wanted.among_friends_of {
            Some(player) => self.rank_friends(player, wanted, request).await,
            None => self.rank_everybody(wanted, request).await,
        }
    }

    async fn rank_everybody(&self, wanted: &RankingRequest, request: &PageRequest) -> Result<Page<Ranked>> {
        let (kind, by, around) = (wanted.kind, wanted.by, wanted.around.as_ref());
        let ranking = Ranking { store: &self.store, clock: &*self.clock, kind, by };
        let mut pager = self.pager::<(Cursor, Ranker)>(format!("{kind} by {by:?}"), request)?;
        if let Some(player) = self.player_in_middle(around, request).await? {
            pager.after = ranking.cursor_above(&player, request.limit / 2).await?;
        }
        let (after, ranker) = pager.after.clone().unzip();
        let mut ranker = ranker.unwrap_or_default();
        let rows = self.store.rows(Query::first(pager.wanted(), ranking.list()).after(after)).await?;
        pager.page(rows.into_iter().map(|(row, cursor)| (ranker.rank(row, by), (cursor, ranker))).collect())
    }

    async fn rank_friends(
        &self,
        player: &Name,
        wanted: &RankingRequest,
        request: &PageRequest,
    ) -> Result<Page<Ranked>> {
        let (kind, by, around) = (wanted.kind, wanted.by, wanted.around.as_ref());
        let mut pager =
            self.pager::<usize>(format!("{kind} by {by:?} among friends of {}", player.key()), request)?;
        let blocked = self.names_on(NameList::Blocks, player).await?;
        let friends = self.names_on(NameList::Friends, player).await?.into_iter();
        let circle = friends.filter(|friend| !blocked.contains(friend)).chain([player.clone()]);
        let keys = circle.map(|name| PlayerStanding::key(&name, kind)).collect();
        let mut rows: Vec<PlayerStanding> = self.store.read_each(keys).await?;
        rows.retain(|row| row.score(by).is_some());
        rows.sort_by_cached_key(|row| (Reverse(row.score(by)), row.name.key()));
        if let Some(middle) = self.player_in_middle(around, request).await? {
            let place = rows.iter().position(|row| row.name == middle).ok_or_else(|| not_ranked(&middle))?;
            pager.after = Some(place.saturating_sub(request.limit / 2));
        }
        let mut ranker = Ranker::default();
        pager.page_of_all(rows.into_iter().map(|row| ranker.rank(row, by)))
    }

    /// A client asks for the next page by adding a cursor to the same query, so a cursor overrules `around`.
    async fn player_in_middle(&self, around: Option<&Name>, request: &PageRequest) -> Result<Option<Name>> {
        match around {
            Some(name) if request.cursor.is_none() => Ok(Some(self.profile(name).await?.name)),
            _ => Ok(None),
        }
    }
}
