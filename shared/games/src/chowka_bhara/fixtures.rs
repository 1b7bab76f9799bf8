use super::shapes::{Event, ExtraThrowReason, Move, Position};
use crate::fixtures::support::{every_variant, round_trip};

#[test]
fn stored_types() {
    every_variant! { "chowka_bhara::Event", Event => Thrown, ExtraThrow, Moved, Captured, ThrowsLost }
    every_variant! { "chowka_bhara::ExtraThrowReason", ExtraThrowReason => Four, Eight, Capture }
    every_variant! { "chowka_bhara::Move", Move => Move }
    round_trip::<Position>("chowka_bhara::Position");
}
