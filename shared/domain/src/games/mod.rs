//! The list of games.

#[macro_use]
mod dispatch;
mod kind;
mod track;

pub use dispatch::Board;
pub(crate) use dispatch::Recorder;

games! {
    goose::Goose,
    snail::Snail,
    ashta::Ashta,
    monopoly::Monopoly,
    kalah::Kalah,
}
