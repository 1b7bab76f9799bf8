use parlour_domain::{Bots, Chance, Level, NoOptions, Seat};
use rand::seq::SliceRandom;

use super::{Card, HIGHEST, Magpie, Move, ROUNDS, taker};

/// The hard bot tries each of its cards against this many guesses at the others' cards.
const GUESSES: usize = 60;

impl Bots for Magpie {
    /// Fights for a pot with a strong card, a carried pot or the end in sight, and otherwise gives little away.
    fn habit_of(&self, seat: Seat) -> Option<Move> {
        let (lowest, highest) = (*self.hands[seat].first()?, *self.hands[seat].last()?);
        let fights = highest >= HIGHEST - 1 || self.pot > 0 || self.round >= ROUNDS - 1;
        Some(Move::Play { card: if fights { highest } else { lowest } })
    }

    fn search_for(&self, seat: Seat, chance: &mut Chance) -> Option<Move> {
        let (mut unseen, others) = (self.unseen_by(seat), self.hands.len() - 1);
        let mut guesses = Vec::new();
        for _ in 0..GUESSES {
            unseen.shuffle(chance);
            guesses.push(unseen[..others].to_vec());
        }
        let gain = |card: &Card| guesses.iter().map(|guess| self.gain(*card, guess)).sum::<i64>();
        self.hands[seat].iter().copied().max_by_key(gain).map(|card| Move::Play { card })
    }

    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        let (mut copy, mut unseen) = (self.clone(), self.unseen_by(seat));
        unseen.shuffle(chance);
        for (place, card) in copy.hidden_from(seat).into_iter().zip(unseen) {
            *place = card;
        }
        for hand in &mut copy.hands {
            hand.sort_unstable();
        }
        Some(copy)
    }

    fn effort(_: &NoOptions, level: Level) -> u64 {
        if level == Level::Hard { 500 } else { 30 }
    }
}

impl Magpie {
    fn hidden_from(&mut self, viewer: Seat) -> Vec<&mut Card> {
        let mut hidden: Vec<&mut Card> = self.pile.iter_mut().collect();
        for (index, (hand, chosen)) in self.hands.iter_mut().zip(&mut self.chosen).enumerate() {
            if index != viewer.index() {
                hidden.extend(hand.iter_mut().chain(chosen.as_mut()));
            }
        }
        hidden
    }

    /// Sorted, since their order would tell where each one is.
    fn unseen_by(&self, seat: Seat) -> Vec<Card> {
        let mut unseen: Vec<Card> = self.clone().hidden_from(seat).into_iter().map(|card| *card).collect();
        unseen.sort_unstable();
        unseen
    }

    /// What playing `card` against `others` gains on all the other seats together.
    fn gain(&self, card: Card, others: &[Card]) -> i64 {
        let cards = [&[card][..], others].concat();
        let pot = i64::from(self.pot + cards.iter().sum::<u32>());
        match taker(&cards) {
            Some(Seat::FIRST) => pot * others.len() as i64,
            Some(_) => -pot,
            None => 0,
        }
    }
}
