//! The harness plays every built-in game, each with its own checks.

use parlour_domain::{Chance, Kind, Options, Places, Seat, State};
use parlour_harness::{Checks, Twin, edited, restarted};
use serde_json::{Value, json};

use crate::support::{kinds, stored};
use crate::{conserved, forbidden, monopoly_full_invariants, places};

#[test]
fn random_games_keep_the_rules_and_end() {
    for kind in kinds() {
        let checks = BuiltIn::of(kind);
        parlour_harness::check(kind, &checks, checks.games);
    }
}

struct BuiltIn {
    games: u64,
    /// Takes the public boards, and the events as clients get them.
    step: fn(before: &Value, events: &[Value], after: &Value),
    /// Checks the stored state after each step, for what no board shows.
    hidden: fn(stored: &Value),
    state: fn(&State, &Options),
    places: fn(board: &Value) -> Places,
    candidates: Vec<Value>,
    twin: fn(&State, Option<Seat>, &mut Chance) -> Option<Twin>,
}

impl BuiltIn {
    fn of(kind: Kind) -> Self {
        match kind.name() {
            "goose" | "snail" => Self::hiding_nothing(kind, conserved::race, places::race),
            "ashta" => Self::hiding_nothing(kind, conserved::ashta, places::ashta),
            "goose_traditional" => {
                Self::hiding_nothing(kind, conserved::goose_traditional, places::goose_traditional)
            }
            "chowka_bhara" => Self::hiding_nothing(kind, conserved::chowka_bhara, places::ashta),
            "kalah" => Self::hiding_nothing(kind, conserved::kalah, places::kalah),
            "monopoly" => Self {
                games: 24,
                step: conserved::monopoly,
                hidden: conserved::monopoly_cards,
                state: |state, options| {
                    board_is_a_position(state, options);
                    forbidden::offers_take_any_price_that_can_be_paid(state);
                },
                places: places::monopoly,
                candidates: forbidden::candidates(kind),
                twin: with_piles_reversed,
            },
            "monopoly_full" => Self {
                games: 6,
                step: monopoly_full_invariants::check,
                hidden: conserved::monopoly_cards,
                state: board_is_a_position,
                places: places::monopoly_full,
                candidates: forbidden::full_monopoly_candidates(),
                twin: with_other_piles_and_bids,
            },
            _ => panic!("{kind} needs an arm here, with its checks"),
        }
    }

    fn hiding_nothing(kind: Kind, step: fn(&Value, &[Value], &Value), places: fn(&Value) -> Places) -> Self {
        Self {
            games: 24,
            step,
            hidden: |_| {},
            state: board_is_a_position,
            places,
            candidates: forbidden::candidates(kind),
            twin: |_, _, _| None,
        }
    }
}

impl Checks for BuiltIn {
    fn check_step(&self, before: &State, events: &[Value], after: &State) {
        (self.step)(&before.board().0, events, &after.board().0);
        (self.hidden)(&stored(after));
    }

    fn check_state(&self, state: &State, options: &Options) {
        (self.state)(state, options);
    }

    fn places(&self, state: &State) -> Places {
        let mut board = state.board().0;
        // No board shows the order in which seats went bankrupt.
        board["bankrupt"] = stored(state)["bankrupt"].take();
        (self.places)(&board)
    }

    fn candidates(&self, _: &State, _: Seat) -> Vec<Value> {
        self.candidates.clone()
    }

    fn twin(&self, state: &State, viewer: Option<Seat>, chance: &mut Chance) -> Option<Twin> {
        (self.twin)(state, viewer, chance)
    }
}

fn board_is_a_position(state: &State, options: &Options) {
    // A position starts a turn, so it does not keep this turn's doubles or throws.
    let at_start_of_turn = |state: &State| {
        let mut board = state.board().0;
        board.as_object_mut().unwrap().retain(|key, _| key != "doubles" && key != "throws");
        board
    };
    if let Some(restarted) = restarted(state, options) {
        assert_eq!(at_start_of_turn(&restarted), at_start_of_turn(state));
    }
}

fn with_piles_reversed(state: &State, _: Option<Seat>, _: &mut Chance) -> Option<Twin> {
    let reversed = edited(state, |stored| {
        for pile in stored["piles"].as_object_mut().unwrap().values_mut() {
            pile.as_array_mut().unwrap().reverse();
        }
    });
    assert_ne!(&reversed, state);
    Some(Twin { state: reversed, reveals: |event, _| event["type"] == "drew" })
}

fn with_other_piles_and_bids(state: &State, viewer: Option<Seat>, chance: &mut Chance) -> Option<Twin> {
    let state = edited(&with_piles_reversed(state, viewer, chance)?.state, |stored| {
        let bids = stored.pointer_mut("/stage/bidding/bids").and_then(Value::as_array_mut);
        for bid in bids.into_iter().flatten().filter(|bid| bid[0] != json!(viewer) && !bid[1].is_null()) {
            bid[1] = json!(u8::from(bid[1] == 0));
        }
    });
    Some(Twin { state, reveals: |event, _| event["type"] == "drew" || event["type"] == "auctionClosed" })
}
