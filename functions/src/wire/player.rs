//! Sessions and standings, as clients see them.

use parlour_domain::Name;
use serde::Serialize;
use utoipa::ToSchema;

use super::note_player;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Session {
    name: Name,
    access_token: String,
    refresh_token: String,
    /// The seconds that the access token lasts.
    expires_in: i64,
    /// Only if a new password has ended the account's link to an outside identity.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    unlinked: bool,
}

impl From<parlour_app::Session> for Session {
    fn from(
        parlour_app::Session { name, access_token, refresh_token, expires_in, unlinked }:  parlour_app::Session,
    ) -> Self {
        // Who signs up or in has no token yet by which the log could name them.
        note_player(&name);
        Self { name, access_token, refresh_token, expires_in: expires_in.as_secs(), unlinked }
    }
}

#[derive(Serialize, ToSchema)]
pub struct Standing {
    played: u32,
    won: u32,
    drawn: u32,
    /// μ − 3σ. Null until the first rated game.
    #[schema(required)]
    rating: Option<f64>,
}

impl From<parlour_domain::Standing> for Standing {
    fn from(parlour_domain::Standing { played, won, drawn, rating }: parlour_domain::Standing) -> Self {
        Self { played, won, drawn, rating: rating.map(|rating| rating.hundredths() as f64 / 100.0) }
    }
}
