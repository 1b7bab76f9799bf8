//! One player's pits, packed so that a whole sowing is a few additions.

use std::ops::{Add, Sub};

pub const MAX_PITS: u8 = 10;

/// A byte for each pit, the first lowest. A game has at most 240 stones, so no byte carries into the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Row(u128);

const ONE_IN_EVERY_BYTE: u64 = u64::MAX / 0xff;

/// Looked up because shifting 128 bits by a variable amount is slow.
static ONE_IN_FIRST: [u128; 16] = {
    let mut rows = [0; 16];
    let mut pits = 1;
    while pits < rows.len() {
        rows[pits] = rows[pits - 1] << 8 | 1;
        pits += 1;
    }
    rows
};

impl Row {
    pub const EMPTY: Self = Self(0);

    pub fn new(stones: impl DoubleEndedIterator<Item = u8>) -> Self {
        Self(stones.rev().fold(0, |row, stones| row << 8 | u128::from(stones)))
    }

    /// One stone in each of the first `pits` pits.
    pub const fn one_in_first(pits: u8) -> Self {
        Self(ONE_IN_FIRST[pits as usize % 16])
    }

    /// So many stones in one pit, and none in the others.
    pub fn only(pit: u8, stones: u8) -> Self {
        Self((Self::one_in_first(pit + 1) - Self::one_in_first(pit)).0 * u128::from(stones))
    }

    pub fn bytes(self) -> [u8; 16] {
        self.0.to_le_bytes()
    }

    pub fn get(self, pit: u8) -> u8 {
        self.bytes()[usize::from(pit % 16)]
    }

    pub fn emptied(self, pit: u8) -> Self {
        Self(self.0 & !Self::only(pit, u8::MAX).0)
    }

    /// The first eight pits, and the rest.
    pub fn halves(self) -> (u64, u64) {
        (self.0 as u64, (self.0 >> 64) as u64)
    }

    pub fn total(self) -> u8 {
        let (low, high) = self.halves();
        // The product gathers the sum of all the bytes in the highest.
        ((low + high).wrapping_mul(ONE_IN_EVERY_BYTE) >> 56) as u8
    }

    pub fn occupied(self) -> PitSet {
        let (low, high) = self.halves();
        PitSet(nonzero_bytes(low) | nonzero_bytes(high) << 8)
    }
}

/// A bit for each byte that is not zero.
fn nonzero_bytes(word: u64) -> u16 {
    const LOW_BITS: u64 = 0x7f * ONE_IN_EVERY_BYTE;
    const GATHER_TOP_BITS: u64 = 0x0002_0408_1020_4081;
    let top_bits = (((word & LOW_BITS) + LOW_BITS) | word) & !LOW_BITS;
    (top_bits.wrapping_mul(GATHER_TOP_BITS) >> 56) as u16
}

impl Add for Row {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Sub for Row {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 - other.0)
    }
}

/// Some of a row's pits, as a bit for each.
#[derive(Clone, Copy)]
pub struct PitSet(u16);

/// The size and the members of every set.
static MEMBERS: [(u8, [u8; MAX_PITS as usize]); 1 << MAX_PITS] = {
    let mut sets = [(0, [0; MAX_PITS as usize]); 1 << MAX_PITS];
    let mut set = 0;
    while set < sets.len() {
        let (count, pits) = &mut sets[set];
        let mut rest = set;
        while rest != 0 {
            pits[*count as usize] = rest.trailing_zeros() as u8;
            *count += 1;
            rest &= rest - 1;
        }
        set += 1;
    }
    sets
};

impl PitSet {
    /// In sowing order.
    pub fn pits(self) -> &'static [u8] {
        let (count, pits) = &MEMBERS[usize::from(self.0) % MEMBERS.len()];
        &pits[..usize::from(*count)]
    }
}
