//! Well-formed moves made from a game's own schema, most of which the rules forbid at any moment.

use parlour_domain::{Chance, Kind, Refusal, State};
use serde_json::{Value, json};

use crate::support::{int, list, random_dice};

pub struct Candidates(Vec<Value>);

impl Candidates {
    pub fn of(kind: Kind) -> Self {
        let Some(schema) = kind.schemas().moves else {
            return Self(vec![json!({ "type": "sow", "pit": 0 })]);
        };
        Self(list(&schema["oneOf"]).iter().flat_map(instances).collect())
    }

    pub fn are_refused_and_change_nothing(&self, state: &State, chance: &mut Chance) {
        let (listed, board) = (state.moves(), state.board().0);
        let (mut tried, mut events) = (state.clone(), Vec::new());
        for candidate in self.0.iter().filter(|candidate| !listed.contains(candidate)) {
            if is_offer_at_another_price(candidate, &listed, state, &board) {
                assert_eq!(state.clone().play(candidate, &mut Vec::new()), Ok(()), "{candidate}");
            } else {
                let refusal = tried.play(candidate, &mut events);
                assert!(matches!(refusal, Err(Refusal::Illegal(_))), "{candidate} on {board}: {refusal:?}");
            }
        }
        if !state.turn().is_some_and(|turn| turn.can_roll) {
            let refusal = tried.roll(&random_dice(state.kind(), chance), &mut events);
            assert!(matches!(refusal, Err(Refusal::Illegal(_))), "a roll on {board}: {refusal:?}");
        }
        assert_eq!((&tried, events.len()), (state, 0));
    }
}

/// The list of moves has one price of the many that are legal.
fn is_offer_at_another_price(candidate: &Value, listed: &[Value], state: &State, board: &Value) -> bool {
    listed.iter().any(|listed| listed["type"] == "offer" && listed["seat"] == candidate["seat"])
        && (0..=int(&board["players"][state.turn().unwrap().seat.index()]["cash"]))
            .contains(&int(&candidate["price"]))
}

fn instances(variant: &Value) -> Vec<Value> {
    let mut instances = vec![json!({})];
    for (key, schema) in variant["properties"].as_object().unwrap() {
        let values: Vec<Value> = match key.as_str() {
            "type" => list(&schema["enum"]).into(),
            "to" => (0..36).map(|cell| json!([cell / 6, cell % 6])).collect(),
            "price" => [-1, 0, 60, 1_000_000].map(Value::from).into(),
            "square" => (0..=40).map(Value::from).collect(),
            _ => (0..=10).map(Value::from).collect(),
        };
        let with = |instance: &Value, value: &Value| {
            let mut instance = instance.clone();
            instance[key] = value.clone();
            instance
        };
        instances =
            instances.iter().flat_map(|instance| values.iter().map(|value| with(instance, value))).collect();
    }
    instances
}
