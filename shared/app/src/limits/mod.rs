//! What a public site allows each caller. On any other site nothing here refuses a request or calls the store.
//!
//! A quota's write goes into the plan of the request that uses it, so a refusal or a repeat uses nothing up.

pub(crate) mod checks;
pub(crate) mod quotas;
