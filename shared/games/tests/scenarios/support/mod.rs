//! A table to play at, and ways to check what happens there.

mod json;
mod refusal;
mod table;
mod view;

pub use parlour_domain::{Command, Level, SeatRequest};
pub use serde_json::{Value, json};

pub use self::{json::*, refusal::*, table::*, view::*};
