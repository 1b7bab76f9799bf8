//! What finished games add up to.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::{Facts, Game, Places, Seat, SeatOutcome};

/// Bradley-Terry with full pairing. Uncertainty does not grow between games (τ is 0).
const MODEL: WengLinConfig = WengLinConfig { beta: 25.0 / 6.0, uncertainty_tolerance: 1e-4 };

/// One player's record at one kind of game.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let mut standing = Standing::default();
/// standing.count(SeatOutcome::Won);
/// assert_eq!((standing.played, standing.won), (1, 1));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub played: u32,
    pub won: u32,
    pub drawn: u32,
    /// `None` until the first rated game.
    pub rating: Option<Rating>,
}

impl Standing {
    pub fn count(&mut self, outcome: SeatOutcome) {
        self.played += 1;
        self.won += u32::from(outcome == SeatOutcome::Won);
        self.drawn += u32::from(outcome == SeatOutcome::Drawn);
    }
}

/// A Weng-Lin rating.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let after = Rating::after(&[Rating::default(); 2], &Places::by([9, 7]), &Facts::titled("Duel"));
/// assert!(after[0].hundredths() > after[1].hundredths());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Rating {
    pub mu: f64,
    pub sigma: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Self { mu: 25.0, sigma: 25.0 / 3.0 }
    }
}

impl Rating {
    /// μ − 3σ, in hundredths. Ratings are shown and ranked by this.
    pub fn hundredths(self) -> i64 {
        ((self.mu - 3.0 * self.sigma) * 100.0).round() as i64
    }

    /// Each seat's rating after a game. Partners are rated as one, and must have the same place.
    pub fn after(before: &[Self], places: &Places, facts: &Facts) -> Vec<Self> {
        let rating = |seat: Seat| WengLinRating { rating: before[seat].mu, uncertainty: before[seat].sigma };
        let count = facts.sides(before.len());
        let sides: Vec<Vec<_>> = Seat::all(count)
            .map(|first| facts.side_with(first, before.len()).map(rating).collect())
            .collect();
        let results: Vec<_> = Seat::zip(&sides)
            .map(|(first, side)| (&side[..], MultiTeamOutcome::new(places.of(first))))
            .collect();
        let after = weng_lin_multi_team(&results, &MODEL);
        let own = Seat::all(before.len()).map(|seat| after[seat.index() % count][seat.index() / count]);
        own.map(|it| Self { mu: it.rating, sigma: it.uncertainty }).collect()
    }
}

impl Game {
    /// Each seat's rating, if this game has ended and changes them. A leaver is rated as if their team had come last,
    /// and their partners, who had to play on with a bot, lose nothing.
    pub fn ratings_after(&self, before: &[Rating]) -> Option<Vec<Rating>> {
        let result = self.outcome().filter(|_| self.changes_ratings())?;
        let (facts, seats, outcomes) = (self.kind().facts(), before.len(), result.outcomes());
        let rated_with_last = |last: Option<usize>| {
            let merit = |seat| {
                (Some(facts.side_of(seat)) != last, outcomes.of(seat), Reverse(result.places.of(seat)))
            };
            Rating::after(before, &facts.shared_by_partners(Places::by(Seat::all(seats).map(merit))), &facts)
        };
        let has_left = |seat: Seat| self.seats[seat].departure().is_some();
        let mut after = rated_with_last(None);
        for seat in Seat::all(seats).filter(|_| facts.teams > 0) {
            if has_left(seat) {
                after[seat] = rated_with_last(Some(facts.side_of(seat)))[seat];
            } else if facts.side_with(seat, seats).any(has_left) && after[seat].mu < before[seat].mu {
                after[seat] = before[seat];
            }
        }
        Some(after)
    }
}
