//! The games' stored types. A game with private ones checks them in its own `fixtures.rs`.

#[path = "../../../tests/releases/support/mod.rs"]
pub(crate) mod support;

use parlour_domain::{Kind, Options, Rules, State};
use serde_json::Value;
use support::{every_variant, round_trip};

use crate::{goose, kalah, snail};

#[test]
fn every_kind() {
    let kinds = crate::register().unwrap();
    Kind::register::<snail::Snail>("registered").unwrap();
    let (options, states) = (round_trip::<Options>("Options"), round_trip::<State>("State"));
    round_trip::<parlour_domain::OwnEvent>("games::Event");
    for kind in kinds {
        assert!(options.iter().any(|stored| stored.kind() == kind), "{kind} needs a fixture under Options");
        assert!(states.iter().any(|stored| stored.kind() == kind), "{kind} needs a fixture under State");
        round_trip::<Value>(&format!("{kind}::Event"));
        round_trip::<Value>(&format!("{kind}::Position"));
        if kind.facts().has_moves {
            round_trip::<Value>(&format!("{kind}::Move"));
        }
    }
}

#[test]
fn goose_types() {
    every_variant! { "goose::Event", goose::Event => Moved, Bounced, Bridged, Goose, Pranked }
    round_trip::<<goose::Goose as Rules>::Position>("goose::Position");
}

#[test]
fn snail_types() {
    every_variant! { "snail::Event", snail::Event => Moved, Stayed, Bumped }
    every_variant! { "snail::StayReason", snail::StayReason => Stuck, Overshoot }
    round_trip::<snail::Position>("snail::Position");
}

#[test]
fn kalah_types() {
    every_variant! { "kalah::Event", <kalah::Kalah as Rules>::Event => Sowed, Captured, ExtraTurn, Swept }
    every_variant! { "kalah::Move", kalah::Move => Sow }
    every_variant! { "kalah::Capture", kalah::Capture => Always, NonEmpty, Never }
    every_variant! { "kalah::Remainder", kalah::Remainder => Owner, Opponent }
    round_trip::<<kalah::Kalah as Rules>::Position>("kalah::Position");
}
