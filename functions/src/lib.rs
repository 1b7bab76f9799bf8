//! One module for each Lambda. A handler parses, calls one use case and shapes the reply.

mod added_games;
pub mod admin;
pub mod analysis;
#[cfg(feature = "lambda")]
pub mod boot;
pub mod dice_server;
mod endpoint;
pub mod friends;
pub mod games;
#[cfg(feature = "lambda")]
pub mod gateway;
#[cfg(feature = "built-in")]
mod goose_table;
pub mod history;
pub mod live;
pub mod lobby;
pub mod messages;
pub mod moves;
pub mod new_game;
pub mod notify;
pub mod openapi;
pub mod players;
pub mod rankings;
pub mod rolls;
mod service;
pub mod sessions;
pub mod site;
pub mod tournaments;
pub mod wire;
pub mod worker;

pub use added_games::{BadGames, FUNCTION_VARIABLE, Games, register_built_in};
pub use endpoint::Endpoint;
pub use service::{everything, service};
