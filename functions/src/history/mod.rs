//! A game's log.

mod classic;

use jiff::Timestamp;
use parlour_domain::games::Board;
use parlour_domain::{Entry, Name, State};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Endpoint;
use crate::wire::{self, AppState, Event, GamePath, List, PageQuery, Paged, Reply, parsed};

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: OpenApiRouter::new().routes(routes!(classic::read_race_history)),
        current: OpenApiRouter::new().routes(routes!(read_history)),
    }
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct HistoryQuery {
    /// Only the versions after this one.
    #[serde(default, deserialize_with = "parsed")]
    after: Option<u32>,
}

#[derive(Serialize, ToSchema)]
struct Version {
    version: u32,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// The player who asked.
    by: Name,
    events: Vec<Event>,
    #[schema(required)]
    board: Option<Board>,
}

impl From<Entry> for Version {
    fn from(Entry { by, events, game, .. }: Entry) -> Self {
        let state = game.state.as_ref();
        let events = wire::events(&events, state, &game.names());
        Self { version: game.version, at: game.updated_at, by, events, board: state.map(State::board) }
    }
}

/// List a game's versions, oldest first
#[utoipa::path(get, path = "/v1/games/{id}/history", tag = "Playing", params(GamePath, HistoryQuery, PageQuery),
    responses((status = 200, body = List<Version>)))]
async fn read_history(
    app: AppState,
    GamePath(id): GamePath,
    Paged(page, query): Paged<HistoryQuery>,
) -> Reply<List<Version>> {
    Ok(List::of(app.history(&id, query.after.unwrap_or(0), &page).await?, Version::from))
}
