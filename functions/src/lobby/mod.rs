//! Finding games, and sitting down.

mod classic;
mod lists;
mod seats;

use crate::Endpoint;
use crate::routes::routes;

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: routes![classic::list_races],
        current: routes![
            lists::list_games,
            lists::list_lobby,
            seats::join,
            seats::leave,
            seats::decline,
            seats::invite,
            seats::start,
            seats::find_match
        ],
    }
}
