//! The `/v1` API, apart from each game's rules.

mod access;
mod analysis;
mod bots;
mod cancelling;
mod creating;
mod cursors;
mod friends;
mod input;
mod lists;
mod matchmaking;
mod pausing;
mod players;
mod playing;
mod races;
mod reading;
mod rematch;
mod resigning;
mod retries;
mod seating;
mod service;
mod sessions;
mod simulations;
mod standings;
mod watching;
