//! The two APIs without sign-in: a Goose table, and Snail races.

#[cfg(feature = "built-in")]
pub(crate) mod goose;
pub(crate) mod snail;
