use super::{Event, Position, Wait};
use crate::fixtures::support::{every_variant, round_trip};

#[test]
fn stored_types() {
    every_variant! { "goose_traditional::Event", Event =>
        Leapt, Moved, Bounced, Goose, Bridged, Strayed, Died, Blocked, Detained, Freed, Skipped,
    }
    every_variant! { "goose_traditional::Wait", Wait => Inn, Well, Prison }
    round_trip::<Position>("goose_traditional::Position");
}
