//! One random game, from its start to its end.

use std::thread;

use parlour_domain::{Chance, Event, Kind, Level, Options, Seat, State, json};
use rand::RngExt;
use rand::seq::IndexedRandom;

use crate::step::{Step, on_the_wire};
use crate::values::{seat_count, seats};
use crate::{Checker, bots, chance, moves, random_options, secrets, stored};

const LONGEST_GAME: usize = 50_000;
/// The slower checks run on one step in this many.
const NOW_AND_THEN: u32 = 12;
/// They also run on the first few steps, so that a short game never escapes them.
const OPENING: usize = 3;
/// Bots are slow, so they are asked most often in this many steps at the start.
const BOTS_STEPS: usize = 400;

const QUICK_LEVELS: &[Level] = &[Level::Easy, Level::Medium];
const ALL_LEVELS: &[Level] = &[Level::Easy, Level::Medium, Level::Hard];

struct Playout<'a> {
    checker: Checker<'a>,
    seed: u64,
    options: Options,
    state: State,
    last_events: Vec<Event>,
    chance: Chance,
    twins: usize,
}

/// Returns how many times a seat's twin differed from the true state.
pub(crate) fn play(kind: Kind, checker: Checker, seed: u64) -> usize {
    let mut chance = chance(seed);
    let (options, state) = random_start(kind, &mut chance);
    let last_events = state.opening_events().collect();
    let mut playout = Playout { checker, seed, options, state, last_events, chance, twins: 0 };
    playout.run();
    playout.twins
}

pub(crate) fn random_start(kind: Kind, chance: &mut Chance) -> (Options, State) {
    let drawn = chance.random_range(kind.facts().min_seats..=kind.facts().max_seats);
    // Teams may need to be of one size.
    let seats = (0..=drawn).rfind(|&seats| kind.check_seats(seats).is_ok()).unwrap_or(drawn);
    let options = kind.options(Some(&random_options(kind, chance))).expect("the options are accepted");
    let state = options.start(seats, None, chance).expect("the game starts");
    assert_eq!(seat_count(&state), seats, "each seat needs one place");
    (options, state)
}

impl Playout<'_> {
    fn run(&mut self) {
        for number in 0..LONGEST_GAME {
            check_turns(&self.state);
            let is_over = self.state.turn().is_none();
            let is_sampled = self.chance.random_ratio(1, NOW_AND_THEN);
            let is_early = number < BOTS_STEPS;
            let levels = if is_sampled && is_early { ALL_LEVELS } else { QUICK_LEVELS };
            if is_sampled || is_early {
                bots::choose_legally(&self.state, levels, &mut self.chance);
            }
            let is_thorough = is_sampled || is_over || number < OPENING;
            let unlisted = if is_thorough { self.check_thoroughly(levels) } else { Vec::new() };
            if is_over {
                return;
            }
            let step = match unlisted.choose(&mut self.chance) {
                Some(open_move) if self.chance.random() => open_move.clone(),
                _ => Step::random(&self.state, &mut self.chance),
            };
            (self.state, self.last_events) = self.after(&step);
        }
        panic!("the game did not end in {LONGEST_GAME} steps");
    }

    /// Returns the candidates that are legal without being listed.
    fn check_thoroughly(&mut self, levels: &[Level]) -> Vec<Step> {
        let (state, checker @ Checker { checks, .. }) = (&self.state, self.checker);
        checks.check_state(state, &self.options);
        assert_eq!(state.places(), checks.places(state), "the places are wrong");
        let text = json::to_value((state, &self.last_events)).to_string();
        let read: (State, Vec<Event>) = serde_json::from_str(&text).expect("what is stored is readable");
        assert_eq!((&read.0, &read.1), (state, &self.last_events), "storing changes the game");

        self.twins += secrets::are_kept(state, &self.last_events, checker, levels, &mut self.chance);
        moves::only_the_legal_are_accepted(state, checker, &mut self.chance)
    }

    fn after(&mut self, step: &Step) -> (State, Vec<Event>) {
        let before = &self.state;
        let (after, events) = step.taken_on(before, &mut self.chance);
        let shown = on_the_wire(&events, &after);
        for event in &shown {
            assert!(event["type"].is_string() && event["text"] != "", "{event} needs a type and a sentence");
        }
        assert_eq!(seat_count(&after), seat_count(before), "each seat needs one place");
        for seat in seats(before) {
            assert!(after.is_out(seat) || !before.is_out(seat), "{seat:?} was out, and has come back");
        }
        self.checker.checks.check_step(before, &shown, &after);
        (after, events)
    }
}

impl Drop for Playout<'_> {
    fn drop(&mut self) {
        if thread::panicking() {
            let (kind, options) = (self.state.kind(), self.options.to_json());
            eprintln!("In {kind} with seed {} and options {options}, at {}", self.seed, stored(&self.state));
        }
    }
}

fn check_turns(state: &State) {
    let turns = state.turns();
    assert_eq!(state.turn(), turns.first().copied(), "the turn must be the first of the turns");
    let (seats, mut asked) = (seats(state), Vec::<Seat>::new());
    for turn in turns {
        assert!(seats.contains(&turn.seat) && seats.contains(&turn.owner), "{turn:?} names no seat");
        assert!(!asked.contains(&turn.seat), "{:?} is asked twice", turn.seat);
        assert!(!state.is_out(turn.seat), "{:?} is out, but is asked", turn.seat);
        if turn.can_roll {
            let dice = state.dice_count(turn.seat);
            assert!(
                (1..=state.kind().facts().dice).contains(&dice),
                "the facts allow no roll of {dice} dice"
            );
        } else {
            assert!(!state.moves_of(turn.seat).is_empty(), "{:?} has no roll and no listed move", turn.seat);
        }
        asked.push(turn.seat);
    }
}
