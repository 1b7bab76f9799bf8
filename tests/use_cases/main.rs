//! The use cases: the methods of `App`, on a store in memory, with a clock that stands still until a test moves it.
//!
//! What a use case decides belongs here. What only HTTP, a socket or a process can show belongs in `tests/api`.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod blocks;
mod classic;
mod clocks;
mod erasure;
mod expiry;
mod flags;
mod growth;
mod invitations;
mod matchmaking;
mod monopoly_departures;
mod passwords;
mod proposals;
mod public_site;
mod rankings;
mod review;
mod standings;
mod support;
mod total_clocks;
mod tournament_results;
mod tournaments;
