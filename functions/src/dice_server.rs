//! A RollDiceServer, for those who have none.

use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use parlour_app::ports::Dice;
use parlour_domain::Die;
use serde::Serialize;
use utoipa::ToSchema;

use crate::Endpoint;
use crate::endpoint::routes;
use crate::wire::Reply;
use crate::wire::classic::Message;

pub fn endpoint() -> Endpoint<Arc<dyn Dice>> {
    Endpoint { classic: routes![roll_one_die], current: routes![roll_two_dice] }
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DiceRoll {
    first_dice_value: Die,
    second_dice_value: Die,
}

/// Roll two dice
///
/// It never asks another dice server, so a stack can point at itself.
#[utoipa::path(post, path = "/diceRoll", tag = "Service", responses((status = 200, body = DiceRoll)))]
async fn roll_two_dice() -> Json<DiceRoll> {
    let rng = &mut rand::rng();
    Json(DiceRoll { first_dice_value: Die::random(rng), second_dice_value: Die::random(rng) })
}

/// Roll one die
#[utoipa::path(get, path = "/roll_dice", tag = "Classic Snail Race", responses((status = 200, body = Message)))]
async fn roll_one_die(State(dice): State<Arc<dyn Dice>>) -> Reply<Message> {
    let [first, _] = dice.roll().await?;
    Ok(Message::json(first.pips().to_string()))
}
