//! The operators' routes. Each action is logged before it begins, since one that fails may have done a part.

mod games;
mod players;
mod view;

use crate::Endpoint;
use crate::routes::routes;

/// Every route here starts with it.
pub const PREFIX: &str = "/v1/admin/";
const ACTS: &str = "An operator acts";

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        players::look_up_player,
        players::ban_player,
        players::unban_player,
        players::reset_password,
        players::erase_player,
        players::erase_classic_email,
        games::cancel_any_game
    ])
}
