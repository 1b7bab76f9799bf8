//! Two states that differ only in what a viewer cannot know must look, answer and play alike for that viewer.

use parlour_domain::{Chance, Event, Level, Seat, State};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;

use crate::step::{Step, on_the_wire};
use crate::values::seats;
use crate::{Checker, Checks, Twin};

/// Returns how many seats had a twin that differed from the true state.
pub(crate) fn are_kept(
    state: &State,
    last_events: &[Event],
    Checker { checks, is_written }: Checker,
    levels: &[Level],
    chance: &mut Chance,
) -> usize {
    let mut differing = 0;
    for viewer in seats(state).into_iter().map(Some).chain([None]) {
        if !state.kind().facts().has_secrets {
            assert_eq!(state.board_for(viewer), state.board(), "a seat's own board needs `has_secrets`");
            assert_eq!(
                state.events_for(last_events, viewer),
                last_events,
                "a secret event needs `has_secrets`"
            );
        }
        let Some(twin) = checks.twin(state, viewer, chance).filter(|twin| twin.state != *state) else {
            continue;
        };
        differing += usize::from(viewer.is_some());

        look_alike(state, &twin.state, viewer);
        assert_eq!(state.board(), twin.state.board(), "the public board tells what {viewer:?} cannot know");
        let told = |later: &State| told_to(viewer, last_events, later);
        assert_eq!(told(state), told(&twin.state), "a sentence tells {viewer:?} a secret");
        if let Some(turn) = state.turns().into_iter().find(|turn| Some(turn.seat) == viewer) {
            refuse_alike(state, &twin.state, turn.seat, checks, chance);
            bots_choose_alike(state, &twin.state, turn.seat, levels, chance);
        }
        // Only the game can say what a step is meant to reveal.
        if state.turn().is_some() && is_written {
            step_alike(state, &twin, viewer, chance);
        }
    }
    differing
}

fn look_alike(state: &State, twin: &State, viewer: Option<Seat>) {
    assert_eq!(state.board_for(viewer), twin.board_for(viewer), "the board tells {viewer:?} a secret");
    assert_eq!(state.turns(), twin.turns(), "the turns tell {viewer:?} a secret");
    for seat in seats(state) {
        assert_eq!(state.is_out(seat), twin.is_out(seat), "who is out tells {viewer:?} a secret");
    }
    for turn in state.turns() {
        let seat = turn.seat;
        if turn.can_roll {
            assert_eq!(state.dice_count(seat), twin.dice_count(seat), "the dice tell {viewer:?} a secret");
        }
        if viewer == Some(seat) || !state.kind().facts().has_secrets {
            let offered = |state: &State| (state.moves_of(seat), state.open_moves(seat));
            assert_eq!(offered(state), offered(twin), "the listed moves tell {viewer:?} a secret");
        }
    }
    if state.turn().is_none() {
        assert_eq!(state.places(), twin.places(), "the result tells {viewer:?} a secret");
    }
}

fn refuse_alike(state: &State, twin: &State, seat: Seat, checks: &dyn Checks, chance: &Chance) {
    for candidate in checks.candidates(state, seat) {
        let step = Step::Move(seat, candidate);
        let refusal = |state: &State| step.tried_on(state, &mut chance.clone()).err();
        assert_eq!(refusal(state), refusal(twin), "a refusal tells a secret, for {step:?}");
    }
}

fn bots_choose_alike(state: &State, twin: &State, seat: Seat, levels: &[Level], chance: &Chance) {
    for &level in levels {
        let choice = |state: &State| state.suggest_for(seat, level, &mut chance.clone());
        assert_eq!(choice(state), choice(twin), "a bot uses a secret, at level {level:?} for {seat:?}");
    }
}

/// Takes a step in each state, such that the viewer cannot tell one step from the other.
fn step_alike(state: &State, twin: &Twin, viewer: Option<Seat>, chance: &mut Chance) {
    let step = Step::random(state, chance);
    let twin_step = match &step {
        // A secret move is sometimes kept, since what follows its disclosure can be compared only if it is the same.
        Step::Move(seat, chosen) if viewer != Some(*seat) && !state.is_public(chosen) && chance.random() => {
            let mut secret_moves = twin.state.moves_of(*seat);
            secret_moves.retain(|other| !state.is_public(other));
            Step::Move(*seat, secret_moves.choose(chance).unwrap_or(chosen).clone())
        }
        _ => step.clone(),
    };
    let (next, events) = step.taken_on(state, &mut chance.clone());
    // Another seat's move may need a card that it does not hold in the twin.
    let Ok((twin_next, twin_events)) = twin_step.tried_on(&twin.state, &mut chance.clone()) else { return };

    let (told, twin_told) = (told_to(viewer, &events, &next), told_to(viewer, &twin_events, &twin_next));
    let revealed = |told: &[Value]| -> Vec<Value> {
        told.iter().filter(|event| (twin.reveals)(event, viewer)).cloned().collect()
    };
    if revealed(&told) == revealed(&twin_told) {
        assert_eq!(told, twin_told, "an event tells {viewer:?} a secret");
        look_alike(&next, &twin_next, viewer);
    }
}

fn told_to(viewer: Option<Seat>, events: &[Event], later: &State) -> Vec<Value> {
    on_the_wire(&later.events_for(events, viewer), later)
}
