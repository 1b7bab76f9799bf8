//! The value of every position with few stones in play, worked out from the last stone backwards.

use std::sync::OnceLock;

use super::FastBoard;
use super::ranking::Child;
use super::row::{MAX_PITS, Row};

const MOST_STONES: usize = 31;
const UNKNOWN: u8 = u8::MAX;

/// `SPREADS[pits][stones]` counts the ways to put fewer than `stones` into `pits + 1` pits.
static SPREADS: [[u64; MOST_STONES + 1]; 2 * MAX_PITS as usize] = {
    let mut ways = [[0; MOST_STONES + 1]; 2 * MAX_PITS as usize];
    let mut cell = 0;
    while cell < ways.len() * MOST_STONES {
        let (pits, stones) = (cell / MOST_STONES, cell % MOST_STONES + 1);
        ways[pits][stones] = ways[pits][stones - 1] + if pits == 0 { 1 } else { ways[pits - 1][stones] };
        cell += 1;
    }
    ways
};

/// One thread can add to it while others read.
pub struct Endgames {
    /// Gives the size of the board, and the rules.
    game: FastBoard,
    /// For each number of stones, how many of them the mover gets in each position.
    layers: [OnceLock<Vec<u8>>; MOST_STONES + 1],
}

impl Endgames {
    pub fn new(game: &FastBoard) -> Self {
        Self { game: *game, layers: Default::default() }
    }

    /// The mover's final store with perfect play, if the board has few enough stones in play.
    #[inline(always)]
    pub fn final_store(&self, board: &FastBoard) -> Option<i16> {
        let layer = self.layers.get(usize::from(board.stones_in_play()))?.get()?;
        Some(board.store() + i16::from(layer[place(board)]))
    }

    /// How many positions it would hold, at a byte each, after growing once more.
    pub fn size_once_grown(&self) -> Option<u64> {
        SPREADS[self.all_pits() - 1].get(self.next_layer() + 1).copied()
    }

    /// Adds the positions with one more stone. Gives up if `is_abandoned`, or if the system refuses the memory.
    pub fn grow(&self, is_abandoned: impl Fn() -> bool) -> Option<()> {
        let stones = self.next_layer();
        let size = usize::try_from(*SPREADS[self.all_pits() - 2].get(stones + 1)?).ok()?;
        let mut layer = Vec::new();
        layer.try_reserve_exact(size).ok()?;
        layer.resize(size, if stones == 0 { 0 } else { UNKNOWN });
        // A position with an empty row is never asked about, since its stones are swept into the stores at once.
        for held in 1..stones as u8 {
            let my_rows = rows(self.game.pits, held);
            for theirs in rows(self.game.pits, stones as u8 - held) {
                if is_abandoned() {
                    return None;
                }
                for &mine in &my_rows {
                    self.share(&self.game.with_only(mine, theirs), &mut layer);
                }
            }
        }
        self.layers[stones].set(layer).ok()
    }

    /// A move that stores nothing leads to the same layer. It brings stones nearer to a store, so none leads back.
    fn share(&self, board: &FastBoard, layer: &mut [u8]) -> u8 {
        let place = place(board);
        if layer[place] == UNKNOWN {
            let stones = i16::from(board.stones_in_play());
            let after = |&pit: &u8| {
                let Child { board: next, again, .. } = Child::new(board, pit);
                let store = self.final_store(&next).unwrap_or_else(|| self.share(&next, layer).into());
                if again { store } else { stones - store }
            };
            layer[place] = board.moves().iter().map(after).max().unwrap_or(0) as u8;
        }
        layer[place]
    }

    fn next_layer(&self) -> usize {
        self.layers.iter().take_while(|layer| layer.get().is_some()).count()
    }

    fn all_pits(&self) -> usize {
        2 * usize::from(self.game.pits.max(1))
    }
}

/// Numbers the positions that have equally many stones, with no gaps (the combinatorial number system).
#[inline(always)]
fn place(board: &FastBoard) -> usize {
    let pits = usize::from(board.pits);
    let (mine, theirs) = (board.mine.bytes(), board.theirs.bytes());
    let (mut place, mut stones_so_far) = (0, 0);
    // The last pit follows from the others.
    for (spreads, stones) in SPREADS.iter().zip(mine[..pits].iter().chain(&theirs[..pits.saturating_sub(1)]))
    {
        stones_so_far += usize::from(*stones);
        place += spreads[stones_so_far % spreads.len()];
    }
    place as usize
}

/// Every row with exactly so many stones.
fn rows(pits: u8, stones: u8) -> Vec<Row> {
    let Some(last) = pits.checked_sub(1) else {
        return if stones == 0 { vec![Row::EMPTY] } else { Vec::new() };
    };
    let with_last = |held| rows(last, stones - held).into_iter().map(move |row| row + Row::only(last, held));
    (0..=stones).rev().flat_map(with_last).collect()
}
