#![allow(clippy::unwrap_used, clippy::expect_used, clippy::panic)]

mod analysis;
mod bots;
mod clocks;
mod conserved;
mod every_game;
mod fair_dice;
mod forbidden;
mod goose_chances;
mod kalah_reference;
mod kalah_search;
mod monopoly_cards;
mod monopoly_full_invariants;
mod monopoly_landings;
mod places;
mod playthroughs;
mod support;
mod table;
mod tournaments;
