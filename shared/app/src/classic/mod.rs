//! The two APIs without sign-in: a Goose table, and Snail races.

pub(crate) mod goose;
pub(crate) mod snail;
