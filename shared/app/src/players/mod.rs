//! Accounts, and the ways into them.

pub(crate) mod account;
pub(crate) mod contacts;
pub(crate) mod links;
pub(crate) mod passwords;
pub(crate) mod sessions;
pub(crate) mod sign_up;
pub(crate) mod subscriptions;
