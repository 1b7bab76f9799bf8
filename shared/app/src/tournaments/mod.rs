//! The rules are the domain's. This stores a tournament, and keeps its games in step with it.

pub(crate) mod changes;
pub(crate) mod inspection;
pub(crate) mod lists;
pub(crate) mod progress;
pub(crate) mod stored;
