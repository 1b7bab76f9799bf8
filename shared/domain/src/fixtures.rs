//! The stored types that hold no kind's own data, and have never been upgraded.

#[path = "../../../tests/releases/support/mod.rs"]
pub(crate) mod support;

use support::{every_variant, round_trip};

use crate::tournament::{Score, Status, System, Withdrawal};
use crate::{
    CommonEvent, DiceSource, EndReason, Level, Occupant, Order, Phase, Proposal, ProposalType, Roll, Step,
    TotalClock,
};

#[test]
fn events() {
    every_variant! { "CommonEvent", CommonEvent =>
        Created, Joined, Left, Started, TurnStarted, Rolled, Paused, Resumed, Resigned, TimedOut, Cancelled,
        Finished, RematchOffered, Invited, Declined,
        ProposalMade, ProposalAccepted, ProposalDeclined, ProposalWithdrawn, TookBack, TimeGivenBack, Adjudicated,
        ProposalLapsed, Corrected, Uninvited, AutoSet,
    }
}

#[test]
fn the_parts_of_a_game() {
    every_variant! { "Phase", Phase => Waiting, Playing, Paused, Finished, Cancelled }
    every_variant! { "EndReason", EndReason => Completed, Resigned, Timeout, Agreed, Adjudicated }
    every_variant! { "SeatOutcome", crate::SeatOutcome => Lost, Drawn, Won }
    every_variant! { "Award", crate::game::Award => Walkover, ByHand }
    every_variant! { "Occupant", Occupant => Player, Bot, Invited, Open }
    every_variant! { "Level", Level => Easy, Medium, Hard }
    every_variant! { "Order", Order => Given, Random }
    every_variant! { "DiceSource", DiceSource => Server, Manual, Verifiable }
    every_variant! { "Step", Step => Roll, Move }
    round_trip::<Roll>("LastThrow");
    every_variant! { "ProposalType", ProposalType => Draw, Takeback }
    round_trip::<Proposal>("Proposal");
    round_trip::<TotalClock>("TotalClock");
}

#[test]
fn the_parts_of_a_tournament() {
    every_variant! { "tournament::Score", Score => FirstWins, SecondWins, Draw, Void }
    every_variant! { "tournament::Status", Status => Waiting, Playing, Finished, Cancelled }
    every_variant! { "tournament::System", System => RoundRobin, Swiss }
    every_variant! { "tournament::Withdrawal", Withdrawal => Left, Absent, Removed }
}
