#![allow(clippy::unwrap_used)]

use std::collections::BTreeSet;

use parlour_domain::{Facts, Places, Rating};
use serde::Deserialize;

#[derive(Deserialize)]
struct Recording {
    games: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Recorded {
    teams: usize,
    before: Vec<Rating>,
    places: Places,
    after: Vec<Rating>,
}

impl Recorded {
    fn facts(&self) -> Facts {
        Facts { teams: self.teams, ..Facts::titled("Any") }
    }

    /// Whether more seats are first than one side has.
    fn is_tied(&self) -> bool {
        self.places.first().count() > self.before.len() / self.facts().sides(self.before.len())
    }
}

#[test]
fn ratings_agree_with_openskill() {
    let Recording { games } = serde_json::from_str(include_str!("data/openskill.json")).unwrap();
    for game @ Recorded { before, places, after, .. } in &games {
        let found = Rating::after(before, places, &game.facts());
        assert_eq!(found.len(), after.len());
        for (found, recorded) in found.iter().zip(after) {
            let gap = (found.mu - recorded.mu).abs().max((found.sigma - recorded.sigma).abs());
            assert!(gap < 1e-9, "{found:?} is not {recorded:?}, for {places:?}");
        }
    }
    let cases: BTreeSet<_> =
        games.iter().map(|game| (game.before.len(), game.teams, game.is_tied())).collect();
    let tables = [(2, 0), (4, 0), (8, 0), (4, 2), (6, 3)].into_iter();
    assert_eq!(
        cases,
        tables.flat_map(|(seats, teams)| [(seats, teams, false), (seats, teams, true)]).collect()
    );
}
