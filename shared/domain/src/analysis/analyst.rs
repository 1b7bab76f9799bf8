//! A position's chances, from the game's own estimate if it has one, and otherwise by letting medium bots play on.

use std::cell::RefCell;

use rand::SeedableRng;
use serde_json::Value;

use super::Chances;
use crate::{Chance, Level, Options, Outcomes, Refusal, Seat, State, limiting_searches};

/// Roughly what one position's chances may take, when nothing else is asked for.
const MICROS_A_REQUEST: u64 = 105_000;
const MICROS_IN_A_REVIEW_OF_TWO: u64 = 16_000;
/// What the built-in games' medium bots manage.
const STEPS_A_MICRO: u64 = 3;
/// A kind whose steps are slower says so through its effort, which is trusted to within this factor.
const LEEWAY_IN_EFFORT: u64 = 6;
const FEWEST_PLAY_OUTS: u64 = 12;
const MOST_PLAY_OUTS: u64 = 2_000;
/// How many ways of filling in the hidden things a game's own estimate is averaged over.
const DISGUISES: u64 = 6;

/// Judges positions of one game from what one viewer may see. Its work is counted and seeded, not timed, so the same
/// position always gets the same answer.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let options = countdown().default_options();
/// let analyst = analysis::Analyst::new(&options, 2, None, &|| false);
/// assert!(analyst.chances(&opening()).unwrap().of(Seat::FIRST) > 0.9);
/// ```
pub struct Analyst<'a> {
    pub(super) options: &'a Options,
    pub(super) seats: usize,
    pub(super) viewer: Option<Seat>,
    micros_a_play_out: u64,
    is_abandoned: &'a dyn Fn() -> bool,
    /// In a review, each step starts from the position that the last one led to.
    latest: RefCell<Option<(State, Chances)>>,
}

/// What a seat does first. `None` is a roll.
pub(super) type Choice<'a> = (Seat, Option<&'a Value>);

/// How much work an estimate gets. Estimates of different series are independent of each other.
#[derive(Clone, Copy)]
pub(super) struct Budget {
    pub micros: u64,
    pub series: u64,
}

pub(super) struct Estimate {
    pub chances: Chances,
    /// The part of the margin that more play-outs or disguises would remove.
    pub noise: f64,
    /// The margin that the game gives for its own estimate.
    pub roughness: f64,
}

impl<'a> Analyst<'a> {
    /// A viewer of `None` is the public. Once `is_abandoned` is true, answers come at once and are worth nothing.
    pub fn new(
        options: &'a Options,
        seats: usize,
        viewer: Option<Seat>,
        is_abandoned: &'a dyn Fn() -> bool,
    ) -> Self {
        let micros_a_play_out = options.values.effort(Level::Medium).saturating_mul(seats as u64).max(1);
        Self { options, seats, viewer, micros_a_play_out, is_abandoned, latest: RefCell::default() }
    }

    pub fn chances(&self, state: &State) -> Result<Chances, Refusal> {
        self.chances_within(state, MICROS_A_REQUEST)
    }

    /// With less work, and so a wider margin, for a review's many positions.
    pub fn quick_chances(&self, state: &State) -> Result<Chances, Refusal> {
        let chances = match self.latest.take() {
            Some((latest, chances)) if latest == *state => chances,
            _ => self.chances_within(state, self.quick_micros())?,
        };
        self.latest.replace(Some((state.clone(), chances.clone())));
        Ok(chances)
    }

    /// More seats make a longer game, so each of its positions gets less.
    pub(super) fn quick_micros(&self) -> u64 {
        MICROS_IN_A_REVIEW_OF_TWO * 2 / self.seats.max(2) as u64
    }

    fn chances_within(&self, state: &State, micros: u64) -> Result<Chances, Refusal> {
        if state.turn().is_none() {
            return Ok(state.rules.chances().unwrap_or_else(|| Chances::after(&state.outcomes())));
        }
        Ok(self.estimate(state, None, Budget { micros, series: 0 })?.chances)
    }

    pub(super) fn estimate(
        &self,
        state: &State,
        first: Option<Choice>,
        budget: Budget,
    ) -> Result<Estimate, Refusal> {
        let play_outs = (LEEWAY_IN_EFFORT * budget.micros / self.micros_a_play_out)
            .clamp(FEWEST_PLAY_OUTS, MOST_PLAY_OUTS);
        let mut samples = Samples::new(self.seats);
        for number in 0..play_outs {
            let chance = &mut Chance::seed_from_u64(budget.series << 32 | number);
            let disguised = self.disguise(state, chance)?;
            let hides_nothing = disguised.is_none();
            let mut state = disguised.unwrap_or_else(|| state.clone());
            if let Some((seat, Some(chosen))) = first {
                state.rules.play_as(seat, chosen, chance, &mut |_, _| {})?;
            }
            match state.rules.chances() {
                Some(chances) if hides_nothing => {
                    return Ok(Estimate { noise: 0.0, roughness: chances.margin, chances });
                }
                Some(chances) => samples.add_estimate(&chances),
                None => samples.add_play_out(self.play_out(state, first, chance)),
            }
            let is_spent =
                samples.play_outs >= FEWEST_PLAY_OUTS && samples.steps >= STEPS_A_MICRO * budget.micros;
            if is_spent || samples.estimates == DISGUISES || (self.is_abandoned)() {
                break;
            }
        }
        Ok(samples.mean(self.options.kind().facts().sides(self.seats)))
    }

    /// A copy with all that the viewer cannot know drawn afresh, if there is anything.
    fn disguise(&self, state: &State, chance: &mut Chance) -> Result<Option<State>, Refusal> {
        match self.viewer {
            Some(seat) => Ok(state.disguised_for(seat, chance)),
            None if !state.kind().facts().has_secrets => Ok(state.disguised_for(Seat::FIRST, chance)),
            None => state.disguised_for_public(chance).map(Some).ok_or(Refusal::Forbidden(
                "This game has secrets, so only its own players can have it analysed",
            )),
        }
    }

    fn play_out(&self, mut state: State, first: Option<Choice>, chance: &mut Chance) -> (Outcomes, usize) {
        if let Some((seat, None)) = first {
            let die = state.kind().facts().faces;
            let faces: Vec<_> = (0..state.dice_count(seat)).map(|_| die.random(chance)).collect();
            state.rules.roll_as(seat, &faces, chance, &mut |_, _| {});
        }
        // Without a habit a medium bot would disguise the state and search at every step. The limit is for a game
        // that has a habit here, but not later.
        let level = if state.rules.lacks_habit() { Level::Easy } else { Level::Medium };
        limiting_searches(|_| true, || state.rules.play_out(&vec![level; self.seats], chance, &mut []))
    }
}

struct Samples {
    play_outs: u64,
    steps: u64,
    estimates: u64,
    /// For each seat, the sum of its chances and of their squares.
    sums: Vec<(f64, f64)>,
    roughness: f64,
}

impl Samples {
    fn new(seats: usize) -> Self {
        Self { play_outs: 0, steps: 0, estimates: 0, sums: vec![(0.0, 0.0); seats], roughness: 0.0 }
    }

    fn add_play_out(&mut self, (outcomes, steps): (Outcomes, usize)) {
        self.play_outs += 1;
        self.steps += steps as u64;
        self.add(&Chances::after(&outcomes));
    }

    fn add_estimate(&mut self, estimate: &Chances) {
        self.estimates += 1;
        self.roughness = self.roughness.max(estimate.margin);
        self.add(estimate);
    }

    fn add(&mut self, sample: &Chances) {
        for ((sum, squares), win) in self.sums.iter_mut().zip(&sample.wins) {
            *sum += win;
            *squares += win * win;
        }
    }

    fn mean(self, sides: usize) -> Estimate {
        // Each side is given one more win, and a lone side one more loss too (Laplace's rule). A few play-outs would
        // otherwise look surer than they are, and certain if they all end alike.
        let extra = f64::from(self.play_outs > 0);
        let count = ((self.play_outs + self.estimates) as f64 + extra * sides.max(2) as f64).max(1.0);
        let mean = |sum: f64| (sum + extra) / count;
        let variance = |&(sum, squares): &(f64, f64)| mean(squares) - mean(sum).powi(2);
        let noise = (self.sums.iter().map(variance).fold(0.0, f64::max) / count).sqrt();
        let wins = self.sums.iter().map(|&(sum, _)| mean(sum)).collect();
        let chances = Chances::estimated(wins, noise.hypot(self.roughness));
        Estimate { chances, noise, roughness: self.roughness }
    }
}
