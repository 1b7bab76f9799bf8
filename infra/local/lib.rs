//! Every function in one process, on a store of its own.

mod backup;
mod cli;
mod commands;
mod connections;
#[cfg_attr(not(feature = "dynamodb"), path = "dynamodb/absent.rs")]
mod dynamodb;
mod errands;
mod folder;
mod metrics;
mod project;
mod proxy;
mod relay;
mod roster;
mod server;
mod sockets;
mod sqlite;
mod stores;
mod stream;
mod timers;

pub use cli::main;
pub use parlour_functions::Games;
pub use server::{Launch, Server};
pub use sqlite::SqliteStore;

/// With glibc's, a move takes about a fifth longer.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;
