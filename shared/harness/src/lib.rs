//! Plays any kind of game at random, and checks each step.
//!
//! [`check_game`] needs nothing written. For more, a game implements [`Checks`], and a test passes it to [`check`].

#![allow(clippy::expect_used, clippy::panic, reason = "a check reports a fault by failing its test")]

mod bots;
mod moves;
mod options;
mod playout;
mod recordings;
mod secrets;
mod step;
mod unwritten;
mod values;

use std::path::PathBuf;

use parlour_domain::{Bots, Chance, Kind, Options, Places, Seat, State, limiting_searches};
use serde_json::Value;

pub use moves::moves_from_schema;
pub use options::random_options;
pub use recordings::check_recordings;
pub use step::random_step;
pub use values::{chance, edited, int, ints, list, names, restarted, stored};

/// Enough to meet every line of the default bot, and few enough for a debug build.
const SIMULATIONS: usize = 16;
const GAMES: u64 = 10;

/// What only a game can say about itself. No method has a default, so that none is skipped by accident.
pub trait Checks {
    /// Panics unless the events account for the change. They are as clients get them, with no secret left out.
    fn check_step(&self, before: &State, events: &[Value], after: &State);

    /// Panics unless the state is sound. It is called only now and then, so it may be slow.
    fn check_state(&self, state: &State, options: &Options);

    /// The places, worked out without asking the rules for them.
    fn places(&self, state: &State) -> Places;

    /// Well-formed moves for `seat` to try. One that is not listed must be refused, unless its type is open.
    fn candidates(&self, state: &State, seat: Seat) -> Vec<Value>;

    /// `None` if nothing is hidden from `viewer`. A viewer of `None` is the public.
    fn twin(&self, state: &State, viewer: Option<Seat>, chance: &mut Chance) -> Option<Twin>;
}

/// A game's own checks, or else the harness's stand-in, of which less can be asked.
#[derive(Clone, Copy)]
struct Checker<'a> {
    checks: &'a dyn Checks,
    is_written: bool,
}

/// A state that differs from another only in what one viewer cannot know.
pub struct Twin {
    pub state: State,
    /// Whether an event is meant to show the viewer something that was hidden, such as a card being turned up.
    /// When such events are the same after a step in both states, all else that the viewer sees must be too.
    pub reveals: fn(event: &Value, viewer: Option<Seat>) -> bool,
}

/// Plays this many seeded games, with random seats and options.
///
/// # Panics
///
/// At the first fault, after printing the game's seed, options and state.
pub fn check(kind: Kind, checks: &dyn Checks, games: u64) {
    check_with(kind, Checker { checks, is_written: true }, games);
}

fn check_with(kind: Kind, checker: Checker, games: u64) {
    options::each_takes_its_range_and_no_more(kind);
    let play = || (0..games).map(|seed| playout::play(kind, checker, seed)).sum();
    let twins: usize = limiting_searches(|made| made >= SIMULATIONS, play);
    let advice = if checker.is_written { "" } else { ": write Bots::disguised_for" };
    assert!(
        twins > 0 || !kind.facts().has_secrets,
        "{kind} has secrets, but no seat's twin ever differed{advice}"
    );
}

/// All that can be checked of any game: that it ends, takes its listed moves and no others, keeps its secrets, has
/// sound bots, and still reads what is recorded in `tests/recorded/`.
///
/// # Panics
///
/// At the first fault.
pub fn check_game<R: Bots + Send + Sync + 'static>(name: &'static str) {
    let kind = Kind::register::<R>(name).unwrap_or_else(|bad| panic!("{bad}"));
    check_with(kind, Checker { checks: &unwritten::Unwritten::default(), is_written: false }, GAMES);
    let project = PathBuf::from(std::env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default());
    check_recordings::<R>(name, &project.join("tests/recorded"));
}
