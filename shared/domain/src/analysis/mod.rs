//! Who is likely to win, and which choices gave something away. It works for every kind, and names none.

mod analyst;
mod chances;
mod charges;
mod review;

pub use analyst::Analyst;
pub use chances::{Chances, ValuedMoves};
pub use charges::Charges;
pub use review::{ReviewedStep, VersionReview};
