//! Winning chances from the lead that a short search expects: exact where it proves that, and else from a fitted model.

#[cfg(test)]
mod fitting;

use parlour_domain::{Chances, Seat};

use super::{Kalah, opponent, search};
use crate::model::shares;

// `fitting` prints these two. Run it again when the search changes.
const WEIGHTS: Features = [0.270, 1.859, -0.643, -1.952, 0.283];
/// The root mean square of the model's difference from many play-outs.
const MARGIN: f64 = 0.139;

type Features = [f64; 5];

impl Kalah {
    pub(super) fn chances_by_search(&self) -> Chances {
        let (lead, is_proven) = self.expected_lead();
        if is_proven {
            let leads = self.by_seat(i32::from(lead), -i32::from(lead));
            let wins = leads.iter().map(|&lead| f64::from(lead > 0)).collect();
            return Chances { leads: Some(leads), ..Chances::exact(wins) };
        }
        let shares = shares(&self.outcomes(lead), &WEIGHTS);
        Chances::estimated(self.by_seat(shares[0], shares[1]), MARGIN)
    }

    /// The mover's, and whether it is proven.
    fn expected_lead(&self) -> (i16, bool) {
        let in_stores = i16::from(self.stores[self.seat]) - i16::from(self.stores[opponent(self.seat)]);
        search::estimate(&self.fast_board()).unwrap_or((in_stores, true))
    }

    /// A win for the mover, a loss and a draw. A lead means more the fewer stones are still in play.
    fn outcomes(&self, lead: i16) -> Vec<Features> {
        let stones = self.pits.iter().flatten().copied().map(f64::from).sum::<f64>().max(1.0);
        let win =
            [f64::from(lead) / stones.sqrt(), f64::from(lead) / stones, stones.sqrt().recip(), 0.0, 0.0];
        vec![win, win.map(|feature| -feature), [0.0, 0.0, 0.0, 1.0, stones.sqrt().recip()]]
    }

    fn by_seat<T: Copy>(&self, movers: T, others: T) -> Vec<T> {
        Seat::all(2).map(|seat| if seat == self.seat { movers } else { others }).collect()
    }
}
