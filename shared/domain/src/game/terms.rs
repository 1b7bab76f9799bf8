use serde::{Deserialize, Serialize};
use serde_json::Value;
use utoipa::ToSchema;

use crate::Options;

/// What the creator chose. A rematch has the same terms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Terms {
    pub options: Options,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub position: Option<Value>,
    pub order: Order,
    pub dice: DiceSource,
    pub rated: bool,
    pub turn_seconds: Option<u32>,
    pub public: bool,
}

/// Whether seats keep their order when the game starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Order {
    Given,
    Random,
}

/// With `manual`, players send their own dice. Bots always get the server's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum DiceSource {
    #[default]
    Server,
    Manual,
}

impl Terms {
    pub(super) fn are_standard(&self) -> bool {
        self.unusual().is_none()
    }

    /// What a standard game would need in place of these terms.
    pub(super) fn unusual(&self) -> Option<&'static str> {
        match self {
            Self { dice: DiceSource::Manual, .. } => Some("server dice"),
            Self { position: Some(_), .. } => Some("no position"),
            Self { options, .. } if *options != options.kind().default_options() => Some("default options"),
            _ => None,
        }
    }
}
