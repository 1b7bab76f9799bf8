//! A game's log.

mod classic;

use axum::response::IntoResponse;
use jiff::Timestamp;
use parlour_domain::games::Board;
use parlour_domain::{self as domain, Entry, Face, Name, Nonce, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::routes::routes;
use crate::wire::{
    self, ApiError, AppState, Event, GamePath, List, Move, Onlooker, PRIVATE, PageQuery, Paged, VersionsQuery,
};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![classic::read_race_history], current: routes![read_history] }
}

#[derive(Serialize, ToSchema)]
struct Version {
    version: u32,
    #[schema(value_type = String, format = DateTime)]
    at: Timestamp,
    /// The player who asked, or the creator where the server acted.
    by: Name,
    /// Only where the server acted.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[schema(required = false)]
    automatic: bool,
    /// Only where the request had one.
    #[serde(skip_serializing_if = "Nonce::is_empty")]
    #[schema(required = false)]
    nonce: Nonce,
    events: Vec<Event>,
    /// Each roll and move that the viewer may see. Versions from release 0.1.0 have none.
    steps: Vec<Step>,
    #[schema(required)]
    board: Option<Board>,
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Step {
    #[schema(title = "RollStep")]
    Roll {
        seat: Seat,
        #[schema(value_type = Vec<u8>)]
        dice: Vec<Face>,
    },
    #[schema(title = "MoveStep")]
    Move {
        seat: Seat,
        #[serde(rename = "move")]
        chosen: Move,
    },
}

impl From<&domain::Step> for Step {
    fn from(step: &domain::Step) -> Self {
        match step.clone() {
            domain::Step::Roll { seat, dice } => Self::Roll { seat, dice },
            domain::Step::Move { seat, chosen } => Self::Move { seat, chosen: Move(chosen) },
        }
    }
}

impl Version {
    fn seen_from(entry: Entry, viewer: Option<Seat>) -> Self {
        let entry = entry.shown();
        let (game, state) = (&entry.game, entry.game.state.as_ref());
        Self {
            version: game.version,
            at: game.updated_at,
            automatic: entry.automatic,
            events: wire::events(&entry.events_for(viewer), state, &game.names()),
            steps: entry.steps_for(viewer).map(Step::from).collect(),
            board: state.map(|state| state.board_for(viewer)),
            by: entry.by,
            nonce: entry.nonce,
        }
    }
}

/// List a game's versions, oldest first
#[utoipa::path(get, path = "/v1/games/{id}/history", tag = "Playing", security((), ("bearer" = [])), params(GamePath, VersionsQuery, PageQuery),
    responses((status = 200, body = List<Version>), (status = 403)))]
async fn read_history(
    app: AppState,
    onlooker: Onlooker,
    GamePath(id): GamePath,
    Paged(page, query): Paged<VersionsQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let entries = app.history(&id, query.after.unwrap_or(0), &page).await?;
    let has_secrets = entries.items.first().is_some_and(|entry| entry.game.kind().facts().has_secrets);
    let mut viewer = None;
    if has_secrets || query.seat.is_some() {
        // Seats are numbered for good once there is a board, so the newest version says whose view every page is.
        let game = app.game(&id).await?.game;
        viewer = game.viewer(onlooker.name_for(&game, query.seat)?.as_ref(), query.seat)?;
    }
    Ok((has_secrets.then_some(PRIVATE), List::of(entries, |entry| Version::seen_from(entry, viewer))))
}
