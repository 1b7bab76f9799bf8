use parlour_domain::Level;
use parlour_domain::simulation::Simulation;

use crate::support::kind_named;

#[test]
fn a_simulation_depends_on_its_seed_and_not_on_the_order_of_its_games() {
    let tally = |seed, games: &mut dyn Iterator<Item = u64>| {
        let simulation =
            Simulation::new(kind_named("monopoly").default_options(), vec![Level::Easy; 3], seed).unwrap();
        let mut tally = simulation.empty_tally();
        games.for_each(|game| simulation.play(game, &mut tally).unwrap());
        tally
    };
    assert_eq!(tally(1, &mut (0..20)), tally(1, &mut (10..20).rev()).merge(tally(1, &mut (0..10))));
    assert_ne!(tally(1, &mut (0..20)), tally(2, &mut (0..20)));
}
