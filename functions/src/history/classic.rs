use axum::Json;
use jiff::Timestamp;
use parlour_app::classic::RaceMove;
use parlour_domain::{Die, GameId, Name};
use serde::Serialize;
use utoipa::ToSchema;

use crate::wire::classic::{Params, RaceQuery, RowsQuery};
use crate::wire::{AppState, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RaceHistory {
    history: Vec<RaceHistoryRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RaceHistoryRow {
    /// `A VS B`, with the creator first.
    player_opponent: String,
    message: String,
    #[schema(value_type = String, format = DateTime)]
    date: Timestamp,
    urlsafekey: GameId,
    player: Name,
    dice: Die,
    position: u8,
}

/// List a race's moves, oldest first
#[utoipa::path(get, path = "/get_game_history", tag = "Classic Snail Race", params(RaceQuery, RowsQuery),
    responses((status = 200, body = RaceHistory)))]
pub async fn read_race_history(app: AppState, params: Params) -> Reply<RaceHistory> {
    let (race, page) = app.race_history(&params.race()?, &params.page()?).await?;
    let row = |RaceMove { at, player, die, position, sentence, .. }| RaceHistoryRow {
        player_opponent: format!("{} VS {}", race.player, race.opponent),
        message: sentence,
        date: at,
        urlsafekey: race.id.clone(),
        player,
        dice: die,
        position,
    };
    Ok(Json(RaceHistory {
        history: page.items.into_iter().map(row).collect(),
        next_cursor: page.next_cursor,
    }))
}
