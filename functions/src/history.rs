//! A game's log.

use axum::Json;
use axum::response::IntoResponse;
use jiff::Timestamp;
use parlour_app::RaceMove;
use parlour_domain::{self as domain, Board, Die, Entry, Face, GameId, Name, Nonce, Seat};
use serde::Serialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::classic::{Params, RaceQuery, RowsQuery};
use crate::wire::{
    self, ApiError, AppState, Event, GamePath, List, Move, Onlooker, PRIVATE, PageQuery, Paged, Reply,
    VersionsQuery,
};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![read_race_history], current: routes![read_history] }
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
    automatic: bool,
    /// Only where the request had one.
    #[serde(skip_serializing_if = "Nonce::is_empty")]
    nonce: Nonce,
    events: Vec<Event>,
    /// Each roll and move that the viewer may see. Some old versions have none.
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
            by: entry.by.clone(),
            nonce: entry.nonce.clone(),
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
        let game = app.game(&id, None).await?.game;
        viewer = game.viewer(onlooker.name_for(&game, query.seat)?.as_ref(), query.seat)?;
    }
    Ok((has_secrets.then_some(PRIVATE), List::of(entries, |entry| Version::seen_from(entry, viewer))))
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RaceHistory {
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
async fn read_race_history(app: AppState, params: Params) -> Reply<RaceHistory> {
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
