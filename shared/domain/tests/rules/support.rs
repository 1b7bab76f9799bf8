use parlour_domain::{Chance, Die, Event, Kind, Name, State, json};
use proptest::prelude::ProptestConfig;
use proptest::test_runner::RngSeed;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig { cases, rng_seed: RngSeed::Fixed(63), failure_persistence: None, ..Default::default() }
}

pub fn chance(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

pub fn start(kind: Kind, seats: usize, options: Value, position: Value) -> State {
    kind.options(Some(&options)).unwrap().start(seats, Some(&position), &mut chance(0)).unwrap()
}

pub fn dice(pips: &[i64]) -> Vec<Die> {
    pips.iter().map(|&pips| Die::try_from(pips).unwrap()).collect()
}

pub fn random_dice(kind: Kind, chance: &mut Chance) -> Vec<Die> {
    (0..kind.facts().dice).map(|_| Die::random(chance)).collect()
}

pub fn names(seats: usize) -> Vec<Name> {
    let names = ["Ada", "Ben", "Cy", "Dee", "Eve", "Flo", "Gus", "Hal"];
    names[..seats].iter().map(|name| Name::parse("name", name).unwrap()).collect()
}

pub fn stored(state: &State) -> Value {
    json::to_value(state)[state.kind().name()].take()
}

pub fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

pub fn int(value: &Value) -> i64 {
    value.as_i64().unwrap()
}

/// Any values that the kind's schema allows. Half are the defaults.
pub fn random_options(kind: Kind, chance: &mut Chance) -> Value {
    let mut options = json!({});
    for (key, schema) in kind.schemas().options["properties"].as_object().unwrap() {
        options[key] = match schema["type"].as_str().unwrap() {
            _ if chance.random() => schema["default"].clone(),
            "boolean" => chance.random::<bool>().into(),
            "string" => list(&schema["enum"]).choose(chance).unwrap().clone(),
            _ => {
                // Low values matter most: that is where cash and stones run out.
                let (min, max) = (int(&schema["minimum"]), int(&schema["maximum"]));
                let ceiling = chance.random_range(min..=max) >> chance.random_range(0..10);
                chance.random_range(min..=ceiling.max(min + 1)).into()
            }
        };
    }
    options
}

/// Rolls or makes a listed move, at random.
pub fn random_step(state: &mut State, chance: &mut Chance) -> Vec<Event> {
    let (mut events, moves) = (Vec::new(), state.moves());
    if state.turn().unwrap().can_roll && (moves.is_empty() || chance.random()) {
        state.roll(&random_dice(state.kind(), chance), &mut events).unwrap();
    } else {
        state.play(moves.choose(chance).expect("a turn has a roll or a move"), &mut events).unwrap();
    }
    events
}
