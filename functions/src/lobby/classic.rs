use axum::Json;
use jiff::Timestamp;
use parlour_app::classic::Race;
use parlour_domain::{GameId, Name, Status};
use serde::Serialize;
use utoipa::ToSchema;

use crate::wire::classic::{Params, RowsQuery};
use crate::wire::{AppState, Reply};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Races {
    history: Vec<RaceRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    next_cursor: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct RaceRow {
    player: Name,
    opponent: Name,
    #[schema(value_type = String, format = DateTime)]
    created: Timestamp,
    urlsafekey: GameId,
    status: RaceStatus,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum RaceStatus {
    Playing,
    Saved,
    Finished,
}

impl From<Race> for RaceRow {
    fn from(Race { id, player, opponent, created, status }: Race) -> Self {
        let status = match status {
            Status::Waiting | Status::Playing => RaceStatus::Playing,
            Status::Paused => RaceStatus::Saved,
            Status::Finished | Status::Cancelled => RaceStatus::Finished,
        };
        Self { player, opponent, created, urlsafekey: id, status }
    }
}

/// List a racer's races, unfinished ones first
#[utoipa::path(get, path = "/get_user_games", tag = "Classic Snail Race",
    params(("username" = String, Query), RowsQuery), responses((status = 200, body = Races)))]
pub async fn list_races(app: AppState, params: Params) -> Reply<Races> {
    let page = app.races_of(&params.name("username")?, &params.page()?).await?;
    Ok(Json(Races {
        history: page.items.into_iter().map(RaceRow::from).collect(),
        next_cursor: page.next_cursor,
    }))
}
