//! Winning chances from a model, since a request has time for only a few dozen play-outs.
//!
//! Each seat gets a score from its assets, weighted by the stage of the game.

#[cfg(test)]
mod fitting;

use parlour_domain::{Bots, Chances, Rules, Seat};

use super::forecast::Forecast;
use super::{Bot, HARD};
use crate::model::shares;
use crate::monopoly_full::{Deed, MonopolyFull, Stage};

const ASSETS: usize = 7;
const STAGES: usize = 5;
const PROPERTIES: f64 = 28.0;
/// A debtor could sell every building and mortgage every deed.
const MOST_STEPS_TO_SETTLE: usize = 150;

// `fitting` prints these two. Run it again when the rules or the medium bot change.

/// A row for each asset, and a column for each measure of the stage.
const WEIGHTS: [[f64; STAGES]; ASSETS] = [
    [0.651, 2.140, 0.159, -0.824, -0.981],
    [0.438, -0.086, -0.411, 1.862, 0.518],
    [-1.724, -0.128, 3.057, -0.335, 0.852],
    [-0.552, -1.185, 0.218, -0.310, 0.549],
    [0.430, -0.155, 1.876, -0.877, 0.298],
    [0.181, -0.591, -0.952, -0.652, 0.470],
    [-0.169, 1.221, 0.688, 1.803, -0.453],
];
/// The root mean square of the model's difference from many play-outs.
const MARGIN: f64 = 0.091;

/// Each asset times each measure of the stage.
type Features = [f64; ASSETS * STAGES];

impl MonopolyFull {
    pub(super) fn modelled_chances(&self) -> Chances {
        let game = self.settled();
        if game.turn().is_none() {
            return Chances::certain(&game.places());
        }
        let mut wins = vec![0.0; game.players.len()];
        for (seat, share) in game.survivors().zip(shares(&game.features(), WEIGHTS.as_flattened())) {
            wins[seat] = share;
        }
        Chances::estimated(wins, MARGIN)
    }

    /// The game once medium bots have seen a purchase, auction, trade or debt through, which the assets do not show.
    fn settled(&self) -> Self {
        let mut game = self.clone();
        for _ in 0..MOST_STEPS_TO_SETTLE {
            if matches!(game.stage, Stage::Rolling | Stage::Closing) {
                break;
            }
            if game.habit().is_none_or(|chosen| game.play(chosen, &mut |_, _| {}).is_err()) {
                break;
            }
        }
        game
    }

    /// Of the seats that are still in.
    fn features(&self) -> Vec<Features> {
        let (forecast, stage) = (Forecast::new(self, &self.estate, &HARD), self.measures_of_the_stage());
        let of_seat = |seat| {
            let assets = self.assets(seat, &forecast);
            std::array::from_fn(|index| assets[index / STAGES] * stage[index % STAGES])
        };
        self.survivors().map(of_seat).collect()
    }

    /// Money is in thousands.
    fn assets(&self, seat: Seat, forecast: &Forecast) -> [f64; ASSETS] {
        let bot = Bot { game: self, seat, style: &HARD };
        let deeds = || self.estate.deeds_of(seat);
        let worth = self.net_worth(seat) as f64 / 1000.0;
        let within_reach = (self.cash(seat) + deeds().map(Deed::credit).sum::<i64>()) as f64 / 1000.0;
        let income = deeds().map(|deed| bot.income(Deed { mortgaged: false, ..deed })).sum::<f64>() / 100.0;
        let lead = forecast.lead(seat, &[]) / 1000.0;
        [
            worth,
            (worth + 0.1).ln(),
            (within_reach + 0.1).ln(),
            income,
            (income + 0.05).ln(),
            lead,
            lead.asinh(),
        ]
    }

    fn measures_of_the_stage(&self) -> [f64; STAGES] {
        let seats = self.survivors().count() as f64;
        let rounds_left = f64::from(self.options.rounds.saturating_sub(self.round)) + 1.0;
        let mean_worth =
            self.survivors().map(|seat| self.net_worth(seat) as f64).sum::<f64>() / seats / 1000.0;
        let sold = self.estate.deeds().count() as f64 / PROPERTIES;
        [1.0, rounds_left.sqrt().recip(), seats.recip(), (mean_worth + 0.5).recip(), sold]
    }
}
