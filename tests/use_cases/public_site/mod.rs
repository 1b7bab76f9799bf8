//! A site with no settings, as strangers find it.

mod counting;
mod quotas;
mod strangers;

/// Two moves for each player of a new game of Kalah. None of them gives an extra turn.
const OPENING: [usize; 4] = [5, 5, 4, 4];
