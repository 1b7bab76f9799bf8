//! What is listed is accepted, and what is neither listed nor open is refused.

use parlour_domain::{Chance, Kind, Refusal, Seat, State};
use serde_json::{Value, json};

use crate::step::{Step, on_the_wire};
use crate::values::seats;
use crate::{Checker, list};

/// Every move of the kind's schema, with each field taking each of the values given for its name.
pub fn moves_from_schema(kind: Kind, values_of: impl Fn(&str) -> Vec<Value>) -> Vec<Value> {
    let Some(schema) = kind.schemas().moves else { return Vec::new() };
    let mut all = Vec::new();
    for variant in list(&schema["oneOf"]) {
        let mut moves = vec![json!({})];
        for (key, field) in variant["properties"].as_object().expect("a move is an object") {
            let values = if key == "type" { list(&field["enum"]).to_vec() } else { values_of(key) };
            let with = |partial: &Value, value: &Value| {
                let mut longer = partial.clone();
                longer[key] = value.clone();
                longer
            };
            moves =
                moves.iter().flat_map(|partial| values.iter().map(|value| with(partial, value))).collect();
        }
        all.extend(moves);
    }
    all
}

pub(crate) fn is_open(state: &State, seat: Seat, chosen: &Value) -> bool {
    state.open_moves(seat).iter().any(|open| chosen["type"] == *open)
}

/// Returns the candidates that were accepted because their type is open.
pub(crate) fn only_the_legal_are_accepted(state: &State, checker: Checker, chance: &mut Chance) -> Vec<Step> {
    let turns = state.turns();
    if turns.is_empty() {
        assert_illegal(&any_roll(state, Seat::FIRST, chance), state, chance);
        for candidate in checker.checks.candidates(state, Seat::FIRST) {
            assert_illegal(&Step::Move(Seat::FIRST, candidate), state, chance);
        }
        return Vec::new();
    }
    let mut unlisted = Vec::new();
    for seat in seats(state) {
        let Some(turn) = turns.iter().find(|turn| turn.seat == seat) else {
            cannot_act(state, seat, chance);
            continue;
        };
        if !turn.can_roll {
            assert_illegal(&any_roll(state, seat, chance), state, chance);
        }
        unlisted.extend(try_moves(state, seat, checker, chance));
    }
    unlisted
}

fn try_moves(state: &State, seat: Seat, checker: Checker, chance: &mut Chance) -> Vec<Step> {
    let Checker { checks, is_written } = checker;
    let (listed, candidates) = (state.moves_of(seat), checks.candidates(state, seat));
    let needs_candidates = state.kind().facts().has_moves && is_written;
    assert!(!candidates.is_empty() || !needs_candidates, "a game with moves needs candidates");
    for chosen in &listed {
        Step::Move(seat, chosen.clone()).taken_on(state, chance);
    }
    let mut accepted = Vec::new();
    for candidate in candidates.into_iter().filter(|candidate| !listed.contains(candidate)) {
        let may_be_legal = is_open(state, seat, &candidate);
        let step = Step::Move(seat, candidate);
        match step.tried_on(state, chance) {
            Err(Refusal::Illegal(_)) => {}
            Err(refusal) => panic!("{step:?} is not well formed: {refusal}"),
            Ok((after, events)) => {
                assert!(may_be_legal, "{step:?} is accepted, but is neither listed nor open");
                checks.check_step(state, &on_the_wire(&events, &after), &after);
                accepted.push(step);
            }
        }
    }
    accepted
}

/// A seat that is not asked may do nothing, not even what the asked seat may.
fn cannot_act(state: &State, seat: Seat, chance: &mut Chance) {
    let listed = state.turn().map(|turn| state.moves_of(turn.seat)).unwrap_or_default();
    let moves = listed.into_iter().take(1).map(|chosen| Step::Move(seat, chosen));
    for step in moves.chain([any_roll(state, seat, chance)]) {
        assert!(step.tried_on(state, chance).is_err(), "{step:?} is accepted out of turn");
    }
}

fn any_roll(state: &State, seat: Seat, chance: &mut Chance) -> Step {
    Step::random_roll(state, seat, state.kind().facts().dice, chance)
}

fn assert_illegal(step: &Step, state: &State, chance: &mut Chance) {
    let refusal = step.tried_on(state, chance).err();
    assert!(matches!(refusal, Some(Refusal::Illegal(_))), "{step:?} should be illegal, but got {refusal:?}");
}
