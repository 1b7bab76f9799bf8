//! Lists of tournaments, and of a tournament's pairings.

use std::sync::Arc;

use parlour_domain::tournament::{MOST_ROUNDS, Pairing, Status, Tournament, TournamentId};
use parlour_domain::{Name, Refusal};

use super::stored::{TournamentRow, tournament_key};
use crate::app::App;
use crate::error::Result;
use crate::paging::{Batch, Page, PageRequest};
use crate::ports::{Cursor, List, Query, TournamentList};

/// A filtered page ends early after this many tournaments, so that one request's reads are bounded.
const MOST_EXAMINED: usize = 500;
const ROWS_AT_ONCE: usize = 50;

pub struct PairingsPage {
    pub tournament: Arc<Tournament>,
    /// Each with its round, counted from 1.
    pub pairings: Page<(usize, Pairing)>,
}

impl App {
    /// Those that `player` organises or has entered, or else the public ones. Newest first, and a page may be short.
    pub async fn tournaments(
        &self,
        player: Option<&Name>,
        status: Option<Status>,
        request: &PageRequest,
    ) -> Result<Page<Tournament>> {
        let scope = format!("tournaments {status:?} {:?}", player.map(Name::key));
        let pager = self.pager::<Cursor>(scope, request)?;
        let list = player.cloned().map_or(TournamentList::Public(status), TournamentList::Of);

        let batch_after = |after| async {
            let mut batch = self.tournament_batch(&list, after, pager.wanted()).await?;
            batch.rows.retain(|(tournament, _)| status.is_none_or(|status| tournament.status == status));
            Ok(batch)
        };
        pager.page_of_batches(MOST_EXAMINED.div_ceil(pager.wanted()), batch_after).await
    }

    /// Those of one round, or else of all that have begun.
    pub async fn pairings(
        &self,
        id: &TournamentId,
        round: Option<usize>,
        request: &PageRequest,
    ) -> Result<PairingsPage> {
        if let Some(round) = round {
            Refusal::within("round", round, 1..=MOST_ROUNDS)?;
        }
        let pager = self.pager::<usize>(format!("pairings {id} {round:?}"), request)?;
        let tournament = self.tournament(id).await?;
        let mut all = Vec::new();
        for (number, pairings) in (1_usize..).zip(tournament.rounds()) {
            if round.is_none_or(|wanted| wanted == number) {
                all.extend(pairings.iter().map(|pairing| (number, pairing.clone())));
            }
        }
        Ok(PairingsPage { pairings: pager.page_of_all(all)?, tournament })
    }

    pub(crate) async fn active_tournaments_of(&self, player: &Name) -> Result<Vec<TournamentId>> {
        let (list, mut active, mut after) = (TournamentList::Of(player.clone()), Vec::new(), None);
        loop {
            let Batch { rows, next } = self.tournament_batch(&list, after, ROWS_AT_ONCE).await?;
            active.extend(rows.into_iter().filter(|(it, _)| it.is_active()).map(|(it, _)| it.id));
            if next.is_none() {
                return Ok(active);
            }
            after = next;
        }
    }

    async fn tournament_batch(
        &self,
        list: &TournamentList,
        after: Option<Cursor>,
        limit: usize,
    ) -> Result<Batch<Tournament, Cursor>> {
        let query = Query::last(limit, List::Tournaments(list.clone())).after(after);
        let rows = self.store.rows::<TournamentRow>(query).await?;
        let next = if rows.len() < limit { None } else { rows.last().map(|(_, cursor)| cursor.clone()) };
        let keys = rows.iter().map(|(row, _)| tournament_key(&row.tournament)).collect();
        let found: Vec<Tournament> = self.store.read_each(keys).await?;
        let with_cursor = |tournament: Tournament| {
            let (_, cursor) = rows.iter().find(|(row, _)| row.tournament == tournament.id)?;
            Some((tournament, cursor.clone()))
        };
        Ok(Batch { rows: found.into_iter().filter_map(with_cursor).collect(), next })
    }
}
