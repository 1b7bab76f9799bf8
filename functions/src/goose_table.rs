//! The classic Goose table. `players` and `rolls` serve its routes.

use axum::Json;
use axum::http::StatusCode;
use parlour_domain::{Die, Name};
use parlour_games::goose::square_name;
use parlour_games::goose::table::{GooseTable, Rolled};
use serde::Serialize;
use utoipa::{IntoParams, ToSchema};

use crate::wire::classic::Params;
use crate::wire::{ApiError, AppState, Reply};

const MAIN_TABLE: &str = "main";

#[derive(IntoParams)]
#[into_params(parameter_in = Query)]
#[expect(dead_code, reason = "documents what Params::table reads")]
struct TableQuery {
    /// Another table than the main one.
    table: Option<String>,
}

impl Params {
    fn table(&self) -> Result<Name, ApiError> {
        Ok(Name::parse("table", self.text("table")?.unwrap_or(MAIN_TABLE))?)
    }
}

#[derive(Serialize, ToSchema)]
pub struct TablePlayers {
    players: Vec<TablePlayer>,
}

#[derive(Serialize, ToSchema)]
struct TablePlayer {
    name: Name,
    /// `Start` or a square's number. Only `GET /players` has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, read_only)]
    position: Option<String>,
}

fn players(table: &GooseTable, position: fn(u8) -> Option<String>) -> Json<TablePlayers> {
    let players =
        table.players().map(|(name, square)| TablePlayer { name: name.clone(), position: position(square) });
    Json(TablePlayers { players: players.collect() })
}

/// Join a Goose table
#[utoipa::path(post, path = "/players", tag = "Classic Goose", params(TableQuery), request_body = TablePlayer,
    responses((status = 201, body = TablePlayers), (status = 429)))]
pub async fn join_goose_table(
    app: AppState,
    params: Params,
) -> Result<(StatusCode, Json<TablePlayers>), ApiError> {
    let table = app.join_goose_table(&params.table()?, &params.name("name")?).await?;
    Ok((StatusCode::CREATED, players(&table, |_| None)))
}

/// List a Goose table's players, in joining order
#[utoipa::path(get, path = "/players", tag = "Classic Goose", params(TableQuery),
    responses((status = 200, body = TablePlayers)))]
pub async fn read_goose_table(app: AppState, params: Params) -> Reply<TablePlayers> {
    Ok(players(&app.goose_table(&params.table()?).await?, |square| Some(square_name(square))))
}

/// Clear a Goose table
///
/// A public site refuses while the game is unfinished and somebody has rolled within the hour.
#[utoipa::path(delete, path = "/players", tag = "Classic Goose", params(TableQuery), responses((status = 204)))]
pub async fn clear_goose_table(app: AppState, params: Params) -> Result<StatusCode, ApiError> {
    app.clear_goose_table(&params.table()?).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Both dice or neither. Without them, the server rolls.
#[derive(ToSchema)]
#[schema(rename_all = "camelCase")]
#[expect(dead_code, reason = "documents what the handler reads from its Params")]
struct TableRollRequest {
    player_name: Name,
    first_dice_value: Option<Die>,
    second_dice_value: Option<Die>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct TableRoll {
    player_name: Name,
    first_dice_value: Die,
    second_dice_value: Die,
    old_position: String,
    new_position: String,
    /// Absent from a plain move.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    event: Option<String>,
}

/// Roll at a Goose table
#[utoipa::path(post, path = "/rolls", tag = "Classic Goose", params(TableQuery), request_body = TableRollRequest,
    responses((status = 200, body = TableRoll)))]
pub async fn roll_at_goose_table(app: AppState, params: Params) -> Reply<TableRoll> {
    let player = params.name("playerName")?;
    let own_dice = match (params.die("firstDiceValue")?, params.die("secondDiceValue")?) {
        (Some(_), None) => {
            return Err(ApiError::invalid("secondDiceValue", "is required with firstDiceValue"));
        }
        (None, Some(_)) => {
            return Err(ApiError::invalid("firstDiceValue", "is required with secondDiceValue"));
        }
        (first, second) => first.zip(second).map(Into::into),
    };
    let Rolled { player, dice, from, to, story } =
        app.roll_at_goose_table(&params.table()?, &player, own_dice).await?;
    Ok(Json(TableRoll {
        player_name: player,
        first_dice_value: dice[0],
        second_dice_value: dice[1],
        old_position: square_name(from),
        new_position: square_name(to),
        event: story,
    }))
}
