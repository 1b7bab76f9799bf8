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
    fn sides(&self) -> usize {
        if self.teams == 0 { self.before.len() } else { self.teams }
    }
}

#[test]
fn ratings_agree_with_openskill() {
    let Recording { games } = serde_json::from_str(include_str!("data/openskill.json")).unwrap();
    for Recorded { teams, before, places, after } in &games {
        let found = Rating::after(before, places, &Facts { teams: *teams, ..Facts::titled("Any") });
        assert_eq!(found.len(), after.len());
        for (found, recorded) in found.iter().zip(after) {
            let gap = (found.mu - recorded.mu).abs().max((found.sigma - recorded.sigma).abs());
            assert!(gap < 1e-9, "{found:?} is not {recorded:?}, for {places:?}");
        }
    }
    let is_tied = |game: &Recorded| game.places.first().count() * game.sides() > game.before.len();
    let cases: BTreeSet<_> =
        games.iter().map(|game| (game.before.len(), game.teams, is_tied(game))).collect();
    let tables = [(2, 0), (4, 0), (8, 0), (4, 2), (6, 3)].into_iter();
    assert_eq!(
        cases,
        tables.flat_map(|(seats, teams)| [(seats, teams, false), (seats, teams, true)]).collect()
    );
}
