//! What an analysis finds.

use serde_json::Value;

use crate::{Facts, Outcomes, Places, Seat, SeatOutcome};

/// How a position is likely to end.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// assert_eq!(Chances::certain(&Places::by([3, 8])).wins, [0.0, 1.0]);
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Chances {
    /// Each seat's chance of winning. Partners have their team's.
    pub wins: Vec<f64>,
    /// The largest standard error among them, and 0 if they are exact.
    pub margin: f64,
    /// Each seat's final lead in points with perfect play, where that is proven.
    pub leads: Option<Vec<i32>>,
}

impl Chances {
    pub fn exact(wins: Vec<f64>) -> Self {
        Self::estimated(wins, 0.0)
    }

    pub fn estimated(wins: Vec<f64>, margin: f64) -> Self {
        Self { wins, margin, leads: None }
    }

    /// Those of a game without teams that has ended with these places.
    pub fn certain(places: &Places) -> Self {
        Self::after(&Outcomes::following(places))
    }

    pub(super) fn after(outcomes: &Outcomes) -> Self {
        Self::exact(outcomes.seats().map(|seat| f64::from(outcomes.of(seat) == SeatOutcome::Won)).collect())
    }

    pub fn of(&self, seat: Seat) -> f64 {
        self.wins.get(seat.index()).copied().unwrap_or_default()
    }

    pub(super) fn lead_of(&self, seat: Seat) -> Option<i32> {
        self.leads.as_ref()?.get(seat.index()).copied()
    }

    /// The chance that another side wins in its place. Seats without a team may win together, hence the ceiling.
    pub(super) fn against(&self, seat: Seat, facts: &Facts) -> f64 {
        let sides: f64 = self.wins.iter().take(facts.sides(self.wins.len())).sum();
        sides.min(1.0) - self.of(seat)
    }
}

/// What a search has found of every move in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct ValuedMoves<M = Value> {
    pub best: M,
    /// Each with the mover's final lead in points.
    pub moves: Vec<(M, i16)>,
    /// Whether every value is proven.
    pub exact: bool,
    pub depth: u32,
}

impl<M> ValuedMoves<M> {
    pub fn map<N>(self, convert: impl Fn(M) -> N) -> ValuedMoves<N> {
        let moves = self.moves.into_iter().map(|(valued, value)| (convert(valued), value)).collect();
        ValuedMoves { best: convert(self.best), moves, exact: self.exact, depth: self.depth }
    }
}
