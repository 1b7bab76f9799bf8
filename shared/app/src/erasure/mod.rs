//! Deleting an account, and erasing its name.

pub(crate) mod job;
pub(crate) mod request;
