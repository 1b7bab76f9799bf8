//! What the stories are told with. Every call blocks, so a test reads from top to bottom.

mod app;
mod classic;
mod clock;
mod concurrency;
mod courier;
mod dice_server;
#[cfg(target_os = "linux")]
mod disk;
mod fairness;
mod feed;
mod game;
mod http;
mod json;
mod operator;
mod player;
mod process;
mod push_service;
mod routes;
mod shared_stack;
mod socket;
mod store;
mod table;
mod tournament;
mod version;

pub use serde_json::{Value, json};

pub use self::{
    app::*, classic::*, clock::*, concurrency::*, courier::*, dice_server::*, feed::*, game::*, http::*,
    json::*, operator::*, player::*, process::*, push_service::*, routes::*, socket::*, store::*, table::*,
    tournament::*, version::*,
};
#[cfg(target_os = "linux")]
pub use disk::Disk;
