//! The search and its fast board, against the plain rules and the published values.

use std::collections::HashMap;
use std::num::NonZeroUsize;

use parlour_domain::{Chance, Rules, Seat, json};
use parlour_games::kalah::search::{self, FastBoard, Limits};
use parlour_games::kalah::{Kalah, Move};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use crate::support::{chance, int, kind_named, seeded, start};

/// Larger boards are left to the benchmark.
const MOST_STONES_A_SIDE: i64 = 18;
const THREADS: NonZeroUsize = NonZeroUsize::new(3).unwrap();

fn kalah(options: Value) -> Kalah {
    start(kind_named("kalah"), 2, options, json!({})).downcast_ref().cloned().unwrap()
}

fn any_variant(pits: u8, stones: u8, chance: &mut Chance) -> Kalah {
    let (capture, remainder) =
        (["always", "nonEmpty", "never"].choose(chance), ["owner", "opponent"].choose(chance));
    kalah(json!({ "pits": pits, "stones": stones, "capture": capture, "remainder": remainder }))
}

fn after(state: &Kalah, sowing: Move) -> Kalah {
    let mut next = state.clone();
    next.play(sowing, &mut |_, _| {}).unwrap();
    next
}

fn unlimited<T>(search: fn(&FastBoard, Limits) -> Option<T>, state: &Kalah) -> T {
    search(&state.fast_board(), Limits { table_bytes: 32 << 20, stop: &mut |_| false }).unwrap()
}

/// The first seat's final margin, by plain minimax on the plain rules.
fn minimax(state: &Kalah, known: &mut HashMap<String, i16>) -> i16 {
    let Some(turn) = state.turn() else {
        let stores = &json::to_value(state.board())["stores"];
        return (int(&stores[0]) - int(&stores[1])) as i16;
    };
    let key = format!("{state:?}");
    if let Some(&value) = known.get(&key) {
        return value;
    }
    let values = state.moves().into_iter().map(|sowing| minimax(&after(state, sowing), known));
    let value = if turn.seat == Seat::FIRST { values.max() } else { values.min() }.unwrap();
    known.insert(key, value);
    value
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_fast_board_follows_the_plain_rules(pits in 1..=10_u8, stones in 1..=12_u8, seed: u64) {
        let chance = &mut chance(seed);
        let mut plain = any_variant(pits, stones, chance);
        while let Some(turn) = plain.turn() {
            let sowing @ Move::Sow { pit } = *plain.moves().choose(chance).unwrap();
            let (fast, again) = plain.fast_board().sow(pit as u8);
            plain = after(&plain, sowing);
            prop_assert_eq!(fast.is_over(), plain.turn().is_none());

            let (mut rows, mut stores) = (fast.rows(), fast.stores());
            if (turn.seat == Seat::FIRST) != again {
                rows.reverse();
                stores.reverse();
            }
            prop_assert_eq!(json!({ "pits": rows, "stores": stores }), json::to_value(plain.board()));
            prop_assert!(plain.turn().is_none_or(|next| (next.seat == turn.seat) == again));
        }
    }

    #[test]
    fn every_move_gets_its_minimax_value(pits in 1..=10_u8, stones in 1..=12_u8, seed: u64) {
        let chance = &mut chance(seed);
        let mut state = any_variant(pits, stones, chance);
        let in_play = |state: &Kalah| state.fast_board().rows().iter().flatten().sum::<u8>();
        let few = chance.random_range(4..=8);
        while state.turn().is_some() && in_play(&state) > few {
            state = after(&state, *state.moves().choose(chance).unwrap());
        }
        let Some(turn) = state.turn() else { return Ok(()) };

        let (sign, known) = (if turn.seat == Seat::FIRST { 1 } else { -1 }, &mut HashMap::new());
        let value = |sowing @ Move::Sow { pit }| (pit as u8, sign * minimax(&after(&state, sowing), known));
        let expected: Vec<_> = state.moves().into_iter().map(value).collect();
        let best = expected.iter().map(|(_, value)| *value).max().unwrap();

        let (analysis, solution) = (unlimited(search::analyse, &state), unlimited(search::solve, &state));
        prop_assert_eq!((&analysis.moves, analysis.exact, solution.value), (&expected, true, best));
        for chosen in [analysis.best, solution.best, search::best_move(&state.fast_board()).unwrap()] {
            prop_assert!(expected.contains(&(chosen, best)));
        }
    }
}

/// Analysis has neither a team nor endgames. These boards take long enough for both to come into play.
#[test]
fn a_team_proves_what_analysis_proves_under_every_rule() {
    for (capture, remainder) in ["always", "nonEmpty", "never"]
        .into_iter()
        .flat_map(|capture| [(capture, "owner"), (capture, "opponent")])
    {
        let state = kalah(json!({ "pits": 4, "stones": 4, "capture": capture, "remainder": remainder }));
        let moves = unlimited(search::analyse, &state).moves;

        let solution = unlimited(|board, limits| search::solve_on(THREADS, board, limits), &state);

        assert_eq!(
            Some(solution.value),
            moves.iter().map(|(_, value)| *value).max(),
            "{capture}, {remainder}"
        );
        assert!(moves.contains(&(solution.best, solution.value)), "{capture}, {remainder}");
    }
}

#[test]
fn a_team_stops_when_it_is_told_to() {
    let board = kalah(json!({ "pits": 10, "stones": 12 })).fast_board();
    let limits = Limits { table_bytes: 32 << 20, stop: &mut |nodes| nodes > 1_000_000 };
    assert_eq!(search::solve_on(THREADS, &board, limits), None);
}

/// From Irving, Donkers and Uiterwijk, Solving Kalah (2000).
#[test]
fn the_smaller_boards_have_their_published_values() {
    let mut solved = 0;
    for row in include_str!("../data/kalah-values.csv").lines().skip(1) {
        let [pits, stones, result, margin] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (pits, stones): (i64, i64) = (pits.parse().unwrap(), stones.parse().unwrap());
        if pits * stones <= MOST_STONES_A_SIDE {
            let value = unlimited(search::solve, &kalah(json!({ "pits": pits, "stones": stones }))).value;
            assert_eq!(["loss", "draw", "win"][(value.signum() + 1) as usize], result, "{row}");
            assert!(margin.is_empty() || margin == value.to_string(), "{row}: {value}");
            solved += 1;
        }
    }
    assert_eq!(solved, 25);
}
