//! Magpie on the harness, and its rules case by case.

#![allow(clippy::unwrap_used)]

use parlour_domain::{Chance, Kind, Options, Places, Seat, State};
use my_games::magpie::Magpie;
use parlour_harness::{Checks, Twin, chance, edited, int, ints, list, names, random_step, stored};
use rand::seq::IndexedRandom;
use serde_json::{Value, json};

fn kind() -> Kind {
    Kind::register::<Magpie>("magpie").unwrap()
}

struct MagpieChecks;

impl Checks for MagpieChecks {
    /// Every card that is shown goes into the pot, and the pot goes whole to whoever takes it.
    fn check_step(&self, before: &State, events: &[Value], after: &State) {
        let (before, after) = (before.board().0, after.board().0);
        let (mut scores, mut pot) = (ints(&before["scores"]), int(&before["pot"]));
        for event in events {
            if event["type"] == "showed" {
                pot += int(&event["card"]);
            } else if event["type"] == "took" {
                assert_eq!(event["points"], pot);
                scores[int(&event["seat"]) as usize] += std::mem::take(&mut pot);
            }
        }
        assert_eq!((ints(&after["scores"]), int(&after["pot"])), (scores, pot));
    }

    /// No card appears or vanishes.
    fn check_state(&self, state: &State, _: &Options) {
        let stored = stored(state);
        let hands = list(&stored["hands"]);
        let heaps = hands.iter().chain([&stored["chosen"], &stored["pile"], &stored["discards"]]);
        let mut cards: Vec<i64> = heaps.flat_map(list).filter_map(Value::as_i64).collect();
        cards.sort_unstable();
        assert_eq!(cards, (1..=8).flat_map(|card| vec![card; hands.len()]).collect::<Vec<i64>>());
    }

    fn places(&self, state: &State) -> Places {
        Places::by(ints(&state.board().0["scores"]))
    }

    fn candidates(&self, _: &State, _: Seat) -> Vec<Value> {
        (0..=9).map(play).collect()
    }

    /// Swaps two cards that the viewer cannot see.
    fn twin(&self, state: &State, viewer: Option<Seat>, chance: &mut Chance) -> Option<Twin> {
        let hidden = hidden_cards(&stored(state), viewer);
        let (one, other) = (hidden.choose(chance)?, hidden.choose(chance)?);
        let state = edited(state, |stored| swap(stored, one, other));
        let reveals = |event: &Value, viewer: Option<Seat>| {
            event["type"] == "showed" || (event["type"] == "drew" && event["seat"] == json!(viewer))
        };
        Some(Twin { state, reveals })
    }
}

/// A JSON pointer to each card that the viewer cannot see.
fn hidden_cards(stored: &Value, viewer: Option<Seat>) -> Vec<String> {
    let mut hidden: Vec<_> = (0..list(&stored["pile"]).len()).map(|index| format!("/pile/{index}")).collect();
    for (seat, hand) in Seat::zip(list(&stored["hands"])).filter(|(seat, _)| Some(*seat) != viewer) {
        let seat = seat.index();
        hidden.extend((0..list(hand).len()).map(|index| format!("/hands/{seat}/{index}")));
        if !stored["chosen"][seat].is_null() {
            hidden.push(format!("/chosen/{seat}"));
        }
    }
    hidden
}

fn swap(stored: &mut Value, one: &str, other: &str) {
    let cards = [other, one].map(|place| stored.pointer(place).unwrap().clone());
    for (place, card) in [one, other].into_iter().zip(cards) {
        *stored.pointer_mut(place).unwrap() = card;
    }
    for hand in stored["hands"].as_array_mut().unwrap() {
        hand.as_array_mut().unwrap().sort_by_key(int);
    }
}

fn play(card: u32) -> Value {
    json!({ "type": "play", "card": card })
}

#[test]
fn random_games_keep_the_rules_and_the_secrets() {
    parlour_harness::check(kind(), &MagpieChecks, 30);
}

#[test]
fn the_highest_card_that_nobody_matched_takes_the_pot_but_a_1_steals_from_an_8() {
    let rounds = [
        ([3, 7, 5], [0, 15, 0], 0),
        ([7, 7, 2], [0, 0, 16], 0),
        ([8, 1, 5], [0, 14, 0], 0),
        ([8, 1, 1], [10, 0, 0], 0),
        ([7, 1, 5], [13, 0, 0], 0),
        ([4, 4, 4], [0, 0, 0], 12),
    ];
    for (cards, scores, pot) in rounds {
        // Three seats have only three of each card, so the rest of each hand is made of cards that are spare.
        let mut spare = (1..=8_u32).filter(|card| !cards.contains(card)).flat_map(|card| [card; 3]);
        let hands = cards.map(|card| [card].into_iter().chain(spare.by_ref().take(3)).collect::<Vec<_>>());
        let position = json!({ "hands": hands });
        let mut state = kind().default_options().start(3, Some(&position), &mut chance(0)).unwrap();

        for (seat, &card) in Seat::zip(&cards) {
            state.play_as(seat, &play(card), &mut chance(0), &mut Vec::new()).unwrap();
        }

        let board = state.board().0;
        assert_eq!((&board["scores"], &board["pot"]), (&json!(scores), &json!(pot)), "{cards:?}");
    }
}

#[test]
fn a_game_has_seven_rounds_and_one_reshuffle() {
    for seats in 2..=8 {
        let chance = &mut chance(1);
        let mut state = kind().default_options().start(seats, None, chance).unwrap();
        let mut events = Vec::new();
        while state.turn().is_some() {
            events.extend(random_step(&mut state, chance));
        }

        let events: Vec<_> = events.iter().map(|event| event.to_json(Some(&state), &names(seats))).collect();
        let count = |wanted: &str| events.iter().filter(|event| event["type"] == wanted).count();
        assert_eq!(["chose", "drew", "reshuffled"].map(count), [7 * seats, 6 * seats, 1]);
    }
}

#[test]
fn hands_that_the_deck_cannot_give_are_refused() {
    let (short, unknown, too_many) = (json!([1, 2, 3]), json!([1, 2, 3, 9]), json!([5, 5, 3, 4]));
    for hand in [short, unknown, too_many] {
        let position = json!({ "hands": [hand, [5, 6, 7, 8]] });
        let refusal = kind().default_options().start(2, Some(&position), &mut chance(0)).unwrap_err();
        assert!(refusal.to_string().starts_with("position.hands:"), "{refusal}");
    }
}
