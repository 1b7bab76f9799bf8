//! Whole games between bots, with seeded dice.

use rand::SeedableRng;

use crate::bots::{self, BotBudget, BotStep};
use crate::{
    Bots, Chance, CommonEvent, Event, Face, Facts, Kind, Level, Options, Outcomes, Refusal, Seat,
    SeatOutcome, State,
};

/// A game that is still going after this many rolls and moves is placed as it stands.
const MOST_STEPS: usize = 200_000;
/// Of a medium bot in a game without a habit, as in [`Bots::effort`].
const EFFORT_OF_A_BRIEF_SEARCH: u64 = 3_000;

/// Games between the same bots, from one seed.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let bots = simulation::Simulation::new(countdown().default_options(), vec![Level::Easy, Level::Medium], 7).unwrap();
/// let mut tally = bots.empty_tally();
/// (0..100).for_each(|number| bots.play(number, &mut tally).unwrap());
/// assert!(tally.wins[1] > tally.wins[0]);
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    options: Options,
    levels: Vec<Level>,
    seed: u64,
}

/// Sums over games, so the order in which they were played does not matter.
#[derive(Clone, Debug, PartialEq)]
pub struct Tally {
    pub games: u64,
    /// In the order of the simulation's levels. Partners each count their team's.
    pub wins: Vec<u64>,
    pub draws: u64,
    /// Where each roll ended, in a game that counts that.
    pub landings: Vec<u64>,
}

/// One game in full.
pub struct Story {
    /// Which of the simulation's levels sat in each seat.
    pub order: Vec<usize>,
    pub events: Vec<Event>,
    pub state: State,
}

impl Story {
    /// Puts a list that is in the order of the levels into the order of play.
    pub fn seated<T: Clone>(&self, by_level: &[T]) -> Vec<T> {
        self.order.iter().map(|&index| by_level[index].clone()).collect()
    }
}

impl Simulation {
    pub fn new(options: Options, levels: Vec<Level>, seed: u64) -> Result<Self, Refusal> {
        options.kind().check_seats(levels.len())?;
        Ok(Self { options, levels, seed })
    }

    pub fn kind(&self) -> Kind {
        self.options.kind()
    }

    /// Roughly the microseconds that one game takes. It asks the game's bot.
    pub fn effort(&self) -> u64 {
        let opening = self.options.start(self.levels.len(), None, &mut self.set_up(0).1);
        let searches = self.levels.contains(&Level::Medium) && opening.is_ok_and(|it| it.rules.lacks_habit());
        let least = |level| if level == Level::Medium && searches { EFFORT_OF_A_BRIEF_SEARCH } else { 0 };
        self.levels.iter().map(|&level| self.options.values.effort(level).max(least(level))).sum()
    }

    pub fn empty_tally(&self) -> Tally {
        let landings = vec![0; self.options.kind().facts().landings];
        Tally { games: 0, wins: vec![0; self.levels.len()], draws: 0, landings }
    }

    /// Adds game `number` to the tally. It depends on nothing but the seed and that number.
    pub fn play(&self, number: u64, tally: &mut Tally) -> Result<(), Refusal> {
        let (order, mut chance) = self.set_up(number);
        let mut state = self.options.start(order.len(), None, &mut chance)?;
        let (outcomes, _) = state.rules.play_out(&self.seated(&order), &mut chance, &mut tally.landings);
        tally.count(&outcomes, &order);
        Ok(())
    }

    /// Adds the first game to the tally, and tells it.
    pub fn tell(&self, tally: &mut Tally) -> Result<Story, Refusal> {
        let (order, mut chance) = self.set_up(0);
        let mut state = self.options.start(order.len(), None, &mut chance)?;
        let mut events: Vec<_> = state.opening_events().collect();
        let (levels, mut budget) = (self.seated(&order), BotBudget::for_steps(MOST_STEPS));
        while let Some(turn) = state.turn()
            && let Some(&level) = levels.get(turn.seat.index())
            && !budget.has_run_out()
        {
            match state.play_bot((level, turn), &mut budget, &mut chance, &mut events) {
                BotStep::Moved(_) => {}
                BotStep::Stuck => break,
                BotStep::WantsToRoll => {
                    let faces: Vec<_> =
                        roll(state.kind().facts(), state.dice_count(turn.seat), &mut chance).collect();
                    state.roll_as(turn.seat, &faces, &mut chance, &mut events)?;
                    count_landing(&mut tally.landings, state.rules.landing(turn.seat));
                }
            }
        }
        let (places, outcomes) = (state.places(), state.outcomes());
        tally.count(&outcomes, &order);
        events
            .push(CommonEvent::Finished { outcomes: outcomes.unless_following(&places), places }.by_nobody());
        Ok(Story { order, events: state.events_for(&events, None), state })
    }

    fn set_up(&self, number: u64) -> (Vec<usize>, Chance) {
        // Odd and large, so that neighbouring seeds do not share games.
        const STRIDE: u64 = 0xD134_2543_DE82_EF95;
        let mut chance = Chance::seed_from_u64(self.seed.wrapping_add(number.wrapping_mul(STRIDE)));
        let order = self.options.kind().facts().shuffled_seats(self.levels.len(), &mut chance);
        (order.into_iter().map(Seat::index).collect(), chance)
    }

    fn seated(&self, order: &[usize]) -> Vec<Level> {
        order.iter().map(|&index| self.levels[index]).collect()
    }
}

/// Plays to the end with a bot of each level, on a game's own type and without events, which is much faster than
/// [`Simulation::tell`]. Gives the outcomes, and the number of steps.
pub fn play_out<R: Bots>(
    state: &mut R,
    levels: &[Level],
    chance: &mut Chance,
    landings: &mut [u64],
) -> (Outcomes, usize) {
    if levels.iter().all(|&level| level == Level::Easy)
        && let Some(places) = state.random_finish(chance)
    {
        return (Outcomes::by_sides(&R::FACTS.shared_by_partners(places), &R::FACTS), 0);
    }
    let (mut budget, mut faces) = (BotBudget::for_steps(MOST_STEPS), Vec::new());
    let untold = &mut |_, _| {};
    while let Some(turn) = state.turn()
        && let Some(&level) = levels.get(turn.seat.index())
        && !budget.has_run_out()
    {
        match bots::play(state, (level, turn), &mut budget, chance, untold) {
            BotStep::Moved(_) => {}
            BotStep::Stuck => break,
            BotStep::WantsToRoll => {
                roll_untold(state, turn.seat, &mut faces, chance);
                count_landing(landings, state.landing(turn.seat));
            }
        }
    }
    (Outcomes::in_game(state), budget.steps())
}

/// Rolls for `seat`, deals if that is then due, and leaves the dice in `faces`.
pub(crate) fn roll_untold<R: Bots>(state: &mut R, seat: Seat, faces: &mut Vec<Face>, chance: &mut Chance) {
    faces.clear();
    faces.extend(roll(R::FACTS, state.dice_count(seat), chance));
    state.roll_as(seat, faces, &mut |_, _| {});
    state.draw_on_chance(chance, &mut |_, _| {});
}

fn roll(facts: Facts, count: usize, chance: &mut Chance) -> impl Iterator<Item = Face> {
    (0..count).map(move |_| facts.faces.random(chance))
}

fn count_landing(landings: &mut [u64], landing: Option<usize>) {
    if let Some(count) = landing.and_then(|landing| landings.get_mut(landing)) {
        *count += 1;
    }
}

impl Tally {
    fn count(&mut self, outcomes: &Outcomes, order: &[usize]) {
        self.games += 1;
        for (seat, &level) in Seat::zip(order) {
            self.wins[level] += u64::from(outcomes.of(seat) == SeatOutcome::Won);
        }
        self.draws += u64::from(outcomes.those_who(SeatOutcome::Drawn).next().is_some());
    }

    pub fn merge(self, other: Self) -> Self {
        let add = |one: Vec<u64>, other: Vec<u64>| one.into_iter().zip(other).map(|(a, b)| a + b).collect();
        Self {
            games: self.games + other.games,
            wins: add(self.wins, other.wins),
            draws: self.draws + other.draws,
            landings: add(self.landings, other.landings),
        }
    }
}
