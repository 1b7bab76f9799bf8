//! The bot that every game gets: Monte Carlo tree search, with dice as chance and secrets drawn afresh for each
//! simulation. A seat's choices are told apart by what that seat has seen played, so no seat plans with a secret move.

use std::cell::RefCell;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use rand::RngExt;

use crate::bots::habit_if_any;
use crate::simulation::roll_untold;
use crate::{Bots, Chance, Face, Outcomes, Seat, SeatOutcome, Turn};

/// The hard bot's work for one move: rolls and moves played, and choices weighed.
const FULL_WORK: usize = 600_000;
/// The medium bot's, in a game without a habit.
pub(crate) const LIGHT_WORK: usize = 1_500;
const MOST_SIMULATIONS: usize = 20_000;
/// A simulation that is still going after this many steps is scored as it stands.
const LONGEST_SIMULATION: usize = 5_000;
const EXPLORATION: f64 = 0.6;
/// A habit plays better than a young branch of the tree, so a branch opens only after this many visits.
const VISITS_BY_HABIT: f64 = 200.0;
/// The habit's choice stands unless another is better by this many standard errors.
const SURE: f64 = 2.0;

type MustStop = Box<dyn FnMut(usize) -> bool>;

thread_local! {
    // A search is reached through a game's own `Bots`, whose methods cannot carry a limit.
    static MUST_STOP: RefCell<Option<MustStop>> = const { RefCell::new(None) };
}

/// Within `work`, each search also stops when `must_stop` says so. That is asked before every simulation, and is told
/// how many the search has made.
pub fn limiting_searches<T>(must_stop: impl FnMut(usize) -> bool + 'static, work: impl FnOnce() -> T) -> T {
    struct Outer(Option<MustStop>);
    impl Drop for Outer {
        fn drop(&mut self) {
            MUST_STOP.set(self.0.take());
        }
    }
    let _restored_even_by_a_panic = Outer(MUST_STOP.replace(Some(Box::new(must_stop))));
    work()
}

fn must_stop(simulations: usize) -> bool {
    MUST_STOP.with_borrow_mut(|limit| limit.as_mut().is_some_and(|must_stop| must_stop(simulations)))
}

/// The default hard bot's choice for a seat that is asked, where `None` is a roll.
pub fn tree_search<R: Bots>(state: &R, seat: Seat, chance: &mut Chance) -> Option<R::Move> {
    best_choice(state, seat, FULL_WORK, chance)
}

pub(crate) fn best_choice<R: Bots>(
    state: &R,
    seat: Seat,
    work: usize,
    chance: &mut Chance,
) -> Option<R::Move> {
    let turn = state.turns().into_iter().find(|turn| turn.seat == seat)?;
    let habit = habit_if_any(state, seat);
    // Without a disguise, a simulation would look at the hidden cards.
    let would_cheat =
        |chance| (R::FACTS.has_secrets || R::FACTS.has_decks) && state.disguised_for(seat, chance).is_none();
    if must_stop(0) || would_cheat(&mut chance.clone()) {
        return habit.unwrap_or_else(|| state.whim(turn, chance));
    }
    let mut tree = Tree { edges: HashMap::new(), has_habit: habit.is_some(), work: 0, text: Vec::new() };
    for made in 1..=MOST_SIMULATIONS {
        tree.simulate(state.disguised_for(seat, chance).unwrap_or_else(|| state.clone()), turn, chance);
        if tree.work >= work || must_stop(made) {
            break;
        }
    }
    let usual = habit.map(|habit| (key_of(0, seat, tree.name_of(&habit)), habit));
    let choices = tree.choices(state, turn).into_iter();
    let tried = choices.map(|(name, choice)| (tree.edge(key_of(0, seat, name)), choice));
    let (best, choice) = tried.max_by(|(one, _), (other, _)| one.rank().total_cmp(&other.rank()))?;
    usual.filter(|(key, _)| !best.is_surely_better_than(&tree.edge(*key))).map_or(choice, |(_, habit)| habit)
}

/// What has come of one choice, for the seat that made it.
#[derive(Clone, Copy, Default)]
struct Edge {
    /// How often it could have been chosen, which varies with the secrets.
    offers: f64,
    visits: f64,
    points: f64,
    wins_at_once: f64,
}

impl Edge {
    fn mean(&self) -> f64 {
        self.points / self.visits.max(1.0)
    }

    fn always_wins_at_once(&self) -> bool {
        self.visits > 0.0 && self.wins_at_once == self.visits
    }

    /// UCB1, but a choice that has always won on the spot goes before all others, and then an untried one.
    fn promise(&self, chance: &mut Chance) -> f64 {
        if self.always_wins_at_once() {
            f64::INFINITY
        } else if self.visits == 0.0 {
            1e6 + chance.random::<f64>()
        } else {
            self.mean() + EXPLORATION * (self.offers.ln() / self.visits).sqrt()
        }
    }

    fn rank(&self) -> f64 {
        if self.always_wins_at_once() { f64::INFINITY } else { self.visits + self.mean() }
    }

    fn is_surely_better_than(&self, other: &Self) -> bool {
        // Laplace's rule, or a few results that are all alike would look certain.
        let variance = |edge: &Self| {
            let mean = (edge.points + 1.0) / (edge.visits + 2.0);
            mean * (1.0 - mean) / edge.visits
        };
        self.always_wins_at_once()
            || self.mean() - other.mean() > SURE * (variance(self) + variance(other)).sqrt()
    }
}

struct Tree {
    edges: HashMap<u64, Edge>,
    has_habit: bool,
    work: usize,
    /// Room for a move's JSON, which is all that tells two moves apart.
    text: Vec<u8>,
}

impl Tree {
    fn edge(&self, key: u64) -> Edge {
        self.edges.get(&key).copied().unwrap_or_default()
    }

    fn name_of(&mut self, choice: &impl serde::Serialize) -> u64 {
        self.text.clear();
        serde_json::to_writer(&mut self.text, choice).ok();
        hash(&self.text)
    }

    /// The listed moves, a roll, and the habit's move, which may be an open one.
    fn choices<R: Bots>(&mut self, state: &R, turn: Turn) -> Vec<(u64, Option<R::Move>)> {
        let listed = state.moves_of(turn.seat).into_iter().map(Some).chain(turn.can_roll.then_some(None));
        let mut choices: Vec<_> = listed.map(|choice| (self.name_of(&choice), choice)).collect();
        if self.has_habit
            && !state.open_moves(turn.seat).is_empty()
            && let habit @ Some(_) = state.habit_of(turn.seat)
        {
            let name = self.name_of(&habit);
            choices.retain(|(other, _)| *other != name);
            choices.push((name, habit));
        }
        self.work += choices.len();
        choices
    }

    fn simulate<R: Bots>(&mut self, mut state: R, first: Turn, chance: &mut Chance) {
        let (mut seen, mut path) = (vec![0; R::FACTS.max_seats], Vec::new());
        let (mut next, mut faces) = (Some(first), Vec::new());
        let visits_to_open = if self.has_habit { VISITS_BY_HABIT } else { 1.0 };
        while let Some(turn @ Turn { seat, .. }) = next
            && let Some(&own) = seen.get(seat.index())
            && let Some((name, choice)) = self.most_promising(&state, turn, own, chance)
        {
            let (key, is_public) = (key_of(own, seat, name), choice.as_ref().is_none_or(R::is_public));
            path.push((key, seat));
            if !take(&mut state, turn, choice, &mut faces, chance) {
                // A choice that the rules refuse gains nothing.
                path.pop();
                self.edges.entry(key).or_default().visits += 1.0;
                break;
            }
            for (other, seen) in Seat::all(R::FACTS.max_seats).zip(&mut seen) {
                *seen =
                    key_of(*seen, seat, if is_public || other == seat { hash((name, &faces)) } else { 0 });
            }
            next = state.turn();
            if next.is_none() && Outcomes::in_game(&state).of(seat) == SeatOutcome::Won {
                self.edges.entry(key).or_default().wins_at_once += 1.0;
            }
            if self.edge(key).visits < visits_to_open {
                break;
            }
        }
        let outcomes = self.play_on(state, &mut faces, chance);
        for (key, seat) in path {
            let edge = self.edges.entry(key).or_default();
            edge.visits += 1.0;
            edge.points += match outcomes.of(seat) {
                SeatOutcome::Won => 1.0,
                SeatOutcome::Drawn => 0.5,
                SeatOutcome::Lost => 0.0,
            };
        }
    }

    fn most_promising<R: Bots>(
        &mut self,
        state: &R,
        turn: Turn,
        seen: u64,
        chance: &mut Chance,
    ) -> Option<(u64, Option<R::Move>)> {
        let weighed = self.choices(state, turn).into_iter().map(|choice| {
            let edge = self.edges.entry(key_of(seen, turn.seat, choice.0)).or_default();
            edge.offers += 1.0;
            (edge.promise(chance), choice)
        });
        weighed.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, choice)| choice)
    }

    /// Beyond the tree, every seat follows the habit, or else plays at random.
    fn play_on<R: Bots>(&mut self, mut state: R, faces: &mut Vec<Face>, chance: &mut Chance) -> Outcomes {
        for _ in 0..LONGEST_SIMULATION {
            let Some(turn) = state.turn().filter(|turn| turn.seat.index() < R::FACTS.max_seats) else {
                break;
            };
            self.work += 1;
            let habit = self.has_habit.then(|| state.habit_of(turn.seat));
            if !habit.is_some_and(|habit| take(&mut state, turn, habit, faces, chance)) {
                let whim = state.whim(turn, chance);
                if !take(&mut state, turn, whim, faces, chance) {
                    break;
                }
            }
        }
        Outcomes::in_game(&state)
    }
}

/// Makes the move, or rolls and leaves the dice in `faces`. Tells whether the rules allowed it.
fn take<R: Bots>(
    state: &mut R,
    turn: Turn,
    choice: Option<R::Move>,
    faces: &mut Vec<Face>,
    chance: &mut Chance,
) -> bool {
    let untold = &mut |_, _| {};
    faces.clear();
    match choice {
        Some(chosen) => {
            if state.play_as(turn.seat, chosen, untold).is_err() {
                return false;
            }
            state.draw_on_chance(chance, untold);
        }
        None if turn.can_roll => roll_untold(state, turn.seat, faces, chance),
        None => return false,
    }
    true
}

fn key_of(seen: u64, seat: Seat, name: u64) -> u64 {
    // Odd and large, so that the order of steps matters.
    const STRIDE: u64 = 0x9E37_79B9_7F4A_7C15;
    (seen.rotate_left(23) ^ name).wrapping_add(seat.index() as u64 + 1).wrapping_mul(STRIDE)
}

fn hash(value: impl std::hash::Hash) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(value)
}
