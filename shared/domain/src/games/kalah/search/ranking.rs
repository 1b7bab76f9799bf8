//! The order in which to try a position's moves.

use super::evaluation::Value;
use super::row::MAX_PITS;

/// Gives out pits from the highest rank down. It does not sort, since the first is usually enough.
#[derive(Clone, Default)]
pub struct Ranking {
    waiting: [i32; MAX_PITS as usize],
    count: usize,
}

/// The rank sits above the pit, so that one comparison orders both.
fn entry(pit: u8, rank: Value) -> i32 {
    i32::from(rank) << 8 | i32::from(pit)
}

impl Ranking {
    pub fn add(&mut self, pit: u8, rank: Value) {
        self.waiting[self.count] = entry(pit, rank);
        self.count += 1;
    }

    pub fn put_first(&mut self, pit: u8) {
        if let Some(waiting) = self.waiting[..self.count].iter_mut().find(|waiting| **waiting as u8 == pit) {
            *waiting = entry(pit, Value::MAX);
        }
    }
}

impl Iterator for Ranking {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        self.count = self.count.checked_sub(1)?;
        let mut highest = self.waiting[self.count];
        for other in &mut self.waiting[..self.count] {
            (*other, highest) = (highest.min(*other), highest.max(*other));
        }
        Some(highest as u8)
    }
}
