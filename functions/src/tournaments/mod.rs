//! Round robin and Swiss tournaments.

mod create;
mod entries;
mod organise;
mod read;
mod spreadsheet;
mod view;

use crate::Endpoint;
use crate::routes::routes;

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![
        create::create_tournament,
        read::list_tournaments,
        read::read_tournament,
        read::list_pairings,
        spreadsheet::download_results,
        entries::join_tournament,
        entries::leave_tournament,
        organise::start_tournament,
        organise::cancel_tournament,
        organise::remove_entrant,
        organise::set_result
    ])
}
