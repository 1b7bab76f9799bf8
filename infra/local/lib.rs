//! Every function in one process, on an embedded DynamoDB.

mod announcing;
mod data_dir;
mod database;
mod journal;
mod server;
mod sockets;

pub use server::{Launch, Server};
