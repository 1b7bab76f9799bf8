//! Hints, chances, reviews and simulations. None changes a game.

use axum::Json;
use axum::response::IntoResponse;
use parlour_app::{Outlook, OutlookRequest, PositionRequest, ReviewRequest, Simulated};
use parlour_domain::analysis::ReviewedStep;
use parlour_domain::simulation::{Simulation, Story};
use parlour_domain::{Board, Chances, EndReason, Face, Kind, Level, Name, Seat, Step, ValuedMoves};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::{
    self, ApiError, AppState, Body, Caller, Event, GamePath, List, Move, Onlooker, OptionsInput, Outcome,
    PRIVATE, PageQuery, Paged, Position, Reply, VersionsQuery, game_id,
};

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![analyse, review_game, simulate])
}

/// Either `kind` (kalah) with its options, position and millis, or `gameId` with its version, seat and hint.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct AnalysisRequest {
    kind: Option<Kind>,
    options: Option<OptionsInput>,
    position: Option<Position>,
    /// How long to search. Default: 200.
    #[schema(minimum = 1, maximum = 2000)]
    millis: Option<u64>,
    game_id: Option<String>,
    version: Option<u32>,
    /// Which of the caller's seats it is for, on a shared screen.
    seat: Option<Seat>,
    /// False leaves `best` null, and gives the chances to callers who could have no hint. Default: true.
    hint: Option<bool>,
}

/// The analysis of a game has `best`, `chances` and `margin`, and that of a position all but the last two.
#[derive(Default, Serialize, ToSchema)]
struct Analysis {
    /// Null for a roll.
    #[schema(required)]
    best: Option<Move>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    moves: Option<Vec<ValuedMove>>,
    /// Whether every value is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    exact: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    depth: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    chances: Option<Wins>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    margin: Option<Margin>,
}

#[derive(Serialize, ToSchema)]
struct ValuedMove {
    #[serde(rename = "move")]
    valued: Move,
    /// The mover's final margin.
    value: i16,
}

impl From<ValuedMoves> for Analysis {
    fn from(found: ValuedMoves) -> Self {
        let moves = found.moves.into_iter().map(|(valued, value)| ValuedMove { valued: Move(valued), value });
        Self {
            best: Some(Move(found.best)),
            moves: Some(moves.collect()),
            exact: Some(found.exact),
            depth: Some(found.depth),
            ..Self::default()
        }
    }
}

/// Analyse a Kalah position, or get a hint and the winning chances in any game
///
/// An unfinished rated game gets 403, and so does a hint in a kind with secrets unless it is the caller's turn.
#[utoipa::path(post, path = "/v1/analysis", tag = "Analysis", security(("bearer" = [])),
    request_body = AnalysisRequest, responses((status = 200, body = Analysis), (status = 429)))]
async fn analyse(app: AppState, Caller(by): Caller, Body(body): Body<AnalysisRequest>) -> Reply<Analysis> {
    match body {
        AnalysisRequest {
            kind: Some(kind),
            options,
            position,
            millis,
            game_id: None,
            version: None,
            seat: None,
            hint: None,
        } => {
            let options = kind.options(options.as_ref().map(|options| &options.0))?;
            let request = PositionRequest { options, position: position.map(|position| position.0), millis };
            Ok(Json(app.value_moves(&by, request).await?.into()))
        }
        AnalysisRequest {
            game_id: Some(id),
            version,
            seat,
            hint,
            kind: None,
            options: None,
            position: None,
            millis: None,
        } => {
            let request =
                OutlookRequest { id: game_id(&id)?, version, seat, wants_hint: hint.unwrap_or(true) };
            let Outlook { chances, hint: best } = app.outlook(&by, request).await?;
            let (chances, margin) = (Some(Wins::of(&chances)), Some(Margin::of(&chances)));
            Ok(Json(Analysis { best: best.map(Move), chances, margin, ..Analysis::default() }))
        }
        _ => Err(ApiError::invalid(
            "body",
            "needs either kind (with options, position, millis) or gameId (with version, seat, hint)",
        )),
    }
}

/// A roll or a move. Another seat's secret move has neither `dice` nor `move`.
#[derive(Serialize, ToSchema)]
struct ReviewItem {
    version: u32,
    seat: Seat,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<Vec<u8>>, nullable = false)]
    dice: Option<Vec<Face>>,
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    chosen: Option<Move>,
    before: Wins,
    chances: Wins,
    margin: Margin,
    /// With a loss, the better move, or null if a roll was better. Without one, the move itself if it could be judged.
    #[schema(required)]
    best: Option<Move>,
    /// The chance that the step gave away against `best`, and 0 within the noise.
    loss: f64,
    /// The position before a step with a loss.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    board: Option<Board>,
    /// The seat's final margin with perfect play after the step, where it is proven.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    value: Option<i32>,
}

impl From<ReviewedStep> for ReviewItem {
    fn from(reviewed: ReviewedStep) -> Self {
        let (dice, chosen) = match reviewed.step {
            Some(Step::Roll { dice, .. }) => (Some(dice), None),
            Some(Step::Move { chosen, .. }) => (None, Some(Move(chosen))),
            None => (None, None),
        };
        Self {
            version: reviewed.version,
            seat: reviewed.seat,
            dice,
            chosen,
            before: Wins::of(&reviewed.before),
            chances: Wins::of(&reviewed.after),
            margin: Margin::of(&reviewed.after),
            best: reviewed.best.map(Move),
            loss: rounded(reviewed.loss),
            board: reviewed.board,
            value: reviewed.value,
        }
    }
}

/// Review a finished game, step by step
///
/// `before` and `chances` are each seat's chances before and after a step. A page may be short, to fit a request.
#[utoipa::path(get, path = "/v1/games/{id}/review", tag = "Analysis", security((), ("bearer" = [])),
    params(GamePath, VersionsQuery, PageQuery),
    responses((status = 200, body = List<ReviewItem>), (status = 403), (status = 409), (status = 429)))]
async fn review_game(
    app: AppState,
    onlooker: Onlooker,
    GamePath(id): GamePath,
    Paged(page, query): Paged<VersionsQuery>,
) -> Result<impl IntoResponse, ApiError> {
    let game = app.game(&id, None).await?.game;
    let by = onlooker.name_for(&game, query.seat)?;

    let private = game.kind().facts().has_secrets.then_some(PRIVATE);
    let request = ReviewRequest { game, by, seat: query.seat, after: query.after.unwrap_or(0) };
    let steps = app.review(request, &page).await?;
    Ok((private, List::of(steps, ReviewItem::from)))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct SimulationRequest {
    kind: Kind,
    seats: Vec<Level>,
    options: Option<OptionsInput>,
    /// Default: 1. The limit depends on the seats and options, and a refusal states it.
    games: Option<u64>,
    /// Default: a random one.
    seed: Option<u64>,
}

/// One game adds `order`, and its `board`, `result` and `events`, whose seats are in playing order.
#[derive(Serialize, ToSchema)]
pub struct SimulationReport {
    games: u64,
    seed: u64,
    /// In the order of the request's `seats`.
    wins: Vec<u64>,
    draws: u64,
    /// The Monopolies only: how many rolls ended on each square, and last in jail.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    landings: Vec<u64>,
    /// For each seat in playing order, its index in the request's `seats`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    order: Option<Vec<usize>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    board: Option<Board>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    result: Option<Outcome>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    events: Option<Vec<Event>>,
}

impl SimulationReport {
    /// `names` are in the order of the request's seats.
    pub fn new(Simulated { tally, story }: Simulated, seed: u64, names: &[Name]) -> Self {
        let told = |story: &Story| wire::events(&story.events, Some(&story.state), &story.seated(names));
        Self {
            games: tally.games,
            seed,
            wins: tally.wins,
            draws: tally.draws,
            landings: tally.landings,
            board: story.as_ref().map(|story| story.state.board()),
            result: story.as_ref().map(|story| Outcome {
                places: story.state.places(),
                outcomes: story.state.outcomes(),
                reason: EndReason::Completed,
            }),
            events: story.as_ref().map(told),
            order: story.map(|story| story.order),
        }
    }
}

/// Let bots play whole games, with seeded dice
///
/// Who starts is drawn for each game. Nothing is stored.
#[utoipa::path(post, path = "/v1/simulations", tag = "Analysis", security(("bearer" = [])),
    request_body = SimulationRequest, responses((status = 200, body = SimulationReport), (status = 429)))]
async fn simulate(
    app: AppState,
    Caller(by): Caller,
    Body(body): Body<SimulationRequest>,
) -> Reply<SimulationReport> {
    let seed = body.seed.unwrap_or_else(random_seed);
    let names: Vec<_> = Name::bots().take(body.seats.len()).collect();
    let options = body.kind.options(body.options.as_ref().map(|options| &options.0))?;
    let simulation = Simulation::new(options, body.seats, seed)?;
    let simulated = app.simulate(&by, simulation, body.games.unwrap_or(1)).await?;
    Ok(Json(SimulationReport::new(simulated, seed, &names)))
}

/// Small enough for any JSON parser to send back unchanged.
pub fn random_seed() -> u64 {
    rand::random::<u32>().into()
}

/// Each seat's chance of winning alone, from 0 to 1. What is left is the chance of a draw.
#[derive(Serialize, ToSchema)]
#[schema(as = Chances)]
struct Wins(Vec<f64>);

/// The standard error of the chances, and 0 if they are exact.
#[derive(Serialize, ToSchema)]
#[schema(as = ChancesMargin)]
struct Margin(f64);

impl Wins {
    pub fn of(chances: &Chances) -> Self {
        Self(chances.wins.iter().copied().map(rounded).collect())
    }
}

impl Margin {
    pub fn of(chances: &Chances) -> Self {
        Self(rounded(chances.margin))
    }
}

/// To seven places, which exact chances are good for.
fn rounded(chance: f64) -> f64 {
    (chance * 1e7).round() / 1e7
}
