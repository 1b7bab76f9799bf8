//! Magpie on the wire.

use parlour_domain::Seat;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

#[derive(Serialize, ToSchema)]
pub struct Board {
    /// From 1, and one more than the last round once the game is over.
    pub round: u32,
    pub pot: u32,
    pub scores: Vec<u32>,
    /// Which seats have chosen a card.
    pub ready: Vec<bool>,
    /// Each seat's card in the round before.
    pub shown: Vec<u32>,
    /// How many cards are left to draw.
    pub pile: usize,
    /// Null in the public view.
    #[schema(required)]
    pub own: Option<Own>,
}

/// What only one seat may see.
#[derive(Serialize, ToSchema)]
#[schema(as = MagpieOwn)]
pub struct Own {
    pub seat: Seat,
    pub hand: Vec<u32>,
    #[schema(required)]
    pub chosen: Option<u32>,
}

#[derive(Default, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Position {
    pub hands: Option<Vec<Vec<u32>>>,
    pub scores: Option<Vec<u32>>,
    pub pot: Option<u32>,
    pub round: Option<u32>,
}

#[derive(Clone, Copy, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", deny_unknown_fields, rename_all = "camelCase")]
pub enum Move {
    Play { card: u32 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Event {
    /// `card` is null for every other viewer.
    Chose {
        card: Option<u32>,
    },
    Showed {
        card: u32,
    },
    Took {
        points: u32,
    },
    Tied {
        pot: u32,
    },
    Reshuffled {
        pile: usize,
    },
    /// `card` is null for every other viewer.
    Drew {
        card: Option<u32>,
    },
}

#[derive(Serialize, ToSchema)]
pub struct Layout {
    pub rounds: u32,
}

impl Default for Layout {
    fn default() -> Self {
        Self { rounds: super::ROUNDS }
    }
}
