//! What the Ashta Chamma brief leaves open.

use crate::support::*;

/// A seat with no coin on the board.
pub const OFF: [Option<u8>; 4] = [None; 4];

pub fn ashta(coins: Value) -> Table {
    Table::new("ashta", coins.list().len(), json!({"position": {"coins": coins}}))
}

/// Every seat has captured before.
pub fn ashta_after_capturing(coins: Value) -> Table {
    let seats = coins.list().len();
    Table::new("ashta", seats, json!({"position": {"coins": coins, "captured": vec![true; seats]}}))
}

pub fn advance(coin: usize) -> Value {
    json!({"type": "move", "coin": coin})
}

#[test]
fn every_coin_starts_off_the_board() {
    assert_eq!(
        Table::new("ashta", 2, json!({}))["board"],
        json!({
            "coins": [OFF, OFF], "captured": [false, false], "die": null, "extraRolls": 0,
            "cells": [OFF, OFF],
        })
    );
}

#[test]
fn seats_take_the_bottom_right_top_and_left_sides() {
    let homes = |seats| {
        let table = ashta(json!(vec![json!([0, null, null, null]); seats]));
        table["board"]["cells"].list().iter().map(|cells| cells[0].clone()).collect::<Value>()
    };

    assert_eq!(homes(2), json!([[4, 2], [0, 2]]));
    assert_eq!(homes(3), json!([[4, 2], [2, 4], [0, 2]]));
    assert_eq!(homes(4), json!([[4, 2], [2, 4], [0, 2], [2, 0]]));
}

#[test]
fn a_roll_that_no_coin_can_use_is_lost_at_once() {
    let mut table = ashta(json!([OFF, OFF]));

    assert_eq!(table.roll([5]).story(), ["noMove"]);

    assert_eq!(table["board"]["die"], Value::Null);
    table.assert_to_roll(1);
}

#[test]
fn a_roll_comes_first_and_must_be_spent_before_the_next() {
    let mut table = ashta(json!([[0, null, null, null], OFF]));

    table.refuses(advance(0)).mentions("roll");
    table.roll([6]).refuses_roll([6]);
    table.refuses(advance(4));
}

#[test]
fn every_coin_that_can_move_is_listed_with_its_cell() {
    let mut table = ashta(json!([[null, 1, 7, null], OFF]));

    table.roll([6]).moves().has(json!([
        {"coin": 0, "to": [4, 2]},
        {"coin": 2, "to": [3, 0]},
        {"coin": 3, "to": [4, 2]},
    ]));
}

#[test]
fn even_a_lost_six_earns_a_roll_without_limit() {
    let mut table = ashta_after_capturing(json!([[24, 24, 24, 23], OFF]));

    for _ in 0..4 {
        assert_eq!(sorted(table.roll([6]).story()), ["extraRoll", "noMove"]);
        table.event("extraRoll").has(json!({"reason": "six"}));
        table.assert_to_roll(0);
    }
}

#[test]
fn a_capture_with_a_six_earns_two_rolls() {
    let mut table = ashta(json!([[1, null, null, null], [15, null, null, null]]));

    table.roll([6]).play(advance(0)).event("captured");

    table.roll([1]).play(advance(0)).assert_to_roll(0);
    table.roll([1]).play(advance(0)).assert_to_roll(1);
}

#[test]
fn passing_is_always_free() {
    let mut table = ashta(json!([[1, 2, null, null], [11, null, null, null]]));

    table.roll([4]).play(advance(0));

    assert_eq!(table["board"]["coins"], json!([[5, 2, null, null], [11, null, null, null]]));
}

#[test]
fn coins_are_captured_in_the_inner_loop_but_not_at_the_centre() {
    let mut table = ashta_after_capturing(json!([[18, 23, null, null], [16, 24, null, null]]));

    table.roll([2]).play(advance(0)).event("captured").has(json!({"coin": 0, "cell": [1, 3]}));
    table.roll([1]).play(advance(1));

    assert_eq!(table["board"]["coins"], json!([[20, 24, null, null], [null, 24, null, null]]));
}

#[test]
fn one_coins_capture_opens_the_inner_loop_to_all() {
    let mut table = ashta(json!([[1, 15, null, null], [11, null, null, null]]));

    table.roll([2]).play(advance(0)).roll([1]).play(advance(1));

    assert_eq!(table["board"]["coins"][0], json!([3, 16, null, null]));
}

#[test]
fn the_others_are_placed_by_coins_at_the_centre_and_then_by_steps() {
    let coins = json!([[24, 24, 24, 23], [0, 12, 12, null], [24, null, null, null], [0, 12, 12, 0]]);
    let mut table = ashta_after_capturing(coins);

    table.roll([1]).play(advance(3));

    assert_eq!(table["result"]["places"], json!([1, 4, 2, 3]));
}
