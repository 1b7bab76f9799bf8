use axum::Json;
use parlour_app::classic::Racer;
use parlour_domain::Name;
use serde::Serialize;
use utoipa::ToSchema;

use crate::wire::classic::{Params, RowsQuery};
use crate::wire::{AppState, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RacerRankings {
    items: Vec<RacerRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

/// Sums over finished races.
#[derive(Serialize, ToSchema)]
struct RacerRow {
    player: Name,
    number_games: u32,
    won: u32,
    score: u64,
}

/// Rank the racers, most wins first
#[utoipa::path(get, path = "/get_user_rankings", tag = "Classic Snail Race", params(RowsQuery),
    responses((status = 200, body = RacerRankings)))]
pub async fn rank_racers(app: AppState, params: Params) -> Reply<RacerRankings> {
    let page = app.racer_rankings(&params.page()?).await?;
    let row = |Racer { name, games, won, score }| RacerRow { player: name, number_games: games, won, score };
    Ok(Json(RacerRankings {
        items: page.items.into_iter().map(row).collect(),
        next_cursor: page.next_cursor,
    }))
}
