use std::fmt;

use rand::distr::{Alphanumeric, SampleString};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Enough for 128 bits.
const LENGTH: usize = 22;

/// Unguessable and URL-safe. Whoever has it may watch the game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
pub struct GameId(String);

impl GameId {
    pub fn random(rng: &mut impl rand::CryptoRng) -> Self {
        Self(Alphanumeric.sample_string(rng, LENGTH))
    }

    /// `None` for text that cannot be a game's id.
    pub fn parse(text: &str) -> Option<Self> {
        let id = text.trim();
        (id.len() == LENGTH && id.bytes().all(|byte| byte.is_ascii_alphanumeric())).then(|| Self(id.into()))
    }
}

impl fmt::Display for GameId {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
