//! New games.

use axum::Json;
use axum::http::{StatusCode, header};
use axum::response::IntoResponse;
use parlour_app::Race;
use parlour_domain::{
    DiceSource, GameId, Kind, Level, Name, Nonce, Order, Refusal, SeatRequest, Setup, TotalClock,
};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::classic::Params;
use crate::wire::{
    About, ApiError, AppState, Body, Caller, Game, GamePath, KeyedBody, OptionsInput, Position, Reply,
};

pub fn endpoint() -> Endpoint {
    Endpoint { classic: routes![create_race], current: routes![create_game, rematch] }
}

/// Create a game
///
/// It starts when no seat is open or invited.
#[utoipa::path(post, path = "/v1/games", tag = "Starting", security(("bearer" = [])), request_body = NewGame,
    params(("Idempotency-Key" = Option<String>, Header, nullable = false,
        description = "Up to 256 characters. For 30 days the same player's repeat gets the same game, and another body 422.")),
    responses((status = 201, body = Game), (status = 429)))]
async fn create_game(
    app: AppState,
    Caller(by): Caller,
    KeyedBody(body, idempotency): KeyedBody<NewGame>,
) -> Result<impl IntoResponse, ApiError> {
    let nonce = body.nonce.clone().unwrap_or_default();
    let request = parlour_app::NewGame { setup: body.try_into()?, nonce, idempotency };
    let created = app.create_game(&by, request).await?;
    let location = [(header::LOCATION, format!("/v1/games/{}", created.game.id))];
    Ok((StatusCode::CREATED, location, Json(Game::seen_by(&created, &by))))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct RematchRequest {
    nonce: Option<Nonce>,
}

/// Offer or accept a rematch of a finished game
///
/// Every caller gets the same new game, and joins it. A caller who has joined invites again those who have left.
#[utoipa::path(post, path = "/v1/games/{id}/rematch", tag = "Starting", security(("bearer" = [])), params(GamePath),
    request_body = Option<RematchRequest>, responses((status = 200, body = Game), (status = 429)))]
async fn rematch(old: About<GameId>, Body(body): Body<RematchRequest>) -> Reply<Game> {
    let entry = old.app.rematch(&old.by, &old.id, body.nonce.unwrap_or_default()).await?;
    Ok(Json(Game::seen_by(&entry, &old.by)))
}

#[derive(Serialize, ToSchema)]
struct NewRace {
    player: Name,
    opponent: Name,
    urlsafekey: GameId,
}

/// Create a race
#[utoipa::path(post, path = "/new_game", tag = "Classic Snail Race",
    params(("player" = String, Query), ("opponent" = Option<String>, Query, description = "Default: computer")),
    responses((status = 200, body = NewRace), (status = 429)))]
async fn create_race(app: AppState, params: Params) -> Reply<NewRace> {
    let (player, opponent) = (params.name("player")?, params.optional_name("opponent")?);
    let Race { player, opponent, id, .. } = app.new_race(&player, opponent.as_ref()).await?;
    Ok(Json(NewRace { player, opponent, urlsafekey: id }))
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct NewGame {
    kind: Kind,
    /// Default: the caller and a medium bot. The caller needs a seat, and may hold several.
    seats: Option<Vec<NewSeat>>,
    /// Default: `random` for Monopoly and rated games. A position needs `given`.
    order: Option<Order>,
    options: Option<OptionsInput>,
    position: Option<Position>,
    dice: Option<DiceSource>,
    nonce: Option<Nonce>,
    /// Needs different players in all seats, server or verifiable dice, random order, default options and no position.
    rated: Option<bool>,
    /// Default: none if the caller is the only player, else 86,400.
    #[schema(minimum = 5, maximum = 1_209_600)]
    turn_seconds: Option<u32>,
    /// A total for each seat, in place of `turnSeconds`.
    clock: Option<TotalClock>,
    /// No clock at all. Not for a rated game.
    untimed: Option<bool>,
    /// The server claims within 3 s of a deadline.
    auto_claim: Option<bool>,
    /// Shows the game in the lobby while it has an open seat, for up to a day.
    public: Option<bool>,
}

/// One of `player`, `bot` and `open`.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    /// The caller, or somebody to invite.
    player: Option<String>,
    /// What to call one of the caller's own seats.
    label: Option<String>,
    bot: Option<Level>,
    open: Option<bool>,
}

impl NewSeat {
    fn check(self, index: usize) -> Result<SeatRequest, Refusal> {
        let name = |key: &str, typed: &str| Name::parse(&format!("seats[{index}].{key}"), typed);
        match self {
            Self { player: Some(player), label, bot: None, open: None } => Ok(SeatRequest::Player {
                player: name("player", &player)?,
                label: label.map(|label| name("label", &label)).transpose()?,
            }),
            Self { bot: Some(level), player: None, label: None, open: None } => Ok(SeatRequest::Bot(level)),
            Self { open: Some(true), player: None, label: None, bot: None } => Ok(SeatRequest::Open),
            _ => Err(Refusal::invalid(
                &format!("seats[{index}]"),
                r#"must be {"player":NAME}, perhaps with a label, {"bot":LEVEL} or {"open":true}"#,
            )),
        }
    }
}

impl TryFrom<NewGame> for Setup {
    type Error = Refusal;

    fn try_from(body: NewGame) -> Result<Self, Refusal> {
        let checked = |seats: Vec<NewSeat>| {
            seats.into_iter().enumerate().map(|(index, seat)| seat.check(index)).collect()
        };
        Ok(Self {
            kind: body.kind,
            seats: body.seats.map(checked).transpose()?,
            order: body.order,
            options: body.options.map(|options| options.0),
            position: body.position.map(|position| position.0),
            dice: body.dice.unwrap_or_default(),
            rated: body.rated.unwrap_or_default(),
            turn_seconds: body.turn_seconds,
            clock: body.clock,
            untimed: body.untimed.unwrap_or_default(),
            auto_claim: body.auto_claim.unwrap_or_default(),
            public: body.public.unwrap_or_default(),
        })
    }
}
