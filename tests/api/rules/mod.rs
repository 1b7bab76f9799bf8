//! Each game's rules, played through `/v1` from positions and with manual dice.

mod ashta;
mod ashta_brief;
mod goose;
mod kalah;
mod monopoly;
mod positions;
mod snail;
