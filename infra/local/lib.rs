//! Every function in one process, on an embedded DynamoDB.

mod backup;
mod cli;
mod commands;
mod connections;
mod data_dir;
mod database;
mod direct_calls;
mod journal;
mod metrics;
mod project;
mod proxy;
mod relay;
mod roster;
mod server;
mod sockets;
mod store;
mod timers;

pub use cli::main;
pub use parlour_functions::Games;
pub use server::{Launch, Server};
