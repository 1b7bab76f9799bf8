//! Reading a game, and changing its status.

mod classic;
mod read;
mod status;

use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::Endpoint;

pub fn endpoint() -> Endpoint {
    Endpoint {
        classic: OpenApiRouter::new()
            .routes(routes!(classic::set_first_racer))
            .routes(routes!(classic::save_race))
            .routes(routes!(classic::resume_race))
            .routes(routes!(classic::cancel_race)),
        current: OpenApiRouter::new()
            .routes(routes!(read::read_game))
            .routes(routes!(status::pause))
            .routes(routes!(status::resume))
            .routes(routes!(status::resign))
            .routes(routes!(status::claim))
            .routes(routes!(status::cancel)),
    }
}
