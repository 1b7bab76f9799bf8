//! Well-formed moves made from a game's own schema, most of which the rules forbid at any moment.

use parlour_domain::{Kind, State};
use parlour_harness::moves_from_schema;
use serde_json::{Value, json};

use crate::support::{OneSeat, int, kind_named};

pub fn candidates(kind: Kind) -> Vec<Value> {
    if !kind.facts().has_moves {
        return vec![json!({ "type": "sow", "pit": 0 })];
    }
    moves_from_schema(kind, |field| match field {
        "to" => (0..36).map(|cell| json!([cell / 6, cell % 6])).collect(),
        "price" => [-1, 0, 60, 1_000_000].map(Value::from).into(),
        "square" => (0..=40).map(Value::from).collect(),
        _ => (0..=10).map(Value::from).collect(),
    })
}

/// Monopoly's offers are open, so the harness leaves it to the game to say which of them are legal.
pub fn offers_take_any_price_that_can_be_paid(state: &State) {
    let Some(turn) = state.turn() else { return };
    let (listed, cash) = (state.moves(), int(&state.board().0["players"][turn.seat.index()]["cash"]));
    for seat in 0..=10 {
        let is_listed = listed.iter().any(|listed| listed["type"] == "offer" && listed["seat"] == seat);
        for price in [-1, 0, 60, cash, cash + 1] {
            let offer = json!({ "type": "offer", "seat": seat, "price": price });
            let is_accepted = state.clone().play(&offer).is_ok();
            assert_eq!(is_accepted, is_listed && (0..=cash).contains(&price), "{offer}");
        }
    }
}

pub fn full_monopoly_candidates() -> Vec<Value> {
    moves_from_schema(kind_named("monopoly_full"), |field| match field {
        "square" => (0..40).map(Value::from).collect(),
        "amount" => [0, 1, 77, 1_000_000].map(Value::from).into(),
        "give" => {
            vec![json!({}), json!({ "cash": 150 }), json!({ "squares": [1, 5] }), json!({ "jailCards": 1 })]
        }
        "take" => {
            vec![json!({}), json!({ "cash": 9 }), json!({ "squares": [19] }), json!({ "squares": [39] })]
        }
        _ => (0..4).map(Value::from).collect(),
    })
}
