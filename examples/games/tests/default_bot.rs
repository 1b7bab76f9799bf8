//! The bot that a game gets by writing none. `tests/bench/run free-bot` measures its strength.

#![allow(clippy::expect_used)]

use parlour_domain::{Kind, Level, Seat, State, limiting_searches};
use parlour_examples::connect_four::ConnectFour;
use parlour_examples::orchard::Orchard;
use parlour_harness::{chance, edited, names};
use serde_json::{Value, json};

fn opening(kind: Kind) -> State {
    kind.default_options().start(2, None, &mut chance(0)).expect("the game starts")
}

fn connect_four_after(columns: &[usize]) -> State {
    let mut state = opening(Kind::register::<ConnectFour>("connect_four").expect("the name is free"));
    for (column, seat) in columns.iter().zip(Seat::all(2).collect::<Vec<_>>().into_iter().cycle()) {
        let drop = json!({ "type": "drop", "column": column });
        state.play_as(seat, &drop, &mut chance(0), &mut Vec::new()).expect("the column has room");
    }
    state
}

fn hard_choice(state: &State, seed: u64) -> Option<Value> {
    let seat = state.turn()?.seat;
    limiting_searches(|made| made >= 1_500, || state.suggest_for(seat, Level::Hard, &mut chance(seed)))
}

#[test]
fn it_takes_a_win_blocks_one_and_sets_a_double_threat() {
    for (columns, wanted) in
        [(&[0, 6, 0, 6, 0, 6][..], &[0][..]), (&[5, 0, 5, 1, 5], &[5]), (&[2, 2, 3, 3], &[1, 4])]
    {
        for seed in 0..3 {
            let chosen = hard_choice(&connect_four_after(columns), seed).unwrap();
            assert!(wanted.iter().any(|column| chosen["column"] == *column), "{chosen} after {columns:?}");
        }
    }
}

#[test]
fn with_dice_and_no_rival_it_picks_from_the_fullest_tree() {
    let state = edited(&opening(Kind::register::<Orchard>("orchard").unwrap()), |stored| {
        (stored["trees"], stored["crow"], stored["hasBasket"]) = (json!([1, 0, 2, 0]), 4.into(), true.into());
    });

    assert_eq!(hard_choice(&state, 1), Some(json!({ "type": "pick", "tree": 2 })));
}

#[test]
fn an_event_without_a_sentence_is_spelt_out() {
    let (mut state, mut events) = (connect_four_after(&[]), Vec::new());

    state.play_as(Seat::FIRST, &json!({ "type": "drop", "column": 3 }), &mut chance(0), &mut events).unwrap();

    assert_eq!(events[0].describe(Some(&state), &names(2)), "Ada: drop, column 3");
}
