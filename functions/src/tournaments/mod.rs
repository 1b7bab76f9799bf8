//! Round robin and Swiss tournaments.

mod spreadsheet;
pub(crate) mod view;

use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use jiff::Timestamp;
use parlour_app::{Error, PairingsPage};
use parlour_domain::tournament::{Announcement, Status, System, TournamentId, WhichPairing};
use parlour_domain::{Kind, Name, Setup, TotalClock};
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use view::{Pairing, Tournament, TournamentSummary};

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{
    About, ApiError, AppState, Body, Caller, KeyedBody, List, MaybeCaller, NoFilter, Nothing, OptionsInput,
    PageQuery, Paged, Query, Reply, RolledDice, TournamentPath, game_id, parsed,
};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        create_tournament,
        list_tournaments,
        read_tournament,
        list_pairings,
        download_results,
        join_tournament,
        leave_tournament,
        start_tournament,
        cancel_tournament,
        remove_entrant,
        set_result
    ])
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct NewTournament {
    #[schema(min_length = 1, max_length = 60)]
    name: String,
    kind: Kind,
    /// A round robin holds 16 players, and a Swiss 256.
    system: System,
    /// Only for a Swiss. Default: ⌈log₂ players⌉ + 1.
    #[schema(minimum = 1, maximum = 30)]
    rounds: Option<usize>,
    options: Option<OptionsInput>,
    /// Default: `server`.
    dice: Option<RolledDice>,
    /// Default: 120, unless there is a `clock`.
    #[schema(minimum = 5, maximum = 1_209_600)]
    turn_seconds: Option<u32>,
    clock: Option<TotalClock>,
    /// Needs default options.
    rated: Option<bool>,
    /// Shows the tournament in the public list.
    public: Option<bool>,
    /// It then starts by itself, or is cancelled if it has fewer than two players.
    #[schema(value_type = Option<String>, format = DateTime)]
    starts_at: Option<Timestamp>,
}

impl From<NewTournament> for Announcement {
    fn from(body: NewTournament) -> Self {
        Self {
            name: body.name,
            system: body.system,
            rounds: body.rounds,
            public: body.public.unwrap_or_default(),
            starts_at: body.starts_at,
            games: Setup {
                options: body.options.map(|options| options.0),
                dice: body.dice.unwrap_or_default().into(),
                turn_seconds: body.turn_seconds,
                clock: body.clock,
                rated: body.rated.unwrap_or_default(),
                ..Setup::new(body.kind)
            },
        }
    }
}

/// Create a tournament
///
/// The caller is its organiser, and plays only if they join it.
#[utoipa::path(post, path = "/v1/tournaments", tag = "Tournaments", security(("bearer" = [])),
    request_body = NewTournament,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 256 characters. For 30 days the same player's repeat gets the same tournament.")),
    responses((status = 201, body = Tournament), (status = 429)))]
async fn create_tournament(
    app: AppState,
    Caller(by): Caller,
    KeyedBody(body, idempotency): KeyedBody<NewTournament>,
) -> Result<impl IntoResponse, ApiError> {
    let created = app.create_tournament(&by, &body.into(), idempotency).await?;
    let location = [(header::LOCATION, format!("/v1/tournaments/{}", created.id))];
    Ok((StatusCode::CREATED, location, Tournament::json(&created)))
}

/// Read a tournament, with its standings
#[utoipa::path(get, path = "/v1/tournaments/{id}", tag = "Tournaments", params(TournamentPath),
    responses((status = 200, body = Tournament)))]
async fn read_tournament(
    app: AppState,
    TournamentPath(id): TournamentPath,
    _: Query<NoFilter>,
) -> Reply<Tournament> {
    Ok(Tournament::json(&*app.tournament(&id).await?))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct TournamentsQuery {
    #[param(inline)]
    status: Option<Status>,
    /// Lists those that the caller organises or has entered, public or not. It needs a token.
    #[serde(default, deserialize_with = "parsed")]
    mine: Option<bool>,
}

/// List the public tournaments or the caller's, newest first
///
/// With a filter a page may be short, so read on until `nextCursor` is null.
#[utoipa::path(get, path = "/v1/tournaments", tag = "Tournaments", security((), ("bearer" = [])),
    params(TournamentsQuery, PageQuery), responses((status = 200, body = List<TournamentSummary>)))]
async fn list_tournaments(
    app: AppState,
    MaybeCaller(caller): MaybeCaller,
    Paged(page, query): Paged<TournamentsQuery>,
) -> Reply<List<TournamentSummary>> {
    let player = if query.mine == Some(true) { Some(caller?) } else { None };
    let found = app.tournaments(player.as_ref(), query.status, &page).await?;
    Ok(List::of(found, |tournament| TournamentSummary::from(&tournament)))
}

#[derive(Deserialize, IntoParams)]
#[serde(deny_unknown_fields)]
#[into_params(parameter_in = Query)]
struct PairingsQuery {
    /// Default: every round that has begun.
    #[serde(default, deserialize_with = "parsed")]
    #[param(minimum = 1, maximum = 30)]
    round: Option<usize>,
}

/// List who meets whom, round by round
#[utoipa::path(get, path = "/v1/tournaments/{id}/pairings", tag = "Tournaments",
    params(TournamentPath, PairingsQuery, PageQuery), responses((status = 200, body = List<Pairing>)))]
async fn list_pairings(
    app: AppState,
    TournamentPath(id): TournamentPath,
    Paged(page, query): Paged<PairingsQuery>,
) -> Reply<List<Pairing>> {
    let PairingsPage { tournament, pairings } = app.pairings(&id, query.round, &page).await?;
    Ok(List::of(pairings, |(round, pairing)| Pairing::new(&tournament, round, pairing)))
}

/// Download the results for a spreadsheet
///
/// A row for each player. A name that would be taken for a formula, a number or a date has `'` before it.
#[utoipa::path(get, path = "/v1/tournaments/{id}/results.csv", tag = "Tournaments", params(TournamentPath),
    responses((status = 200, body = String, content_type = "text/csv")))]
async fn download_results(
    app: AppState,
    TournamentPath(id): TournamentPath,
    _: Query<NoFilter>,
) -> Result<impl IntoResponse, ApiError> {
    let tournament = app.tournament(&id).await?;
    let file = spreadsheet::write(&tournament).map_err(|cause| Error::Internal(cause.into()))?;
    let headers = [
        (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
        (header::CONTENT_DISPOSITION, "attachment; filename=\"results.csv\""),
    ];
    Ok((headers, file))
}

/// Enter a tournament, or come back to it
///
/// A Swiss takes late entries for the first half of its rounds. Who has left or was absent may return in any round.
#[utoipa::path(post, path = "/v1/tournaments/{id}/join", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), responses((status = 200, body = Tournament), (status = 403), (status = 409), (status = 429)))]
async fn join_tournament(it: About<TournamentId>, _: Body<Nothing>) -> Reply<Tournament> {
    Ok(Tournament::json(&*it.app.join_tournament(&it.by, &it.id).await?))
}

/// Leave a tournament
///
/// It forfeits the caller's running game, and those to come.
#[utoipa::path(post, path = "/v1/tournaments/{id}/leave", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), responses((status = 200, body = Tournament), (status = 409)))]
async fn leave_tournament(it: About<TournamentId>, _: Body<Nothing>) -> Reply<Tournament> {
    Ok(Tournament::json(&*it.app.leave_tournament(&it.by, &it.id).await?))
}

/// Start a tournament, and the games of its first round
#[utoipa::path(post, path = "/v1/tournaments/{id}/start", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), responses((status = 200, body = Tournament), (status = 403), (status = 409)))]
async fn start_tournament(it: About<TournamentId>, _: Body<Nothing>) -> Reply<Tournament> {
    Ok(Tournament::json(&*it.app.start_tournament(&it.by, &it.id).await?))
}

/// Cancel a tournament, and its running games
#[utoipa::path(post, path = "/v1/tournaments/{id}/cancel", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), responses((status = 200, body = Tournament), (status = 403), (status = 409)))]
async fn cancel_tournament(it: About<TournamentId>, _: Body<Nothing>) -> Reply<Tournament> {
    Ok(Tournament::json(&*it.app.cancel_tournament(&it.by, &it.id).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RemovalRequest {
    player: String,
}

/// Remove a player for good
///
/// They lose their running game, with no change of rating.
#[utoipa::path(post, path = "/v1/tournaments/{id}/remove", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), request_body = RemovalRequest,
    responses((status = 200, body = Tournament), (status = 409)))]
async fn remove_entrant(it: About<TournamentId>, Body(body): Body<RemovalRequest>) -> Reply<Tournament> {
    let player = Name::parse("player", &body.player)?;
    Ok(Tournament::json(&*it.app.remove_entrant(&it.by, &it.id, &player).await?))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct ResultRequest {
    /// Give this, or `round` and `player`.
    game_id: Option<String>,
    #[schema(minimum = 1, maximum = 30)]
    round: Option<usize>,
    /// Either of the pairing's.
    player: Option<String>,
    /// In the pairing's order: `[1,0]`, `[0,1]`, `[0.5,0.5]` or `[0,0]`. For a bye: `[1,0]`, `[0.5,0]` or `[0,0]`.
    #[schema(min_items = 1, max_items = 2)]
    points: Vec<f64>,
}

/// Set a pairing's result by hand
///
/// It ends a running game, or corrects the points of any other pairing. Ratings and pairings stay as they are.
#[utoipa::path(post, path = "/v1/tournaments/{id}/results", tag = "Tournaments", security(("bearer" = [])),
    params(TournamentPath), request_body = ResultRequest, responses((status = 200, body = Tournament)))]
async fn set_result(it: About<TournamentId>, Body(body): Body<ResultRequest>) -> Reply<Tournament> {
    let which = match (body.game_id, body.round, body.player) {
        (Some(game), None, None) => WhichPairing::OfGame(game_id(&game)?),
        (None, Some(round), Some(player)) => {
            WhichPairing::OfPlayer { round, player: Name::parse("player", &player)? }
        }
        _ => return Err(Error::invalid("gameId", "give either this, or both round and player").into()),
    };
    Ok(Tournament::json(&*it.app.set_result(&it.by, &it.id, &which, &body.points).await?))
}
