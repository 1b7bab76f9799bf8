use parlour_domain::simulation::Simulation;
use parlour_domain::{Kind, Level};
use proptest::prelude::*;

use crate::support::{chance, random_options, random_step, seeded};

proptest! {
    #![proptest_config(seeded(8))]

    #[test]
    fn every_level_chooses_something_legal(seed: u64) {
        let chance = &mut chance(seed);
        for &kind in Kind::ALL {
            let options = kind.options(Some(&random_options(kind, chance))).unwrap();
            let mut state = options.start(kind.facts().max_seats, None, chance).unwrap();
            for step in 0..400 {
                let Some(turn) = state.turn() else { break };
                for level in [Level::Easy, Level::Medium].into_iter().chain((step % 10 == 0).then_some(Level::Hard)) {
                    let choice = state.suggest(level, chance);
                    prop_assert!(choice.map_or(turn.can_roll, |chosen| state.moves().contains(&chosen)));
                }
                random_step(&mut state, chance);
            }
        }
    }
}

#[test]
fn a_simulation_depends_on_its_seed_and_not_on_the_order_of_its_games() {
    let tally = |seed, games: &mut dyn Iterator<Item = u64>| {
        let simulation =
            Simulation::new(Kind::Monopoly.default_options(), vec![Level::Easy; 3], seed).unwrap();
        let mut tally = simulation.empty_tally();
        games.for_each(|game| simulation.play(game, &mut tally).unwrap());
        tally
    };
    assert_eq!(tally(1, &mut (0..20)), tally(1, &mut (10..20).rev()).merge(tally(1, &mut (0..10))));
    assert_ne!(tally(1, &mut (0..20)), tally(2, &mut (0..20)));
}
