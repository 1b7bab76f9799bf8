//! One harness plays every kind of game at random, and checks each step.

use parlour_domain::{Chance, Kind, Level, State, json};
use proptest::prelude::*;
use rand::RngExt;
use serde_json::{Value, json};

use crate::support::{chance, int, names, random_options, random_step, seeded, stored};
use crate::{conserved, forbidden};

const LONGEST_GAME: usize = 50_000;
/// The slower checks run on one step in this many.
const NOW_AND_THEN: u32 = 12;

proptest! {
    #![proptest_config(seeded(24))]

    #[test]
    fn random_games_keep_the_rules_and_end(seed: u64) {
        for &kind in Kind::ALL {
            play(kind, &mut chance(seed));
        }
    }
}

fn play(kind: Kind, chance: &mut Chance) {
    let seats = chance.random_range(kind.facts().min_seats..=kind.facts().max_seats);
    let options = kind.options(Some(&random_options(kind, chance))).unwrap();
    let mut state = options.start(seats, None, chance).unwrap();
    let forbidden = forbidden::Candidates::of(kind);

    for _ in 0..LONGEST_GAME {
        if chance.random_ratio(1, NOW_AND_THEN) || state.turn().is_none() {
            each_listed_move_is_accepted(&state);
            forbidden.are_refused_and_change_nothing(&state, chance);
            survives_storing(&state);
            shows_no_deck(&state);
        }
        let Some(turn) = state.turn() else { return assert!(state.places().first().next().is_some()) };
        if turn.can_roll && chance.random_ratio(1, NOW_AND_THEN) {
            let mut position = state.board().0;
            position["seat"] = json::to_value(turn.seat);
            let restarted = options.start(seats, Some(&position), chance).unwrap();
            assert_eq!(without_doubles(restarted.board().0), without_doubles(state.board().0));
        }

        let before = state.clone();
        let events = random_step(&mut state, chance);
        let events: Vec<_> = events.iter().map(|event| event.to_json(Some(&state), &names(seats))).collect();
        assert!(events.iter().all(|event| event["text"] != "" && event["type"].is_string()), "{events:?}");
        conserved::check(&before, &events, &state);
    }
    panic!("{kind} did not end");
}

/// A position starts a turn, so it does not keep this turn's doubles.
fn without_doubles(mut board: Value) -> Value {
    board.as_object_mut().unwrap().remove("doubles");
    board
}

fn each_listed_move_is_accepted(state: &State) {
    for listed in state.moves() {
        assert_eq!(state.clone().play(&listed, &mut Vec::new()), Ok(()), "{listed}");
    }
}

fn survives_storing(state: &State) {
    assert_eq!(&serde_json::from_slice::<State>(&serde_json::to_vec(state).unwrap()).unwrap(), state);
}

/// With its decks in another order, a state looks the same to players and to bots.
fn shows_no_deck(state: &State) {
    let mut reordered = stored(state);
    let Some(piles) = reordered.get_mut("piles").and_then(Value::as_object_mut) else { return };
    piles.values_mut().for_each(|pile| pile.as_array_mut().unwrap().reverse());
    let reordered: State = serde_json::from_value(json!({ state.kind().name(): reordered })).unwrap();

    assert_ne!(&reordered, state);
    assert_eq!((reordered.board(), reordered.moves()), (state.board(), state.moves()));
    assert_eq!(reordered.suggest(Level::Hard, &mut chance(1)), state.suggest(Level::Hard, &mut chance(1)));
}

#[test]
fn each_option_takes_its_whole_range_and_no_more() {
    for &kind in Kind::ALL {
        let schema = kind.schemas().options;
        for (key, option) in schema["properties"].as_object().unwrap() {
            if option["type"] == "integer" {
                let (min, max) = (int(&option["minimum"]), int(&option["maximum"]));
                let accepts = |value: i64| kind.options(Some(&json!({ key: value }))).is_ok();
                assert_eq!([min - 1, min, max, max + 1].map(accepts), [false, true, true, false], "{key}");
            }
        }
    }
}
