//! What the use cases need from the world.

mod keys;
mod services;
mod store;

pub use keys::*;
pub use services::*;
pub use store::*;
