//! Whole games between bots, with seeded dice.

use rand::SeedableRng;
use rand::seq::SliceRandom;

use crate::{Chance, CommonEvent, Die, Event, Level, Options, Places, Refusal, Seat, State};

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
    /// In the order of the simulation's levels.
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

    /// Roughly the microseconds that one game takes.
    pub fn effort(&self) -> u64 {
        self.levels.iter().map(|&level| self.options.effort(level)).sum()
    }

    pub fn empty_tally(&self) -> Tally {
        let landings = vec![0; self.options.kind().facts().landings];
        Tally { games: 0, wins: vec![0; self.levels.len()], draws: 0, landings }
    }

    /// Adds game `number` to the tally. It depends on nothing but the seed and that number.
    pub fn play(&self, number: u64, tally: &mut Tally) -> Result<(), Refusal> {
        let (order, mut state, mut chance) = self.set_up(number)?;
        let is_random = self.levels.iter().all(|&level| level == Level::Easy);
        let places = match is_random.then(|| state.random_finish(&mut chance)).flatten() {
            Some(places) => places,
            None => self.play_out(&mut state, &order, &mut chance, tally, |_| {})?,
        };
        tally.count(&places, &order);
        Ok(())
    }

    /// Adds the first game to the tally, and tells it.
    pub fn tell(&self, tally: &mut Tally) -> Result<Story, Refusal> {
        let (order, mut state, mut chance) = self.set_up(0)?;
        let mut events: Vec<_> = state.opening_events().collect();
        let places =
            self.play_out(&mut state, &order, &mut chance, tally, |more| events.extend_from_slice(more))?;
        tally.count(&places, &order);
        events.push(CommonEvent::Finished { places }.by_nobody());
        Ok(Story { order, events, state })
    }

    fn set_up(&self, number: u64) -> Result<(Vec<usize>, State, Chance), Refusal> {
        // Odd and large, so that neighbouring seeds do not share games.
        const STRIDE: u64 = 0xD134_2543_DE82_EF95;
        let mut chance = Chance::seed_from_u64(self.seed.wrapping_add(number.wrapping_mul(STRIDE)));
        let mut order: Vec<usize> = (0..self.levels.len()).collect();
        order.shuffle(&mut chance);
        let state = self.options.start(order.len(), None, &mut chance)?;
        Ok((order, state, chance))
    }

    fn play_out(
        &self,
        state: &mut State,
        order: &[usize],
        chance: &mut Chance,
        tally: &mut Tally,
        mut witness: impl FnMut(&[Event]),
    ) -> Result<Places, Refusal> {
        let mut dice = vec![Die::SIX; state.kind().facts().dice];
        let mut events = Vec::new();
        while let Some(turn) = state.turn() {
            if !state.play_bot(self.levels[order[turn.seat]], chance, &mut events)? {
                dice.fill_with(|| Die::random(chance));
                state.roll(&dice, &mut events)?;
                tally.count_landing(state, turn.seat);
            }
            witness(&events);
            events.clear();
        }
        Ok(state.places())
    }
}

impl Tally {
    fn count(&mut self, places: &Places, order: &[usize]) {
        self.games += 1;
        match places.winner() {
            Some(seat) => self.wins[order[seat]] += 1,
            None => self.draws += 1,
        }
    }

    fn count_landing(&mut self, state: &State, seat: Seat) {
        if let Some(count) = state.landing(seat).and_then(|landing| self.landings.get_mut(landing)) {
            *count += 1;
        }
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
