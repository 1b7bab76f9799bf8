use super::positions::assert_refused;
use crate::support::*;

const KIND: &str = "chowka_bhara";

const ONE: [u8; 4] = [0, 1, 0, 0];
const TWO: [u8; 4] = [1, 0, 0, 1];
const THREE: [u8; 4] = [1, 1, 0, 1];
const FOUR: [u8; 4] = [1; 4];
const EIGHT: [u8; 4] = [0; 4];

const AT_HOME: [u8; 4] = [0; 4];

/// The seats face each other, so on the outer loop one's step is the other's plus or minus 8.
fn chowka(coins: [[u8; 4]; 2]) -> Table {
    Table::at(KIND, json!({"coins": coins}))
}

fn after_capturing(coins: &[[u8; 4]]) -> Table {
    Table::new(KIND, coins.len(), json!({"position": {"coins": coins, "captured": vec![true; coins.len()]}}))
}

fn spend(steps: u8, coin: usize) -> Value {
    json!({"type": "move", "coin": coin, "steps": steps})
}

#[test]
fn the_coins_start_at_home_on_the_board_of_ashta_chamma() {
    facts_of(KIND).has(json!({"family": "ashta", "diceCount": 4, "layout": facts_of("ashta")["layout"]}));

    assert_eq!(
        Table::new(KIND, 2, json!({}))["board"],
        json!({
            "coins": [AT_HOME, AT_HOME], "captured": [false, false], "throws": [], "owed": 1,
            "cells": [vec![[4, 2]; 4], vec![[0, 2]; 4]],
        })
    );
}

#[test]
fn a_throw_counts_the_mouths_up_or_eight_for_none_and_a_four_or_eight_earns_another() {
    for (shells, steps, owed) in [(ONE, 1, 0), (TWO, 2, 0), (THREE, 3, 0), (FOUR, 4, 1), (EIGHT, 8, 1)] {
        let mut table = chowka([AT_HOME; 2]);

        table.roll(shells).event("thrown").has(json!({"seat": 0, "steps": steps}));

        table.has(json!({"lastRoll": {"dice": shells}, "board": {"throws": [steps], "owed": owed}}));
        assert_eq!(table.events_of("extraThrow").list().len(), owed);
    }
}

#[test]
fn a_throw_is_four_shells_that_show_zero_or_one() {
    let table = chowka([AT_HOME; 2]);

    table.try_roll(&[0, 1, 2, 1]).invalid().mentions("dice");
    table.try_roll(&[0, 1]).invalid().mentions("dice");
}

#[test]
fn throws_that_are_owed_are_made_before_any_is_spent() {
    let mut table = chowka([AT_HOME; 2]);

    table.roll(FOUR).refuses(spend(4, 0)).mentions("throw");
    table.roll(EIGHT).roll(TWO).refuses_roll(ONE);

    table["board"].has(json!({"throws": [4, 8, 2], "owed": 0}));
}

#[test]
fn throws_are_spent_whole_in_any_order_on_any_coins() {
    let mut table = chowka([AT_HOME; 2]);
    table.roll(FOUR).roll(EIGHT).roll(TWO);

    for wrong in [spend(6, 0), spend(1, 0), spend(0, 0), spend(2, 4)] {
        table.refuses(wrong);
    }
    table.play(spend(2, 1)).play(spend(4, 3)).play(spend(8, 1));

    table.event("moved").has(json!({"coin": 1, "from": 2, "to": 10, "steps": 8}));
    table["board"].has(json!({"coins": [[0, 10, 0, 4], AT_HOME], "throws": [], "owed": 1}));
    table.assert_to_roll(1);
}

#[test]
fn equal_throws_are_listed_once_and_the_oldest_is_spent() {
    let mut table = after_capturing(&[[0, 22, 24, 24], AT_HOME]);

    table.roll(FOUR).roll(EIGHT).roll(FOUR).roll(ONE);

    assert_eq!(*table.moves(), json!([spend(4, 0), spend(8, 0), spend(1, 0), spend(1, 1)]));
    assert_eq!(table.play(spend(4, 0))["board"]["throws"], json!([8, 4, 1]));
}

#[test]
fn a_capture_sends_the_coin_home_and_earns_a_throw_that_comes_first() {
    let mut table = chowka([[1, 0, 0, 0], [0, 11, 0, 0]]);

    assert_eq!(table.roll(FOUR).roll(TWO).play(spend(2, 0)).story(), ["moved", "captured", "extraThrow"]);

    table.event("captured").has(json!({"victim": 1, "coin": 1, "cell": [3, 4]}));
    table["board"].has(json!({"coins": [[3, 0, 0, 0], AT_HOME], "captured": [true, false], "owed": 1}));
    table.refuses(spend(4, 0));
    assert_eq!(table.roll(ONE)["board"]["throws"], json!([4, 1]));
}

#[test]
fn a_safe_cell_holds_any_coins() {
    let mut table = chowka([[2, 4, 0, 0], [12, 0, 0, 0]]);

    table.roll(TWO).play(spend(2, 0));

    assert_eq!(table["board"]["coins"], json!([[4, 4, 0, 0], [12, 0, 0, 0]]));
}

#[test]
fn elsewhere_a_coin_may_pass_its_own_but_not_land_on_it() {
    let mut table = chowka([[1, 3, 0, 0], AT_HOME]);

    table.roll(TWO).refuses(spend(2, 0)).mentions("own");

    assert_eq!(table.play(spend(2, 2))["board"]["coins"][0], json!([1, 3, 2, 0]));
}

#[test]
fn a_coin_goes_inside_only_once_its_player_has_captured() {
    let coins = [[15, 0, 0, 0], AT_HOME];

    assert_eq!(chowka(coins).roll(TWO).play(spend(2, 0))["board"]["coins"][0][0], 1);
    assert_eq!(after_capturing(&coins).roll(TWO).play(spend(2, 0))["board"]["coins"][0][0], 17);
}

#[test]
fn the_centre_needs_the_exact_throw_and_throws_that_no_coin_can_use_are_lost() {
    let mut table = after_capturing(&[[24, 24, 24, 22], AT_HOME]);

    table.roll(EIGHT).assert_to_roll(0);
    table.roll(THREE).event("throwsLost").has(json!({"seat": 0, "throws": [8, 3]}));

    table["board"].has(json!({"throws": [], "owed": 1}));
    table.assert_to_roll(1);
}

#[test]
fn a_move_can_leave_the_other_throws_with_no_use() {
    let mut table = after_capturing(&[[24, 24, 24, 19], AT_HOME]);

    table.roll(FOUR).roll(TWO).play(spend(2, 3)).event("throwsLost").has(json!({"throws": [4]}));

    table.assert_to_roll(1);
}

#[test]
fn a_throw_with_no_use_yet_is_kept_while_another_can_be_spent() {
    let mut table = after_capturing(&[[24, 24, 17, 21], AT_HOME]);

    table.roll(FOUR).roll(THREE).refuses(spend(4, 2));

    assert_eq!(table.play(spend(3, 3)).play(spend(4, 2))["board"]["coins"][0], json!([24, 24, 21, 24]));
}

#[test]
fn four_coins_at_the_centre_win_and_the_others_are_placed_by_those_there_and_then_by_steps() {
    let mut table = after_capturing(&[[24, 24, 24, 22], [12, 12, 12, 12], [24, 0, 0, 0], [4, 0, 0, 0]]);

    assert_eq!(table.roll(FOUR).roll(TWO).play(spend(2, 3)).story(), ["moved", "finished"]);

    table.has(json!({"result": {"places": [1, 3, 2, 4]}, "board": {"throws": [], "owed": 0}}));
}

#[test]
fn a_position_starts_a_turn() {
    let table = Table::at(KIND, json!({"throws": [4, 2], "owed": 0, "seat": 1}));

    table["board"].has(json!({"throws": [], "owed": 1}));
    table.assert_to_roll(1);
}

#[test]
fn impossible_positions_are_refused() {
    assert_refused(
        KIND,
        json!([
            {"coins": [AT_HOME]}, {"captured": [true]}, {"coins": [[null, 0, 0, 0], AT_HOME]},
            {"coins": [[25, 0, 0, 0], AT_HOME]}, {"coins": [[1, 1, 0, 0], AT_HOME]},
            {"coins": [[1, 0, 0, 0], [9, 0, 0, 0]]}, {"coins": [[24, 24, 24, 24], AT_HOME]},
        ]),
    );
}
