//! The rules that both games of the Goose have.

use serde::Serialize;
use utoipa::ToSchema;

pub const LAST: u8 = 63;
pub const BRIDGE: Jump = Jump { from: 6, to: 12 };

#[derive(Serialize, ToSchema)]
pub struct Jump {
    pub from: u8,
    pub to: u8,
}

/// Where a piece returns to, if `reached` is past the last square.
pub fn bounce(reached: u8) -> Option<u8> {
    (reached > LAST).then(|| LAST - (reached - LAST))
}
