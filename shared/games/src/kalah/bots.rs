//! Kalah's bots, and what the search says of a position in the terms that all kinds share.

use parlour_domain::{Bots, Chance, Chances, Level, Places, Rules, Seat, ValuedMoves};
use rand::Rng;

use super::search::{self, Analysis, FastBoard, Limits};
use super::{Kalah, Move, Options, opponent};

const TABLE_BYTES: usize = 64 << 20;

impl Kalah {
    /// This position as the search takes it, seen from the seat to move.
    pub fn fast_board(&self) -> FastBoard {
        let (mover, other) = (self.seat, opponent(self.seat));
        let stores = [self.stores[mover], self.stores[other]];
        FastBoard::new(&self.pits[mover], &self.pits[other], stores, self.capture, self.remainder)
    }

    /// `None` if the game is over.
    pub fn analyse(&self, must_stop: &dyn Fn() -> bool) -> Option<Analysis> {
        search::analyse(&self.fast_board(), Limits { table_bytes: TABLE_BYTES, stop: &mut |_| must_stop() })
    }
}

impl Bots for Kalah {
    /// Plays again if it can, else stores the most, and prefers the pit nearest its store.
    fn habit(&self) -> Option<Move> {
        let appeal = |sowing: &Move| {
            let mut next = self.clone();
            next.play(*sowing, &mut |_, _| {}).ok()?;
            let lead = i16::from(next.stores[self.seat]) - i16::from(next.stores[opponent(self.seat)]);
            let plays_again = next.turn().is_some_and(|turn| turn.seat == self.seat);
            Some(if plays_again { i16::MAX } else { lead })
        };
        self.moves().into_iter().max_by_key(appeal)
    }

    fn search(&self, _: &mut Chance) -> Option<Move> {
        search::best_move(&self.fast_board()).map(|pit| Move::Sow { pit: pit.into() })
    }

    fn random_finish(&self, chance: &mut Chance) -> Option<Places> {
        let margin = self.fast_board().playout(&mut || chance.next_u64());
        Some(Places::by(Seat::all(2).map(|seat| if seat == self.seat { margin } else { 0 })))
    }

    fn chances(&self) -> Option<Chances> {
        Some(self.chances_by_search())
    }

    fn value_moves(&self, must_stop: &dyn Fn() -> bool) -> Option<ValuedMoves<Move>> {
        self.analyse(must_stop).map(ValuedMoves::from)
    }

    fn effort(options: &Options, level: Level) -> u64 {
        let moves = u64::from(options.pits) * (u64::from(options.stones) / 2 + 2);
        moves * if level == Level::Hard { 30_000 } else { 1 }
    }
}

impl From<Analysis> for ValuedMoves<Move> {
    fn from(Analysis { best, moves, exact, depth, .. }: Analysis) -> Self {
        ValuedMoves { best, moves, exact, depth }.map(|pit| Move::Sow { pit: pit.into() })
    }
}
