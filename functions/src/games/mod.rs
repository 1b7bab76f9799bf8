//! Reading a game, changing its status, and proposals.

mod classic;
mod proposals;
mod read;
mod status;

use crate::Endpoint;
use crate::routes::routes;

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: routes![
            classic::set_first_racer,
            classic::save_race,
            classic::resume_race,
            classic::cancel_race
        ],
        current: routes![
            read::read_game,
            proposals::propose,
            proposals::accept_proposal,
            proposals::decline_proposal,
            status::pause,
            status::resume,
            status::resign,
            status::claim,
            status::cancel
        ],
    }
}
