//! How the computer plays.

use std::cell::Cell;

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::search::{LIGHT_WORK, best_choice, tree_search};
use crate::{Chance, Chances, Emit, Places, Rules, Seat, Turn, ValuedMoves};

/// No sound bot makes this many rolls and moves before another seat acts.
const LONGEST_STREAK: usize = 100;
/// Roughly the microseconds that the search of [`Bots::search`] takes for one seat in a whole game.
const EFFORT_OF_SEARCHING: u64 = 1_000_000;

thread_local! {
    /// Left by the default `habit`, whose `None` could not otherwise be told from a wish to roll.
    static LACKS_HABIT: Cell<bool> = const { Cell::new(false) };
}

/// `easy` plays at random, `medium` follows good habits, and `hard` searches.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

/// How the computer plays a game. A choice of `None` is a roll. The defaults play any game, by searching.
///
/// A game that asks several seats at once, or has secrets, implements the methods that take a seat.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let best = opening().suggest_for(Seat::FIRST, Level::Medium, &mut chance());
/// assert_eq!(best, Some(json!({ "type": "take", "count": 2 })));
/// ```
pub trait Bots: Rules {
    /// The medium bot's choice, which also guides the default search. Without one, medium searches briefly.
    fn habit(&self) -> Option<Self::Move> {
        LACKS_HABIT.set(true);
        None
    }

    /// The hard bot's choice. It does a fixed amount of work at most. With secrets or decks, the default needs a disguise.
    fn search(&self, chance: &mut Chance) -> Option<Self::Move> {
        tree_search(self, self.turn()?.seat, chance)
    }

    /// A copy with everything that the board hides drawn afresh, if it hides anything.
    fn disguised(&self, _chance: &mut Chance) -> Option<Self> {
        None
    }

    fn habit_of(&self, _seat: Seat) -> Option<Self::Move> {
        self.habit()
    }

    fn search_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self::Move> {
        if self.turns().len() > 1 { tree_search(self, seat, chance) } else { self.search(chance) }
    }

    /// A copy with everything that `seat` cannot know drawn afresh. Medium and hard bots see only this.
    fn disguised_for(&self, _seat: Seat, chance: &mut Chance) -> Option<Self> {
        self.disguised(chance)
    }

    /// The easy bot's choice. It is asked of the true state, so it must use only what its seat may see.
    fn whim(&self, turn: Turn, chance: &mut Chance) -> Option<Self::Move> {
        let moves = self.moves_of(turn.seat);
        moves.get(chance.random_range(0..(moves.len() + usize::from(turn.can_roll)).max(1))).cloned()
    }

    /// The end of a game between easy bots, where there is a faster way than move by move.
    fn random_finish(&self, _chance: &mut Chance) -> Option<Places> {
        None
    }

    /// Roughly the microseconds that one seat spends on a whole game. It bounds simulations and play-outs.
    fn effort(_options: &Self::Options, level: Level) -> u64 {
        if level == Level::Hard && Self::FACTS.has_moves { EFFORT_OF_SEARCHING } else { 20 }
    }

    // Analysis.

    /// The game's own estimate, where it has a better one than play-outs. It is asked of a disguised copy, many times
    /// for each step of a review, and must always give the same answer.
    fn chances(&self) -> Option<Chances> {
        None
    }

    /// A copy with every seat's secrets drawn afresh. Without it, only its players can have a game with secrets
    /// analysed.
    fn disguised_for_public(&self, _chance: &mut Chance) -> Option<Self> {
        None
    }

    /// Values every move, searching until `must_stop` is true. Without it, a position cannot be analysed outside a
    /// game.
    fn value_moves(&self, _must_stop: &dyn Fn() -> bool) -> Option<ValuedMoves<Self::Move>> {
        None
    }
}

impl Level {
    pub(crate) fn choose<R: Bots>(self, state: &R, turn: Turn, chance: &mut Chance) -> Option<R::Move> {
        let mut moves = state.moves_of(turn.seat);
        if moves.len() + usize::from(turn.can_roll) <= 1 && state.open_moves(turn.seat).is_empty() {
            return moves.pop();
        }
        if self == Self::Easy {
            return state.whim(turn, chance);
        }
        let disguised = state.disguised_for(turn.seat, chance);
        let seen = disguised.as_ref().unwrap_or(state);
        if self == Self::Hard {
            return seen.search_for(turn.seat, chance);
        }
        habit_if_any(seen, turn.seat).unwrap_or_else(|| best_choice(seen, turn.seat, LIGHT_WORK, chance))
    }
}

/// `None` if the game has no habit.
pub(crate) fn habit_if_any<R: Bots>(state: &R, seat: Seat) -> Option<Option<R::Move>> {
    LACKS_HABIT.set(false);
    let choice = state.habit_of(seat);
    (choice.is_some() || !LACKS_HABIT.get()).then_some(choice)
}

/// What a bot did with its turn.
pub(crate) enum BotStep<M> {
    Moved(M),
    WantsToRoll,
    /// The game lists nothing that its own rules accept.
    Stuck,
}

/// Makes a bot's move. One that is illegal, or comes from a bot that has gone on for too long, gives way to a listed
/// one.
pub(crate) fn play<R: Bots>(
    state: &mut R,
    (level, turn): (Level, Turn),
    budget: &mut BotBudget,
    chance: &mut Chance,
    emit: Emit<R::Event>,
) -> BotStep<R::Move> {
    let step = try_to_move(state, (level, turn), budget, chance, emit);
    if let BotStep::Moved(_) = step {
        state.draw_on_chance(chance, emit);
    }
    step
}

fn try_to_move<R: Bots>(
    state: &mut R,
    (level, turn): (Level, Turn),
    budget: &mut BotBudget,
    chance: &mut Chance,
    emit: Emit<R::Event>,
) -> BotStep<R::Move> {
    budget.count(turn.seat);
    // Without moves a bot has no choice to get wrong, however long the others keep it rolling.
    if !R::FACTS.has_moves || budget.trusts() {
        match level.choose(state, turn, chance) {
            None if turn.can_roll => return BotStep::WantsToRoll,
            Some(chosen) if state.play_as(turn.seat, chosen.clone(), emit).is_ok() => {
                return BotStep::Moved(chosen);
            }
            _ => budget.note(BotFault::IllegalMove),
        }
    }
    let rolls = turn.can_roll && chance.random();
    match state.moves_of(turn.seat).choose(chance) {
        Some(listed) if !rolls && state.play_as(turn.seat, listed.clone(), emit).is_ok() => {
            BotStep::Moved(listed.clone())
        }
        _ if turn.can_roll => BotStep::WantsToRoll,
        _ => BotStep::Stuck,
    }
}

/// What a bot got wrong. It names no move, since a move may be a secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BotFault {
    /// A listed move was played in its place.
    IllegalMove,
    /// It went on for so long that its moves were then made at random.
    Looping,
    /// Not even random moves gave a player the turn, so the game ended as the board stood.
    Endless,
    /// It did not answer, so listed moves were played in its place.
    Unanswered,
}

/// Counts the bots' steps, from one player's step to the next. A bot may come from anybody's crate, so none is trusted
/// to stop.
#[derive(Clone)]
pub(crate) struct BotBudget {
    most_steps: usize,
    steps: usize,
    streak: (Seat, usize),
    pub faults: Vec<BotFault>,
}

impl BotBudget {
    pub fn for_steps(most_steps: usize) -> Self {
        Self { most_steps, steps: 0, streak: (Seat::FIRST, 0), faults: Vec::new() }
    }

    pub fn count(&mut self, seat: Seat) {
        self.steps += 1;
        self.streak = (seat, if self.streak.0 == seat { self.streak.1 + 1 } else { 1 });
    }

    /// For the step that was counted last. Bots that keep each other busy lose trust too, half-way to the limit.
    pub fn trusts(&mut self) -> bool {
        let is_looping = self.streak.1 > LONGEST_STREAK || self.steps > self.most_steps / 2;
        if is_looping {
            self.note(BotFault::Looping);
        }
        !is_looping && !self.faults.contains(&BotFault::Unanswered)
    }

    pub fn steps(&self) -> usize {
        self.steps
    }

    pub fn has_run_out(&self) -> bool {
        self.steps >= self.most_steps
    }

    pub fn note(&mut self, fault: BotFault) {
        if !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }
}
