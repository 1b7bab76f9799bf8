use parlour_domain::{Places, json};
use serde_json::{Value, json};

use crate::support::{OneSeat, kind_named, list, start};

#[test]
fn four_stones_and_non_empty_agree_with_openspiel_move_for_move() {
    let recorded: Value = serde_json::from_str(include_str!("../data/openspiel-mancala.json")).unwrap();
    assert!(list(&recorded["games"]).len() >= 50);
    for game in list(&recorded["games"]) {
        let mut state =
            start(kind_named("kalah"), 2, json!({ "stones": 4, "capture": "nonEmpty" }), json!({}));
        for step in list(&game["steps"]) {
            let step: Vec<u8> = serde_json::from_value(step.clone()).unwrap();
            assert_eq!(json::to_value(state.turn().unwrap().seat), step[0]);
            state.play(&json!({ "type": "sow", "pit": step[1] })).unwrap();

            let (first, second) = step[2..].split_at(7);
            let expected = match state.turn() {
                Some(_) => json!({ "pits": [first[..6], second[..6]], "stores": [first[6], second[6]] }),
                // OpenSpiel leaves the last stones on the board.
                None => {
                    json!({ "pits": vec![[0; 6]; 2], "stores": [first.iter().sum::<u8>(), second.iter().sum::<u8>()] })
                }
            };
            assert_eq!(state.board().0, expected);
        }
        assert_eq!(state.turn(), None);
        assert_eq!(
            state.places(),
            Places::by(list(&game["returns"]).iter().map(|won| won.as_f64().unwrap() as i64))
        );
    }
}
