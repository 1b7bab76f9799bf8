mod act;
mod append;
mod create;
mod lists;
mod matchmaking;
mod read;
mod rematch;
mod shelves;
mod standings;

pub(crate) use create::new_id;
pub use lists::GameList;
pub(crate) use standings::PlayerStanding;
