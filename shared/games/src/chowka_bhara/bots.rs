use parlour_domain::{Bots, Chance, Level, NoOptions, Seat};

use super::{Advance, ChowkaBhara, Move};
use crate::ashta_core::Player;
use crate::ashta_core::path::{self, CENTRE_STEP, INNER_STEP, SIZE};

/// The most positions that the hard bot looks at for one move.
const MOST_POSITIONS: usize = 2_000;

/// Each throw, and how likely it is.
const THROWS: [(u8, f32); 5] = [(1, 0.25), (2, 0.375), (3, 0.25), (4, 0.0625), (8, 0.0625)];

// What things are worth, in steps.
const INNER_LOOP: f32 = 3.0;
const ARRIVED: f32 = 6.0;
const RIGHT_TO_ENTER: f32 = 14.0;
const THROW: f32 = 4.0;
const WIN: f32 = f32::MAX;

/// A threat to an opponent counts for less than a threat from one, since they move first and may escape.
const WEIGHT_OF_OWN_THREATS: f32 = 0.5;

impl Bots for ChowkaBhara {
    /// Captures, else arrives, else shelters, else moves the leading coin as far as it can.
    fn habit(&self) -> Option<Move> {
        let appeal = |&Advance { steps, from, to, .. }: &Advance| {
            let captures = self.players.capture_on(self.seat, to).is_some();
            (captures, to == CENTRE_STEP, path::is_safe(to), from, steps)
        };
        self.advances().max_by_key(appeal).map(Advance::into_move)
    }

    /// Tries the ways to spend the throws in hand, as far as a capture or the end of the turn.
    fn search(&self, _: &mut Chance) -> Option<Move> {
        self.best_advance(MOST_POSITIONS).map(|(advance, _)| advance.into_move())
    }

    fn effort(_: &NoOptions, level: Level) -> u64 {
        if level == Level::Hard { 2_000 } else { 40 }
    }
}

impl ChowkaBhara {
    /// The moves share the `positions` equally. `None` if there is no move, or there are too many to try each.
    fn best_advance(&self, positions: usize) -> Option<(Advance, f32)> {
        let positions_after_each = positions.checked_div(self.advances().count())?.checked_sub(1)?;
        let outlook = |advance: Advance| {
            let mut next = self.clone();
            next.advance(advance, &mut |_, _| {});
            if next.players.have_a_winner() {
                return (advance, WIN);
            }
            let best = next.best_advance(positions_after_each);
            (advance, best.map_or_else(|| next.lead(self.seat), |(_, value)| value))
        };
        self.advances().map(outlook).max_by(|a, b| a.1.total_cmp(&b.1))
    }

    /// How far `me` is ahead of the average opponent.
    fn lead(&self, me: Seat) -> f32 {
        let opponents = (self.players.count() - 1) as f32;
        let worth = |seat: Seat| {
            if seat == me {
                self.worth(seat, 1.0)
            } else {
                -self.worth(seat, WEIGHT_OF_OWN_THREATS) / opponents
            }
        };
        let on_the_board: f32 = Seat::all(self.players.count()).map(worth).sum();
        if self.seat != me {
            return on_the_board;
        }
        let in_hand: f32 = self.throws.iter().copied().map(f32::from).sum();
        on_the_board + in_hand + self.owed as f32 * THROW
    }

    /// What a seat's coins are worth, less what it can expect to lose by their capture.
    fn worth(&self, seat: Seat, weight_of_risk: f32) -> f32 {
        let (player, threats) = (self.players.of(seat), self.threats_to(seat));
        let coin = |step: u8| {
            let [row, column] = self.players.cell(seat, step).map(usize::from);
            let (worth, risk) = (worth_of_step(player, step), threats[row][column].min(1.0));
            worth - weight_of_risk * risk * (worth + THROW)
        };
        let coins: f32 = player.coins.into_iter().map(coin).sum();
        coins + if player.captured { RIGHT_TO_ENTER } else { 0.0 }
    }

    /// For each cell, roughly the chance that an opponent's next throw could capture there.
    fn threats_to(&self, seat: Seat) -> [[f32; SIZE]; SIZE] {
        let mut threats = [[0.0; SIZE]; SIZE];
        for (opponent, player) in self.players.iter().filter(|(other, _)| *other != seat) {
            for from in player.coins {
                for (steps, likelihood) in THROWS {
                    if let Ok(to) = player.destination(from, steps)
                        && !path::is_safe(to)
                    {
                        let [row, column] = self.players.cell(opponent, to).map(usize::from);
                        threats[row][column] += likelihood;
                    }
                }
            }
        }
        threats
    }
}

fn worth_of_step(player: &Player<u8>, step: u8) -> f32 {
    match step {
        CENTRE_STEP => f32::from(step) + ARRIVED,
        INNER_STEP.. => f32::from(step) + INNER_LOOP,
        _ if player.captured => f32::from(step),
        // It may have to go round again.
        _ => f32::from(step) / 2.0,
    }
}
