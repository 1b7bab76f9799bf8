//! Rankings by wins and by rating.

pub(crate) mod histogram;
pub(crate) mod pages;
