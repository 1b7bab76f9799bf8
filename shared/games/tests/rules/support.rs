use parlour_domain::{Face, Kind, Refusal, State};
pub use parlour_harness::{chance, int, ints, list, names, random_step, stored};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use serde_json::Value;

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(63), failure_persistence: None, ..Default::default() }
}

pub fn kinds() -> Vec<Kind> {
    parlour_games::register().unwrap()
}

pub fn kind_named(name: &str) -> Kind {
    kinds().into_iter().find(|kind| kind.name() == name).unwrap()
}

/// For games that ask one seat at a time.
pub trait OneSeat {
    fn moves(&self) -> Vec<Value>;
    fn play(&mut self, chosen: &Value) -> Result<(), Refusal>;
    fn roll(&mut self, dice: &[Face]) -> Result<(), Refusal>;
}

impl OneSeat for State {
    fn moves(&self) -> Vec<Value> {
        self.turn().map(|turn| self.moves_of(turn.seat)).unwrap_or_default()
    }

    fn play(&mut self, chosen: &Value) -> Result<(), Refusal> {
        self.play_as(self.turn().unwrap().seat, chosen, &mut chance(0), &mut Vec::new())
    }

    fn roll(&mut self, dice: &[Face]) -> Result<(), Refusal> {
        self.roll_as(self.turn().unwrap().seat, dice, &mut chance(0), &mut Vec::new())
    }
}

pub fn start(kind: Kind, seats: usize, options: Value, position: Value) -> State {
    kind.options(Some(&options)).unwrap().start(seats, Some(&position), &mut chance(0)).unwrap()
}
