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
    [0.558, 1.828, 0.160, -0.681, -0.882],
    [0.594, -0.064, -0.533, 2.610, 0.144],
    [-1.832, 0.153, 3.564, -1.050, 1.035],
    [-0.929, -0.894, 0.889, -0.413, 0.532],
    [0.356, -0.572, 1.691, -0.959, 0.617],
    [0.276, 0.098, -0.760, -0.412, 0.165],
    [-0.227, 1.350, 0.191, 1.278, -0.143],
];
/// The root mean square of the model's difference from many play-outs.
const MARGIN: f64 = 0.096;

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
