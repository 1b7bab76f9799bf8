//! The rules again, for speed: no events, no seats and no allocation.

use super::row::{MAX_PITS, Row};
use super::{Capture, Remainder};

const MAX_STONES: u8 = 240;

/// A position seen from the player to move. Once the game is over, every stone is in a store.
#[derive(Clone, Copy)]
pub struct FastBoard {
    pub(super) mine: Row,
    pub(super) theirs: Row,
    stores: [u8; 2],
    pub(super) pits: u8,
    pub(super) capture: Capture,
    pub(super) remainder: Remainder,
}

impl FastBoard {
    /// Rows are in sowing order, and the mover's store comes first. Pits beyond the tenth and stones
    /// beyond the 240th, which no game has, are left out.
    pub fn new(mine: &[u8], theirs: &[u8], stores: [u8; 2], capture: Capture, remainder: Remainder) -> Self {
        let pits = mine.len().min(theirs.len()).min(MAX_PITS.into());
        let mut room = MAX_STONES;
        let mut admit = |stones: u8| {
            let admitted = stones.min(room);
            room -= admitted;
            admitted
        };
        let stores = stores.map(&mut admit);
        let [mine, theirs] = [mine, theirs].map(|row| Row::new(row[..pits].iter().copied().map(&mut admit)));
        let mut board = Self { mine, theirs, stores, pits: pits as u8, capture, remainder };
        board.sweep_if_over();
        board
    }

    /// The board afterwards, seen from whoever moves next, and whether that is the same player.
    /// A pit that is empty or off the board changes nothing.
    pub fn sow(&self, pit: u8) -> (FastBoard, bool) {
        if self.moves().contains(&pit) { self.after(pit) } else { (*self, true) }
    }

    pub fn rows(&self) -> [Vec<u8>; 2] {
        [self.mine, self.theirs].map(|row| (0..self.pits).map(|pit| row.get(pit)).collect())
    }

    pub fn stores(&self) -> [u8; 2] {
        self.stores
    }

    pub fn is_over(&self) -> bool {
        self.mine == Row::EMPTY || self.theirs == Row::EMPTY
    }

    /// The mover's final margin when both sides play uniformly at random.
    pub fn playout(mut self, random: &mut impl FnMut() -> u64) -> i16 {
        let mut sign = 1;
        while !self.is_over() {
            let moves = self.moves();
            let choice = (u128::from(random()) * moves.len() as u128) >> 64;
            let (next, again) = self.after(moves[choice as usize]);
            self = next;
            sign = if again { sign } else { -sign };
        }
        sign * self.lead()
    }

    /// Another position under the same rules, with empty stores. Neither row may be empty.
    pub(super) fn with_only(&self, mine: Row, theirs: Row) -> Self {
        Self { mine, theirs, stores: [0; 2], ..*self }
    }

    pub(super) fn moves(&self) -> &'static [u8] {
        self.mine.occupied().pits()
    }

    /// The mover's.
    pub(super) fn store(&self) -> i16 {
        self.stores[0].into()
    }

    /// The mover's store less the other.
    pub(super) fn lead(&self) -> i16 {
        self.store() - i16::from(self.stores[1])
    }

    pub(super) fn stones_in_play(&self) -> u8 {
        (self.mine + self.theirs).total()
    }

    /// `sow`, for a pit that is one of `moves`.
    #[inline(always)]
    pub(super) fn after(&self, pit: u8) -> (Self, bool) {
        let mut board = *self;
        let last = board.scatter(pit);
        board.capture_at(last);
        board.sweep_if_over();
        let again = last == self.pits;
        (if again { board } else { board.turned() }, again)
    }

    /// Returns where the last stone fell, counting the mover's pits, their store and then the other row.
    #[inline(always)]
    fn scatter(&mut self, pit: u8) -> u8 {
        let (store, lap) = (self.pits, 2 * self.pits + 1);
        let mut last = pit + self.mine.get(pit);
        self.mine = self.mine.emptied(pit);
        // Sow as if from the first pit, then take back the stones that fell up to the one emptied.
        while last >= lap {
            self.mine = self.mine + Row::one_in_first(self.pits);
            self.theirs = self.theirs + Row::one_in_first(self.pits);
            self.stores[0] += 1;
            last -= lap;
        }
        self.mine = self.mine + Row::one_in_first(self.pits.min(last + 1)) - Row::one_in_first(pit + 1);
        self.stores[0] += u8::from(last >= store);
        self.theirs = self.theirs + Row::one_in_first(last.saturating_sub(store));
        last
    }

    #[inline(always)]
    fn capture_at(&mut self, last: u8) {
        if !((last < self.pits) & (self.mine.get(last) == 1)) {
            return;
        }
        let facing = self.pits - 1 - last;
        let prize = self.theirs.get(facing);
        let captures = match self.capture {
            Capture::Always => true,
            Capture::NonEmpty => prize > 0,
            Capture::Never => false,
        };
        if captures {
            self.stores[0] += 1 + prize;
            self.mine = self.mine.emptied(last);
            self.theirs = self.theirs.emptied(facing);
        }
    }

    #[inline(always)]
    fn sweep_if_over(&mut self) {
        if self.is_over() {
            let (to_me, to_them) = match self.remainder {
                Remainder::Owner => (self.mine, self.theirs),
                Remainder::Opponent => (self.theirs, self.mine),
            };
            self.stores = [self.stores[0] + to_me.total(), self.stores[1] + to_them.total()];
            (self.mine, self.theirs) = (Row::EMPTY, Row::EMPTY);
        }
    }

    pub(super) fn turned(self) -> Self {
        Self { mine: self.theirs, theirs: self.mine, stores: [self.stores[1], self.stores[0]], ..self }
    }
}
