//! Against Truman Collins's table of where a roll ends, for a player who leaves jail at once.

use parlour_domain::Level;
use parlour_domain::simulation::Simulation;
use serde_json::json;

use crate::support::kind_named;

const GAMES: u64 = 1_500;
const TOLERANCE: f64 = 0.1;

#[test]
fn landing_frequencies_match_the_published_table() {
    // Medium bots leave jail at once, and with this much cash they always can.
    let options =
        kind_named("monopoly").options(Some(&json!({ "rounds": 200, "startingCash": 100_000 }))).unwrap();
    let simulation = Simulation::new(options, vec![Level::Medium; 4], 1).unwrap();
    let mut tally = simulation.empty_tally();
    (0..GAMES).for_each(|game| simulation.play(game, &mut tally).unwrap());

    let rolls: u64 = tally.landings.iter().sum();
    let rows: Vec<_> = include_str!("../data/monopoly-landing.csv").lines().skip(1).collect();
    assert!(rolls > 1_000_000);
    assert_eq!(rows.len(), tally.landings.len());
    let mut worst = 0.0_f64;
    for (row, count) in rows.iter().zip(&tally.landings) {
        let published: f64 = row.rsplit(',').next().unwrap().parse().unwrap();
        let found = 100.0 * *count as f64 / rolls as f64;
        assert!((found - published).abs() < TOLERANCE, "{row}: {found}");
        worst = worst.max((found - published).abs());
    }
    println!("{rolls} rolls, worst gap {worst:.3} points");
}
