//! The built-in games. Each uses only what a game in any other crate can.

pub mod ashta;
mod ashta_core;
pub mod chowka_bhara;
pub mod goose;
mod goose_core;
pub mod goose_traditional;
pub mod kalah;
mod model;
pub mod monopoly;
mod monopoly_core;
pub mod monopoly_full;
pub mod snail;
mod solved_race;
mod track;

use parlour_domain::{BadKind, Kind};

/// Makes them known for the life of the process, in the order in which they are offered.
///
/// ```
/// parlour_games::register()?;
///
/// let kalah: parlour_domain::Kind = "kalah".parse()?;
/// assert_eq!(kalah.facts().title, "Kalah");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn register() -> Result<Vec<Kind>, BadKind> {
    let kinds = [
        Kind::register::<goose::Goose>("goose"),
        Kind::register::<snail::Snail>("snail"),
        Kind::register::<ashta::Ashta>("ashta"),
        Kind::register::<monopoly::Monopoly>("monopoly"),
        Kind::register::<kalah::Kalah>("kalah"),
        Kind::register::<goose_traditional::GooseTraditional>("goose_traditional"),
        Kind::register::<chowka_bhara::ChowkaBhara>("chowka_bhara"),
        Kind::register::<monopoly_full::MonopolyFull>("monopoly_full"),
    ];
    kinds.into_iter().collect()
}

#[cfg(test)]
mod fixtures;
