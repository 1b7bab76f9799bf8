//! What each release stored opens in this one, reads as it did and plays on.
//!
//! The checks go through a whole server and the `parlour` command, as somebody who upgrades does.

mod accounts;
mod checksums;
#[path = "../../releases/support/compare.rs"]
mod compare;
mod games;
mod items;
mod jobs;
mod recording;
mod replies;
mod sample;
mod site;

/// Its Pig and Magpie play the recorded games. `infra/scripts/check-released-project` builds the rest of it.
#[rustfmt::skip]
#[allow(dead_code, deprecated, clippy::all, reason = "it is never edited")]
#[path = "../../releases/b7afe0b/project/src/lib.rs"]
mod b7afe0b_project;
