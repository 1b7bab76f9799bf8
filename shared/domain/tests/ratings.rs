#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use parlour_domain::{Places, Rating};
use serde::Deserialize;

#[derive(Deserialize)]
struct Recording {
    games: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Recorded {
    before: Vec<Rating>,
    places: Places,
    after: Vec<Rating>,
}

#[test]
fn ratings_agree_with_openskill() {
    let Recording { games } = serde_json::from_str(include_str!("data/openskill.json")).unwrap();
    for Recorded { before, places, after } in &games {
        let found = Rating::after(before, places);
        assert_eq!(found.len(), after.len());
        for (found, recorded) in found.iter().zip(after) {
            let gap = (found.mu - recorded.mu).abs().max((found.sigma - recorded.sigma).abs());
            assert!(gap < 1e-9, "{found:?} is not {recorded:?}, for {places:?}");
        }
    }
    let cases: BTreeSet<_> =
        games.iter().map(|game| (game.before.len(), game.places.winner().is_none())).collect();
    assert_eq!(cases, [2, 4, 8].into_iter().flat_map(|seats| [(seats, false), (seats, true)]).collect());
}
