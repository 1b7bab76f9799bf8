use crate::wire::classic::{Message, Params, RaceQuery};
use crate::wire::{AppState, Reply};

/// Choose who starts, before the first move
#[utoipa::path(put, path = "/set_first_player", tag = "Classic Snail Race",
    params(RaceQuery, ("player" = String, Query)), responses((status = 200, body = Message)))]
pub async fn set_first_racer(app: AppState, params: Params) -> Reply<Message> {
    let player = params.name("player")?;
    Ok(Message::json(format!("{} moves first", app.set_first_racer(&params.race()?, &player).await?)))
}

/// Save a race for later
#[utoipa::path(put, path = "/save_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
pub async fn save_race(app: AppState, params: Params) -> Reply<Message> {
    app.save_race(&params.race()?).await?;
    Ok(Message::json("The game is saved"))
}

/// Resume a saved race
#[utoipa::path(put, path = "/resume_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
pub async fn resume_race(app: AppState, params: Params) -> Reply<Message> {
    app.resume_race(&params.race()?).await?;
    Ok(Message::json("The game is resumed"))
}

/// Cancel an unfinished race
#[utoipa::path(delete, path = "/cancel_game", tag = "Classic Snail Race", params(RaceQuery),
    responses((status = 200, body = Message)))]
pub async fn cancel_race(app: AppState, params: Params) -> Reply<Message> {
    app.cancel_race(&params.race()?).await?;
    Ok(Message::json("The game is cancelled"))
}
