//! A game's log, and the lists that change with it.

mod bots;
mod conduct;
pub(crate) mod dice;
pub(crate) mod game_log;
pub(crate) mod lists;
pub(crate) mod versions;
