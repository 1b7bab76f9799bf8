//! Work for the bots that changes no game.

mod chances;
mod position;
mod review;
mod simulation;

pub use simulation::{SimulationReport, random_seed};

use crate::Endpoint;
use crate::routes::routes;

pub fn endpoint() -> Endpoint {
    Endpoint::without_classic(routes![position::analyse, review::review_game, simulation::simulate])
}
