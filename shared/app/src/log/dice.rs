//! The dice that one request draws.

use std::time::Duration;

use parlour_domain::{DerivedDice, Die};
use tokio::sync::Mutex;
use tokio::time::{Instant, timeout_at};

use crate::error::Result;
use crate::ports::{Dice, DiceError};
use crate::transact::DEADLINE;

/// Fair dice never keep bots rolling this long.
const MOST_ROLLS: usize = 500;
const TIME_TO_STORE: Duration = Duration::from_secs(2);

/// One request's dice. A request that is applied afresh gets the same ones, so losing a race is no second chance.
pub(crate) struct RequestDice<'a> {
    dice: &'a dyn Dice,
    drawn: Mutex<Vec<[Die; 2]>>,
    deadline: Instant,
}

impl<'a> RequestDice<'a> {
    pub fn new(dice: &'a dyn Dice) -> Self {
        Self { dice, drawn: Mutex::default(), deadline: Instant::now() + DEADLINE - TIME_TO_STORE }
    }

    /// Gives the request's dice again from the first one, unless the version has `derived` dice, which take their
    /// place.
    pub fn start_over(&self, derived: Option<DerivedDice>) -> Rolls<'_, 'a> {
        Rolls { request: self, derived, rolls: 0, pairs: 0 }
    }

    /// The request's call number `index` to the dice server, from 0.
    pub async fn pair(&self, index: usize) -> Result<[Die; 2], DiceError> {
        let mut drawn = self.drawn.lock().await;
        while drawn.len() <= index {
            drawn.push(timeout_at(self.deadline, self.dice.roll()).await.map_err(|_| DiceError::TimedOut)??);
        }
        Ok(drawn[index])
    }
}

pub(crate) struct Rolls<'r, 'a> {
    request: &'r RequestDice<'a>,
    derived: Option<DerivedDice>,
    rolls: usize,
    pairs: usize,
}

impl Rolls<'_, '_> {
    /// From the dice server, each roll starts with a new pair, and a spare die is dropped.
    pub async fn roll(&mut self, count: usize) -> Result<Vec<Die>, DiceError> {
        self.rolls += 1;
        if self.rolls > MOST_ROLLS {
            return Err(DiceError::Nonsense(format!("kept a bot rolling {MOST_ROLLS} times")));
        }
        if let Some(derived) = &mut self.derived {
            return Ok(derived.roll(count));
        }
        let mut dice = Vec::new();
        while dice.len() < count {
            dice.extend(self.request.pair(self.pairs).await?);
            self.pairs += 1;
        }
        dice.truncate(count);
        Ok(dice)
    }
}
