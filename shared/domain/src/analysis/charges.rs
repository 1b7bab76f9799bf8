//! What a review has held against each seat for moves that it has yet to make, so that a neglect is charged once.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::Seat;

/// Each with the type of the move, and the chance that was charged.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Charges(Vec<(Seat, String, f64)>);

impl Charges {
    pub(super) fn so_far(&self, seat: Seat, what: &str) -> f64 {
        self.0.iter().filter(|charge| charge.0 == seat && charge.1 == what).map(|charge| charge.2).sum()
    }

    pub(super) fn add(&mut self, seat: Seat, what: &str, loss: f64) {
        self.0.push((seat, what.into(), loss));
    }

    /// Once a seat has made such a move, leaving out another is a new mistake.
    pub(super) fn settle(&mut self, seat: Seat, made: Option<&Value>) {
        self.0.retain(|charge| charge.0 != seat || made.is_none_or(|made| made["type"] != charge.1));
    }
}

/// The type of a better move that may well be open again in the next turn: one that names what it acts on, as building
/// on a street does, where the seat did something else altogether. A bare answer, such as buying, is to one question.
pub(super) fn neglect<'a>(better: &'a Value, made: Option<&Value>) -> Option<&'a str> {
    let names_its_object = better.as_object().is_some_and(|fields| fields.len() > 1);
    better["type"].as_str().filter(|what| names_its_object && made.is_none_or(|made| made["type"] != *what))
}
