use axum::Json;
use parlour_app::classic::RaceMove;
use parlour_domain::games::goose::square_name;
use parlour_domain::games::goose::table::Rolled;
use parlour_domain::{Die, Name};
use serde::Serialize;
use utoipa::ToSchema;

use crate::wire::classic::{Params, RaceQuery, TableQuery, required};
use crate::wire::{ApiError, AppState, Reply};

/// Both dice or neither. Without them, the server rolls.
#[derive(ToSchema)]
#[schema(rename_all = "camelCase")]
#[expect(dead_code, reason = "documents what the handler reads from its Params")]
pub struct TableRollRequest {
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

#[derive(Serialize, ToSchema)]
pub struct RaceMoveReply {
    player: Name,
    dice: Die,
    position: u8,
    score: u64,
    /// A sentence. On a win it starts with `GAME OVER`.
    status: String,
}

/// Move a snail
#[utoipa::path(put, path = "/make_a_move", tag = "Classic Snail Race",
    params(RaceQuery, ("player" = String, Query), ("dice" = Die, Query)),
    responses((status = 200, body = RaceMoveReply)))]
pub async fn move_snail(app: AppState, params: Params) -> Reply<RaceMoveReply> {
    let (player, die) = (params.name("player")?, required("dice", params.die("dice")?)?);
    let RaceMove { player, die, position, score, sentence, .. } =
        app.make_race_move(&params.race()?, &player, die).await?;
    Ok(Json(RaceMoveReply { player, dice: die, position, score, status: sentence }))
}
