//! Players: at a Goose table, in the Snail Race, and with an account.

mod accounts;
mod classic;
mod feed;

pub(crate) use accounts::Player;

use crate::Endpoint;
use crate::routes::routes;

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: routes![
            classic::join_goose_table,
            classic::read_goose_table,
            classic::clear_goose_table,
            classic::sign_in_racer
        ],
        current: routes![
            accounts::sign_up,
            accounts::read_player,
            feed::open_feed,
            accounts::read_me,
            accounts::set_password,
            accounts::delete_me
        ],
    }
}
