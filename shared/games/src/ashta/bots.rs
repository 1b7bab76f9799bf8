use parlour_domain::{Bots, Chance, Die, Level, NoOptions, Rules, Seat};

use super::{Ashta, Move};
use crate::ashta_core::Player;
use crate::ashta_core::path::{self, CENTRE_STEP, INNER_STEP};

/// How many rolls the hard bot looks ahead.
const ROLLS_AHEAD: u8 = 2;

// What things are worth, in steps.
const ON_BOARD: f32 = 10.0;
const INNER_LOOP: f32 = 3.0;
const ARRIVED: f32 = 12.0;
const RIGHT_TO_ENTER: f32 = 14.0;
const ROLL: f32 = 4.0;
const WIN: f32 = 1000.0;

impl Bots for Ashta {
    /// Captures, else arrives, else enters a coin, else shelters, else moves the leading coin.
    fn habit(&self) -> Option<Move> {
        let appeal = |&(coin, to): &(usize, u8)| {
            let from = self.players.of(self.seat).coins[coin];
            let captures = self.players.capture_on(self.seat, to).is_some();
            (captures, to == CENTRE_STEP, from.is_none(), path::is_safe(to), from)
        };
        self.movable().max_by_key(appeal).map(|(coin, to)| self.to_move(coin, to))
    }

    /// Expectimax, with every opponent playing against this seat.
    fn search(&self, _: &mut Chance) -> Option<Move> {
        let valued =
            self.movable().map(|(coin, to)| (self.after(coin, to).outlook(self.seat, ROLLS_AHEAD), coin, to));
        valued.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, coin, to)| self.to_move(coin, to))
    }

    fn effort(_: &NoOptions, level: Level) -> u64 {
        if level == Level::Hard { 3_000 } else { 40 }
    }
}

impl Ashta {
    fn after(&self, coin: usize, to: u8) -> Self {
        let mut next = self.clone();
        next.advance(coin, to, &mut |_, _| {});
        next
    }

    /// What `me` can expect from a state in which a roll is due.
    fn outlook(&self, me: Seat, rolls: u8) -> f32 {
        if self.turn().is_none() {
            return if self.places().winner() == Some(me) { WIN } else { -WIN };
        }
        if rolls == 0 {
            return self.lead(me);
        }
        let after_roll = |die| {
            let mut rolled = self.clone();
            rolled.roll(&[die], &mut |_, _| {});
            let replies = rolled.movable().map(|(coin, to)| rolled.after(coin, to).outlook(me, rolls - 1));
            let best = replies.reduce(if self.seat == me { f32::max } else { f32::min });
            best.unwrap_or_else(|| rolled.outlook(me, rolls - 1))
        };
        Die::faces().map(after_roll).sum::<f32>() / 6.0
    }

    /// How far `me` is ahead of the average opponent.
    fn lead(&self, me: Seat) -> f32 {
        let opponents = (self.players.count() - 1) as f32;
        let worth = |(seat, player): (Seat, &Player<Option<u8>>)| {
            let rolls = if seat == self.seat { self.extra_rolls.max(1) as f32 - 0.5 } else { 0.0 };
            let worth = player.worth() + rolls * ROLL;
            if seat == me { worth } else { -worth / opponents }
        };
        self.players.iter().map(worth).sum()
    }
}

impl Player<Option<u8>> {
    fn worth(&self) -> f32 {
        let coin = |step: u8| match step {
            CENTRE_STEP => f32::from(step) + ARRIVED,
            INNER_STEP.. => f32::from(step) + INNER_LOOP,
            _ if self.captured => f32::from(step),
            // It may have to go round again.
            _ => f32::from(step) / 3.0,
        };
        let coins: f32 = self.coins.iter().flatten().map(|&step| ON_BOARD + coin(step)).sum();
        coins + if self.captured { RIGHT_TO_ENTER } else { 0.0 }
    }
}
