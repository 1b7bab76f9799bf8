//! The games of /v1.

pub(crate) mod act;
pub(crate) mod create;
pub(crate) mod matchmaking;
pub(crate) mod read;
