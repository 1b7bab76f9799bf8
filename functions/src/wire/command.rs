//! What the routes that change a game or a tournament have in common.

use std::sync::Arc;

use axum::extract::FromRequestParts;
use axum::http::request::Parts;
use axum::response::Response;
use axum::{Json, RequestPartsExt};
use parlour_app::{Action, App};
use parlour_domain::tournament::TournamentId;
use parlour_domain::{Command, DiceSource, GameId, Name, Nonce};
use serde::Deserialize;
use utoipa::ToSchema;

use super::game_json::{GameJson, game_json, sharing_game_json};
use super::{AppState, Caller, GamePath, Reply, TournamentPath};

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

/// A player's request about the game, or the tournament, in its path.
pub struct About<Id> {
    pub app: AppState,
    pub by: Name,
    pub id: Id,
}

impl FromRequestParts<Arc<App>> for About<GameId> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let (app, Caller(by), GamePath(id)) = parts.extract_with_state(app).await?;
        Ok(Self { app, by, id })
    }
}

impl FromRequestParts<Arc<App>> for About<TournamentId> {
    type Rejection = Response;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Response> {
        let (app, Caller(by), TournamentPath(id)) = parts.extract_with_state(app).await?;
        Ok(Self { app, by, id })
    }
}

impl About<GameId> {
    pub async fn act(self, action: Action) -> Reply<GameJson> {
        let Self { app, by, id } = self;
        sharing_game_json(async { Ok(Json(game_json(&app.act(&by, &id, action).await?, Some(&by)))) }).await
    }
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
