//! One version of a game, step by step. The log holds only the position after a version, so its steps are played again.

use rand::SeedableRng;
use serde_json::Value;

use super::analyst::{Analyst, Budget, Estimate};
use super::charges::neglect;
use super::{Chances, Charges};
use crate::{Board, Chance, Command, CommonEvent, Entry, Event, Facts, Refusal, Seat, State, Step};

/// A loss counts once it is this many standard errors.
const SURE: f64 = 2.0;
/// A game's own estimate errs much alike in neighbouring positions, so this share of its margin is enough.
const SHARE_OF_ROUGHNESS: f64 = 0.5;
/// Less than this is the rounding of exact values.
const LEAST_LOSS: f64 = 1e-6;

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewedStep {
    pub version: u32,
    pub seat: Seat,
    /// `None` for another seat's secret, and for a version without logged steps in which only bots played.
    pub step: Option<Step>,
    pub before: Chances,
    pub after: Chances,
    /// With a loss, the better move, where `None` is a roll. Without one, the move itself if it could be judged.
    pub best: Option<Value>,
    pub loss: f64,
    /// The position before a step with a loss.
    pub board: Option<Board>,
    /// The seat's final lead with perfect play after the step, where that is proven.
    pub value: Option<i32>,
}

/// The steps of one version, ready to be reviewed one at a time.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let (game, take_one) = (game(), Command::Move(json!({ "type": "take", "count": 1 })));
/// let entry = game.apply(&name("Ada"), None, &take_one, NOW, chance()).unwrap().unwrap().into_entry();
/// let analyst = analysis::Analyst::new(&game.terms.options, 2, None, &|| false);
///
/// let review = analysis::VersionReview::new(&analyst, game.state.as_ref(), &entry);
/// let mistake = review.step(&analyst, 0, &mut analysis::Charges::default()).unwrap().unwrap();
/// assert_eq!(mistake.best, Some(json!({ "type": "take", "count": 2 })));
/// ```
pub struct VersionReview {
    version: u32,
    steps: Vec<Replayed>,
}

struct Replayed {
    seat: Seat,
    step: Option<Step>,
    /// `None` where playing the steps again did not lead to the stored position, as after a shuffle.
    before: Option<State>,
    after: State,
}

impl VersionReview {
    /// `earlier` is the state of the version before.
    pub fn new(analyst: &Analyst, earlier: Option<&State>, entry: &Entry) -> Self {
        let version = entry.game.version;
        let Some(end) = &entry.game.state else { return Self { version, steps: Vec::new() } };
        let steps = if entry.steps.is_empty() { sole_step(entry, earlier) } else { logged_steps(entry) };

        let opening =
            || analyst.options.start(analyst.seats, entry.game.terms.position.as_ref(), &mut seeded());
        let start = earlier.cloned().or_else(|| opening().ok());
        let positions = start.and_then(|start| replay(start, &steps)).filter(|positions| {
            positions
                .last()
                .is_some_and(|last| last.board_for(analyst.viewer) == end.board_for(analyst.viewer))
        });

        let count = steps.len();
        let replayed = steps.into_iter().enumerate().map(|(index, (seat, step))| {
            let position = |index: usize| match &positions {
                _ if index == count => Some(end),
                Some(positions) => positions.get(index),
                None if index == 0 => earlier,
                None => None,
            };
            let step = step.filter(|step| entry.shows(step, analyst.viewer));
            Replayed {
                seat,
                step,
                before: position(index).cloned(),
                after: position(index + 1).unwrap_or(end).clone(),
            }
        });
        Self { version, steps: replayed.collect() }
    }

    pub fn step_count(&self) -> usize {
        self.steps.len()
    }

    /// `None` after the last step. `charges` go from each step of a game to the next.
    pub fn step(
        &self,
        analyst: &Analyst,
        index: usize,
        charges: &mut Charges,
    ) -> Result<Option<ReviewedStep>, Refusal> {
        let Some(Replayed { seat, step, before, after }) = self.steps.get(index) else { return Ok(None) };
        let mut reviewed = ReviewedStep {
            version: self.version,
            seat: *seat,
            step: step.clone(),
            before: analyst.quick_chances(before.as_ref().unwrap_or(after))?,
            after: analyst.quick_chances(after)?,
            best: None,
            loss: 0.0,
            board: None,
            value: None,
        };
        let (Some(step), Some(before)) = (step, before) else { return Ok(Some(reviewed)) };
        charges.settle(*seat, step.chosen());
        // A seat's choices can tell its secrets, and it chose by more than the viewer knows.
        let board = before.board_for(analyst.viewer);
        if board != before.board_for(Some(*seat)) {
            return Ok(Some(reviewed));
        }
        match analyst.judge(before, *seat, step.chosen(), after, charges)? {
            Some(verdict) => {
                reviewed.board = (verdict.loss > 0.0).then_some(board);
                (reviewed.best, reviewed.loss, reviewed.value) = (verdict.best, verdict.loss, verdict.value);
            }
            None => (reviewed.best, reviewed.value) = (step.chosen().cloned(), reviewed.after.lead_of(*seat)),
        }
        Ok(Some(reviewed))
    }
}

fn seeded() -> Chance {
    Chance::seed_from_u64(0)
}

fn logged_steps(entry: &Entry) -> Vec<(Seat, Option<Step>)> {
    entry.steps.iter().map(|step| (step.seat(), Some(step.clone()))).collect()
}

/// Where a version has no logged steps, all that was played in it counts as the caller's one step.
fn sole_step(entry: &Entry, earlier: Option<&State>) -> Vec<(Seat, Option<Step>)> {
    let asked = earlier.and_then(State::turn).map(|turn| turn.seat);
    if let (Command::Move(chosen), Some(seat)) = (&entry.command, asked) {
        return vec![(seat, Some(Step::Move { seat, chosen: chosen.clone() }))];
    }
    let first_played = entry.events.iter().find_map(|event| match event {
        Event::Common(Some(seat), CommonEvent::Rolled { dice }) if entry.command.is_step() => {
            Some((*seat, Some(Step::Roll { seat: *seat, dice: dice.clone() })))
        }
        Event::Common(Some(seat), CommonEvent::Rolled { .. }) | Event::Own(seat, _) => Some((*seat, None)),
        _ => None,
    });
    first_played.into_iter().collect()
}

/// The position before each step, and after the last.
fn replay(mut state: State, steps: &[(Seat, Option<Step>)]) -> Option<Vec<State>> {
    let (mut positions, chance, events) = (vec![state.clone()], &mut seeded(), &mut Vec::new());
    for (seat, step) in steps {
        match step.as_ref()? {
            Step::Roll { dice, .. } => state.roll_as(*seat, dice, chance, events).ok()?,
            Step::Move { chosen, .. } => state.play_as(*seat, chosen, chance, events).ok()?,
        }
        positions.push(state.clone());
    }
    Some(positions)
}

/// A choice of `None` is a roll.
pub(super) struct Verdict {
    pub best: Option<Value>,
    pub loss: f64,
    /// The chooser's final lead after its choice, where that is proven.
    pub value: Option<i32>,
}

impl Analyst<'_> {
    /// `None` if the seat had no other choice.
    pub(super) fn judge(
        &self,
        state: &State,
        seat: Seat,
        made: Option<&Value>,
        after: &State,
        charges: &mut Charges,
    ) -> Result<Option<Verdict>, Refusal> {
        let mut others = alternatives(state, seat, made);
        if others.is_empty() {
            return Ok(None);
        }
        let (micros, facts) = (self.quick_micros(), &state.kind().facts());
        let estimate = |choice: Option<&Value>, budget| self.estimate(state, Some((seat, choice)), budget);

        let glance = Budget { micros: micros / (others.len() as u64 + 1), series: 1 };
        let actual = estimate(made, glance)?;
        if actual.roughness > 0.0 {
            // An estimate does not look on to the seat's next step, so a move that has only been put off would seem
            // lost.
            let still_open = after.moves_of(seat);
            others.retain(|other| {
                made.is_some() && other.as_ref().is_none_or(|other| !still_open.contains(other))
            });
        }
        // A listed move that the rules then refuse is no alternative.
        let valued =
            others.into_iter().filter_map(|other| Some((estimate(other.as_ref(), glance).ok()?, other)));
        let worth = |estimate: &Estimate| estimate.chances.of(seat) - estimate.chances.against(seat, facts);
        let Some((rival, best)) = valued.max_by(|(a, _), (b, _)| worth(a).total_cmp(&worth(b))) else {
            return Ok(None);
        };

        let value = actual.chances.lead_of(seat);
        let mut gap = Gap::between(&rival, &actual, seat, facts);
        if gap.noise > 0.0 && gap.size > gap.least.max(gap.noise / 2.0) {
            // The best of several noisy estimates flatters itself, so the two are measured afresh, and for longer.
            let look = Budget { micros: 2 * micros, series: 2 };
            gap = Gap::between(&estimate(best.as_ref(), look)?, &estimate(made, look)?, seat, facts);
        }
        // Play-outs make a neglected move later, and so find only the cost of the delay. An estimate finds its whole
        // worth each time.
        let neglected = best.as_ref().filter(|_| actual.roughness > 0.0).and_then(|best| neglect(best, made));
        let loss = gap.size - neglected.map_or(0.0, |what| charges.so_far(seat, what));
        Ok(Some(if loss > gap.least.max(SURE * gap.noise) {
            neglected.into_iter().for_each(|what| charges.add(seat, what, loss));
            Verdict { best, loss, value }
        } else {
            Verdict { best: made.cloned(), loss: 0.0, value }
        }))
    }
}

/// Only listed moves are tried. A move that was never listed, such as an offer to trade, is not held against a seat.
fn alternatives(state: &State, seat: Seat, made: Option<&Value>) -> Vec<Option<Value>> {
    let roll = state.turn_of(seat).is_some_and(|turn| turn.can_roll).then_some(None);
    let choices = roll.into_iter().chain(state.moves_of(seat).into_iter().map(Some));
    choices.filter(|choice| choice.as_ref() != made).collect()
}

/// How much better one estimate is for a seat than another.
struct Gap {
    size: f64,
    noise: f64,
    /// A smaller gap means nothing, however little noise there is.
    least: f64,
}

impl Gap {
    /// Turning a draw into a defeat costs no chance of winning, so the others' gain counts too.
    fn between(better: &Estimate, worse: &Estimate, seat: Seat, facts: &Facts) -> Self {
        let own_loss = better.chances.of(seat) - worse.chances.of(seat);
        let others_gain = worse.chances.against(seat, facts) - better.chances.against(seat, facts);
        Self {
            size: if own_loss + others_gain > 0.0 { own_loss.max(others_gain) } else { 0.0 },
            noise: better.noise.hypot(worse.noise),
            least: (SHARE_OF_ROUGHNESS * better.roughness.max(worse.roughness)).max(LEAST_LOSS),
        }
    }
}
