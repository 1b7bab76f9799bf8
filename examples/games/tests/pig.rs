//! The harness plays Pig at random, and checks each step.

#[path = "../src/pig.rs"]
mod pig;

use parlour_domain::{Chance, Kind, Options, Places, Seat, State};
use parlour_harness::{Checks, Twin, int, ints, restarted};
use serde_json::{Value, json};

/// Any game can have this test. It also fails when stored games of Pig would no longer open.
#[test]
fn pig_is_sound() {
    parlour_harness::check_game::<pig::Pig>("pig");
}

/// What only Pig can say about itself.
struct PigChecks;

impl Checks for PigChecks {
    /// Only holding changes a score, and it adds the pot.
    fn check_step(&self, before: &State, events: &[Value], after: &State) {
        let (before, after) = (before.board().0, after.board().0);
        let mut scores = ints(&before["scores"]);
        for held in events.iter().filter(|event| event["type"] == "held") {
            scores[int(&held["seat"]) as usize] += int(&before["pot"]);
        }
        assert_eq!(ints(&after["scores"]), scores);
    }

    /// Any board can be sent back as a position.
    fn check_state(&self, state: &State, options: &Options) {
        if let Some(restarted) = restarted(state, options) {
            assert_eq!(&restarted, state);
        }
    }

    fn places(&self, state: &State) -> Places {
        Places::by(ints(&state.board().0["scores"]))
    }

    fn candidates(&self, _: &State, _: Seat) -> Vec<Value> {
        vec![json!({ "type": "hold" })]
    }

    /// Pig hides nothing.
    fn twin(&self, _: &State, _: Option<Seat>, _: &mut Chance) -> Option<Twin> {
        None
    }
}

#[test]
fn random_games_keep_the_rules_and_end() {
    let kind = Kind::register::<pig::Pig>("pig").unwrap();
    parlour_harness::check(kind, &PigChecks, 20);
}
