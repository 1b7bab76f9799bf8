//! The two briefs' own routes. The Goose scenarios that need a dice server are in `scripted_dice`.

mod goose;
mod goose_brief;
mod input;
mod names;
mod races;
mod snail;
mod snail_lists;
