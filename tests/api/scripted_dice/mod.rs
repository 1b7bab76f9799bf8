//! Tests that tell the stack's RollDiceServer what to answer.

mod failures;
mod goose_brief;
mod rolls;
