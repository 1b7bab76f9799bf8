use serde::{Deserialize, Serialize};

use crate::{Level, Name};

/// Who has a seat. `name` is what the game calls it, and `player` whose it is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Occupant {
    Player {
        name: Name,
        player: Name,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        left: Option<Departure>,
    },
    Bot {
        name: Name,
        level: Level,
    },
    Invited {
        name: Name,
        player: Name,
    },
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Departure {
    /// The version at which the player left. Later leavers are placed higher.
    pub version: u32,
    pub resigned: bool,
}

impl Occupant {
    pub(super) fn seated(name: Name, player: Name) -> Self {
        Self::Player { name, player, left: None }
    }

    /// A bot with the first bot's name that `others` do not use.
    pub(super) fn bot(level: Level, others: &[Self]) -> Self {
        Self::Bot { name: Self::free_name(Name::computer(), others), level }
    }

    pub(super) fn free_name(wanted: Name, others: &[Self]) -> Name {
        let is_free = |name: &Name| others.iter().all(|other| other.name() != Some(name));
        wanted.clone().variants().find(is_free).unwrap_or(wanted)
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Player { name, .. } | Self::Bot { name, .. } | Self::Invited { name, .. } => Some(name),
            Self::Open => None,
        }
    }

    /// Who sat down here, even if they have left.
    pub fn player(&self) -> Option<&Name> {
        match self {
            Self::Player { player, .. } => Some(player),
            _ => None,
        }
    }

    /// Who plays here still, or is invited to.
    pub fn expected(&self) -> Option<&Name> {
        match self {
            Self::Player { player, left: None, .. } | Self::Invited { player, .. } => Some(player),
            _ => None,
        }
    }

    pub fn departure(&self) -> Option<Departure> {
        match self {
            Self::Player { left, .. } => *left,
            _ => None,
        }
    }

    pub(super) fn is_missing(&self) -> bool {
        matches!(self, Self::Invited { .. } | Self::Open)
    }

    /// A medium bot plays the pieces that a leaver left behind.
    pub(super) fn bot_level(&self) -> Option<Level> {
        match self {
            Self::Bot { level, .. } => Some(*level),
            _ => self.departure().map(|_| Level::Medium),
        }
    }
}
