//! The Swiss in Mario Held's "Exercises in Tie-Breaking" (FIDE Technical Commission, 2024, for the 2023 edition of
//! C.07), with the Sonneborn-Berger values of its exercise 12.

use serde_json::{Value, json};

use super::*;

/// For each round, the starters with their opponents and points. `b` is a bye, and `f` a forfeit. Whoever is missing
/// had withdrawn, or had asked for a bye of no points.
const ROUNDS: [&str; 5] = [
    "1-9:1 10-2:0 3-11:.5 12-4:0 5-13:0 14-6:1 7-15:1 16-8:.5",
    "2-7:1 13-1:.5 6-3:0 11-16:0 8-14:1 15-5:1 10-9:1 12-b:1 4-b:.5",
    "1-2:.5 3-8:1 4-13:1 16-7:1 5-11:1 10-15:0 12-14:1f 6-b:1 9-b:.5",
    "2-16:1 4-3:.5 15-1:0 6-10:1 8-13:1 7-5:.5 11-9:1f",
    "3-2:.5 1-4:.5 16-15:1 8-6:0 11-7:1 5-10:1 13-14:0 9-b:1",
];

/// The player's number, points and tie-break, best first.
const PUBLISHED: [(usize, f64, f64); 16] = [
    (2, 4.0, 9.5),
    (3, 3.5, 10.5),
    (4, 3.5, 9.75),
    (1, 3.5, 8.0),
    (16, 3.5, 7.25),
    (6, 3.0, 6.5),
    (11, 2.5, 5.75),
    (8, 2.5, 5.25),
    (5, 2.5, 4.25),
    (14, 2.0, 4.5),
    (12, 2.0, 4.0),
    (15, 2.0, 3.5),
    (13, 1.5, 4.25),
    (7, 1.5, 3.25),
    (9, 1.5, 2.25),
    (10, 1.0, 1.5),
];

fn pairing(text: &str) -> Value {
    let (players, points) = text.split_once(':').unwrap();
    let [first, second] =
        [0, 1].map(|side| players.split('-').nth(side).unwrap().parse::<usize>().ok().map(|it| it - 1));
    let own: f64 = points.trim_end_matches('f').parse().unwrap();
    let score = Score::from_points(&[own, 1.0 - own]).unwrap();
    let game = second.map(|_| GameId::random(&mut rand::rng()));
    json!({"first": first, "second": second, "game": game, "score": score, "forfeited": points.ends_with('f')})
}

#[test]
fn the_standings_are_the_published_ones() {
    let mut stored = json!(started(System::Swiss, 16, Some(5)));
    stored["rounds"] = json!(ROUNDS.map(|round| round.split(' ').map(pairing).collect::<Vec<_>>()));
    let tournament: Tournament = serde_json::from_value(stored).unwrap();

    let standings = tournament.standings().into_iter();

    let found: Vec<_> =
        standings.map(|it| (it.entrant + 1, it.points.as_f64(), it.tie_break.as_f64())).collect();
    assert_eq!(found, PUBLISHED);
}
