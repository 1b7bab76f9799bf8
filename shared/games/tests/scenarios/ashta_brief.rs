//! One test for each acceptance criterion of the Ashta Chamma brief, numbered by story.
//!
//! Story 1 is about signing in, so its tests are in `tests/api/v1/kinds.rs`.

use super::ashta::{OFF, advance, ashta, ashta_after_capturing};
use crate::support::*;

#[test]
fn story_2_1_safe_places_unsafe_places_and_the_destination_are_distinct() {
    let layout = facts_of("ashta")["layout"].clone();

    layout.has(json!({"size": 5, "centre": [2, 2]}));
    assert_eq!(
        sorted(layout["homes"].list().iter().map(Value::to_string)),
        ["[0,2]", "[2,0]", "[2,4]", "[4,2]"]
    );
}

#[test]
fn story_2_2_every_coin_and_its_position_is_shown_on_entering() {
    let table = ashta(json!([[null, 0, 3, 15], [0, null, null, 1]]));

    assert_eq!(
        table["board"]["cells"],
        json!([[null, [4, 2], [3, 4], [4, 1]], [[0, 2], null, null, [0, 1]]])
    );
}

#[test]
fn story_2_3_every_coin_and_its_position_is_shown_after_a_change() {
    let mut table = ashta(json!([[0, null, null, null], [0, null, null, null]]));

    table.roll([2]).play(advance(0));

    table["board"].has(json!({
        "coins": [[2, null, null, null], [0, null, null, null]],
        "cells": [[[4, 4], null, null, null], [[0, 2], null, null, null]],
    }));
}

#[test]
fn story_3_1_the_dice_come_when_the_neighbour_has_finished() {
    let (first, second) = (host(), name("Guest"));
    let seats = vec![SeatRequest::of(&first), SeatRequest::of(&second)];
    let table =
        Table::try_seating("ashta", seats, json!({})).unwrap().try_as(&second, Command::Join).unwrap();

    table.try_as(&second, rolling(&[3])).not_your_turn();
    let table = table.try_as(&first, rolling(&[3])).unwrap();
    table.assert_to_roll(1);

    table.try_as(&second, rolling(&[3])).unwrap();
}

#[test]
fn story_3_2_a_roll_says_how_many_steps_to_move() {
    let mut table = ashta(json!([[0, null, null, null], OFF]));

    table.roll([3]);

    table.has(json!({"lastRoll": {"seat": 0, "dice": [3]}, "board": {"die": 3}}));
    assert_eq!(*table.moves(), json!([{"type": "move", "coin": 0, "to": [3, 4]}]));
}

#[test]
fn story_3_3_a_value_other_than_six_gives_no_further_roll() {
    ashta(json!([[0, null, null, null], OFF])).roll([5]).play(advance(0)).assert_to_roll(1);
}

#[test]
fn story_3_4_a_six_gives_one_more_roll() {
    let mut table = ashta(json!([[0, null, null, null], OFF]));

    table.roll([6]).play(advance(0)).assert_to_roll(0);

    table.roll([1]).play(advance(0)).assert_to_roll(1);
}

#[test]
fn story_4_1_a_six_brings_a_coin_to_the_home_position() {
    let mut table = ashta(json!([OFF, OFF]));

    table.roll([6]).play(advance(2));

    table.event("moved").has(json!({"coin": 2, "from": null, "to": 0}));
    assert_eq!(table["board"]["cells"][0], json!([null, null, [4, 2], null]));
}

#[test]
fn story_4_2_another_value_cannot_bring_a_coin_in() {
    let mut table = ashta(json!([[0, null, null, null], OFF]));

    table.roll([5]).refuses(advance(1)).mentions_one_of(&["6", "six"]);

    assert_eq!(table.moves().pluck("coin"), json!([0]));
}

#[test]
fn story_5_1_a_coin_moves_to_a_valid_position() {
    let mut table = ashta(json!([[1, null, null, null], OFF]));

    table.roll([4]).play(json!({"type": "move", "coin": 0, "to": [1, 4]}));

    table.event("moved").has(json!({"seat": 0, "coin": 0, "from": 1, "to": 5}));
    assert_eq!(table["board"]["coins"][0][0], 5);
}

#[test]
fn story_5_2_a_coin_does_not_move_to_an_invalid_position() {
    ashta(json!([[1, null, null, null], OFF]))
        .roll([4])
        .refuses(json!({"type": "move", "coin": 0, "to": [2, 4]}));
}

#[test]
fn story_5_3_a_coin_stays_when_the_destination_is_nearer_than_the_dice_value() {
    let mut table = ashta_after_capturing(json!([[22, 1, null, null], OFF]));

    table.roll([3]).refuses(advance(0)).mentions_one_of(&["exact", "centre"]);
}

#[test]
fn story_5_4_a_coin_cannot_join_its_own_outside_a_home() {
    ashta(json!([[1, 3, null, null], OFF])).roll([2]).refuses(advance(0)).mentions("own");
}

#[test]
fn story_5_5_a_coin_can_join_its_own_on_a_home() {
    let mut table = ashta(json!([[1, 4, null, null], OFF]));

    assert_eq!(table.roll([3]).play(advance(0))["board"]["coins"][0], json!([4, 4, null, null]));
}

/// The opponent's step 11 is the mover's step 3.
fn after_a_capture() -> Table {
    let mut table = ashta(json!([[1, null, null, null], [null, 11, 0, null]]));
    table.roll([2]).play(advance(0));
    table
}

#[test]
fn story_6_1_a_coin_replaces_an_opponents_outside_a_home() {
    let table = after_a_capture();

    table.event("captured").has(json!({"seat": 0, "victim": 1, "coin": 1, "cell": [3, 4]}));
    assert_eq!(table["board"]["cells"][0][0], json!([3, 4]));
}

#[test]
fn story_6_2_a_coin_shares_a_home_with_an_opponents() {
    let mut table = ashta(json!([[1, null, null, null], [12, null, null, null]]));

    table.roll([3]).play(advance(0));

    table["board"].has(json!({
        "cells": [[[2, 4], null, null, null], [[2, 4], null, null, null]],
        "captured": [false, false],
    }));
    table.assert_to_roll(1);
}

#[test]
fn story_6_3_a_captured_coin_goes_off_the_board() {
    after_a_capture()["board"].has(json!({
        "coins": [[3, null, null, null], [null, null, 0, null]],
        "captured": [true, false],
    }));
}

#[test]
fn story_6_4_a_capture_gives_an_extra_roll() {
    let mut table = after_a_capture();

    table.event("extraRoll").has(json!({"reason": "capture"}));
    table.assert_to_roll(0);
    table.roll([1]).play(advance(0)).assert_to_roll(1);
}

#[test]
fn story_7_1_after_a_capture_a_coin_enters_the_inner_loop() {
    let mut table = ashta_after_capturing(json!([[14, null, null, null], OFF]));

    table.roll([3]).play(advance(0));

    assert_eq!(
        (&table["board"]["coins"][0][0], &table["board"]["cells"][0][0]),
        (&json!(17), &json!([2, 1]))
    );
}

#[test]
fn story_7_2_without_a_capture_a_coin_stays_in_the_outer_loop() {
    let mut table = ashta(json!([[14, null, null, null], OFF]));

    table.roll([3]).play(advance(0));

    assert_eq!((&table["board"]["coins"][0][0], &table["board"]["cells"][0][0]), (&json!(1), &json!([4, 3])));
}

#[test]
fn story_8_1_the_fourth_coin_at_the_destination_wins_and_finishes_the_game() {
    let mut table = ashta_after_capturing(json!([[24, 24, 24, 22], OFF]));

    table.roll([2]).play(advance(3));

    table.has(
        json!({"status": "finished", "turn": null, "result": {"places": [1, 2], "reason": "completed"}}),
    );
}
