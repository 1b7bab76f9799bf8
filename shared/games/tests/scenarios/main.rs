//! Each game's rules, played in memory from positions and with manual dice.

#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod ashta;
mod ashta_brief;
mod chowka_bhara;
mod goose;
mod goose_traditional;
mod kalah;
mod monopoly;
mod monopoly_full;
mod positions;
mod snail;
mod support;
