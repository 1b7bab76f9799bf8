//! A player's feed: one connection that hears of their games, their tournaments and the end of their session.

pub(crate) mod announce;
pub(crate) mod opening;
