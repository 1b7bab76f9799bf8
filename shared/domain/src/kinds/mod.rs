//! Any kind of game, with its type hidden, so that seats, clocks, storage and the API treat all kinds alike.

mod any_kind;
mod any_state;
mod blame;
mod kind;
mod options;
mod state;
mod stored;
mod versions;

pub use kind::{BadKind, Kind};
pub use options::Options;
pub use state::{Board, State};
pub use versions::{Part, upgrade_stored};
