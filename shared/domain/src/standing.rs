//! What finished games add up to.

use serde::{Deserialize, Serialize};
use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};

use crate::{Places, Seat};

/// Bradley-Terry with full pairing. Uncertainty does not grow between games (τ is 0).
const MODEL: WengLinConfig = WengLinConfig { beta: 25.0 / 6.0, uncertainty_tolerance: 1e-4 };

/// One player's record at one kind of game.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let mut standing = Standing::default();
/// standing.count(&Places::by([9, 7]), Seat::FIRST);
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
    pub fn count(&mut self, places: &Places, seat: Seat) {
        self.played += 1;
        match places.winner() {
            Some(winner) => self.won += u32::from(winner == seat),
            None => self.drawn += u32::from(places.of(seat) == 1),
        }
    }
}

/// A Weng-Lin rating.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let after = Rating::after(&[Rating::default(); 2], &Places::by([9, 7]));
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

    /// Each seat's rating after a game.
    pub fn after(before: &[Self], places: &Places) -> Vec<Self> {
        let teams: Vec<_> =
            before.iter().map(|it| [WengLinRating { rating: it.mu, uncertainty: it.sigma }]).collect();
        let results: Vec<_> = Seat::zip(&teams)
            .map(|(seat, team)| (&team[..], MultiTeamOutcome::new(places.of(seat))))
            .collect();
        let after = weng_lin_multi_team(&results, &MODEL).into_iter().flatten();
        after.map(|it| Self { mu: it.rating, sigma: it.uncertainty }).collect()
    }
}
