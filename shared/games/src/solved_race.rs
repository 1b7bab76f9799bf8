//! Exact chances in a race of two seats that has only rolls, and few enough positions to list them all.

use std::collections::HashMap;
use std::hash::Hash;

use parlour_domain::{Chances, Die, Rules};

/// The values are worked out again and again, until none changes by more than this.
const SETTLED: f64 = 1e-9;

pub struct SolvedRace<R, K> {
    key: fn(&R) -> K,
    numbers: HashMap<K, usize>,
    wins: Vec<[f64; 2]>,
}

impl<R: Rules, K: Hash + Eq> SolvedRace<R, K> {
    /// `key` holds all of a state that bears on who wins. The order of two dice must not matter.
    pub fn new(opening: R, key: fn(&R) -> K) -> Self {
        let rolls = rolls(R::FACTS.dice);
        let mut numbers = HashMap::from([(key(&opening), 0)]);
        let (mut states, mut wins, mut successors) = (vec![opening], Vec::new(), Vec::new());
        while let Some(state) = states.get(wins.len()).cloned() {
            if state.turn().is_none() {
                let ending = Chances::certain(&state.places());
                wins.push([0, 1].map(|seat| ending.wins.get(seat).copied().unwrap_or_default()));
                continue;
            }
            let number_after = |(dice, _): &(Vec<Die>, f64)| {
                let mut next = state.clone();
                next.roll(dice, &mut |_, _| {});
                *numbers.entry(key(&next)).or_insert_with(|| {
                    states.push(next);
                    states.len() - 1
                })
            };
            successors.push((wins.len(), rolls.iter().map(number_after).collect::<Vec<_>>()));
            wins.push([0.0; 2]);
        }

        let mut change = 1.0;
        while change > SETTLED {
            change = 0.0;
            // Late positions come first, since the others' values flow from theirs.
            for (number, next) in successors.iter().rev() {
                let mut mean = [0.0; 2];
                for (&next, (_, likelihood)) in next.iter().zip(&rolls) {
                    mean = [0, 1].map(|seat| mean[seat] + likelihood * wins[next][seat]);
                }
                change = f64::max(change, mean[0] + mean[1] - wins[*number][0] - wins[*number][1]);
                wins[*number] = mean;
            }
        }
        Self { key, numbers, wins }
    }

    /// `None` for a position that no game from the opening reaches.
    pub fn chances(&self, state: &R) -> Option<Chances> {
        Some(Chances::exact(self.wins.get(*self.numbers.get(&(self.key)(state))?)?.into()))
    }
}

/// Every roll of one die or of two, and how likely it is.
fn rolls(dice: usize) -> Vec<(Vec<Die>, f64)> {
    if dice == 1 {
        return Die::faces().map(|die| (vec![die], 1.0 / 6.0)).collect();
    }
    let with_a_higher = |(skipped, low): (usize, Die)| {
        Die::faces()
            .skip(skipped)
            .map(move |high| (vec![low, high], if low == high { 1.0 } else { 2.0 } / 36.0))
    };
    Die::faces().enumerate().flat_map(with_a_higher).collect()
}
