use super::shapes::{Event, ExtraRollReason, Move, Position};
use crate::fixtures::support::{every_variant, round_trip};

#[test]
fn stored_types() {
    every_variant! { "ashta::Event", Event => Moved, Captured, NoMove, ExtraRoll }
    every_variant! { "ashta::ExtraRollReason", ExtraRollReason => Six, Capture }
    every_variant! { "ashta::Move", Move => Move }
    round_trip::<Position>("ashta::Position");
}
