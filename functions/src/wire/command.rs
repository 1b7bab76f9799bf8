//! What the routes that change a game have in common.

use axum::Json;
use parlour_app::{Action, App};
use parlour_domain::{Command, DiceSource, GameId, Name, Nonce};
use serde::Deserialize;
use utoipa::ToSchema;

use super::Reply;
use super::game_json::{GameJson, game_json, sharing_game_json};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Seen {
    /// The version that the client saw. It makes a retry safe.
    pub version: Option<u32>,
    pub nonce: Option<Nonce>,
}

impl Seen {
    pub fn asking(self, command: Command) -> Action {
        Action { seen: self.version, nonce: self.nonce.unwrap_or_default(), ..command.into() }
    }
}

pub async fn act(app: &App, by: Name, id: GameId, action: Action) -> Reply<GameJson> {
    sharing_game_json(async { Ok(Json(game_json(&app.act(&by, &id, action).await?, Some(&by)))) }).await
}

/// The dice of a game between strangers, who cannot be trusted to send their own.
#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum RolledDice {
    #[default]
    Server,
    Verifiable,
}

impl From<RolledDice> for DiceSource {
    fn from(dice: RolledDice) -> Self {
        match dice {
            RolledDice::Server => Self::Server,
            RolledDice::Verifiable => Self::Verifiable,
        }
    }
}
