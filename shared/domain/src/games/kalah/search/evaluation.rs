//! A guess at the final margin, for positions at the horizon.

use super::score::{STONE, Value};
use super::{FastBoard, Remainder};

pub fn evaluate(board: &FastBoard) -> Value {
    let hoard = Value::from(board.mine.total()) - Value::from(board.theirs.total());
    let weight = if board.remainder == Remainder::Owner { 4 } else { 0 };
    (board.lead() + 2) * STONE + weight * hoard
}
