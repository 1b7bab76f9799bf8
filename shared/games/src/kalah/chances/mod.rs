//! Winning chances from the lead that a short search expects: exact where it proves that, and else from a fitted model.

#[cfg(test)]
mod fitting;

use parlour_domain::{Chances, Seat};

use super::{Kalah, opponent, search};
use crate::model::shares;

// `fitting` prints these two. Run it again when the search changes.
const WEIGHTS: Features = [2.402, 0.138, -0.401, -2.142, 4.648, -0.582];
/// The root mean square of the model's difference from many play-outs.
const MARGIN: f64 = 0.095;

type Features = [f64; 6];

impl Kalah {
    pub(super) fn chances_by_search(&self) -> Chances {
        match search::estimate(&self.fast_board()) {
            Some((found, false)) => self.modelled_chances(found.value, &WEIGHTS),
            Some((found, true)) => self.proven_chances(found.value),
            None => self.proven_chances(
                i16::from(self.stores[self.seat]) - i16::from(self.stores[opponent(self.seat)]),
            ),
        }
    }

    fn proven_chances(&self, lead: i16) -> Chances {
        let leads = self.by_seat(i32::from(lead), -i32::from(lead));
        let wins = leads.iter().map(|&lead| f64::from(lead > 0)).collect();
        Chances { leads: Some(leads), ..Chances::exact(wins) }
    }

    fn modelled_chances(&self, lead: i16, weights: &Features) -> Chances {
        let shares = shares(&self.outcomes(lead), weights);
        Chances::estimated(self.by_seat(shares[0], shares[1]), MARGIN)
    }

    /// A win for the mover, a loss and a draw. A lead means more the fewer stones are still in play.
    fn outcomes(&self, lead: i16) -> Vec<Features> {
        let stones = self.pits.iter().flatten().copied().map(f64::from).sum::<f64>().max(1.0);
        let (lead, nearness) = (f64::from(lead), stones.sqrt().recip());
        let damped_lead = (lead / stones * 10.0).asinh();
        let win = [lead / stones, damped_lead, nearness, 0.0, 0.0, 0.0];
        vec![win, win.map(|feature| -feature), [0.0, 0.0, 0.0, 1.0, nearness, damped_lead.abs()]]
    }

    fn by_seat<T: Copy>(&self, movers: T, others: T) -> Vec<T> {
        Seat::all(2).map(|seat| if seat == self.seat { movers } else { others }).collect()
    }
}
