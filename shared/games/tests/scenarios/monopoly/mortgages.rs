//! Release 3: mortgages, and when a turn waits for them.

use super::*;

fn mortgage(square: u8) -> Value {
    json!({"type": "mortgage", "square": square})
}

fn redeem(square: u8) -> Value {
    json!({"type": "redeem", "square": square})
}

#[test]
fn r3_a_player_may_mortgage_or_redeem_at_the_beginning_of_their_turn() {
    let mut table = monopoly(on(0).owning(0, &[BOARDWALK]));
    assert_eq!(*table.moves(), json!([mortgage(BOARDWALK)]));

    table.play(mortgage(BOARDWALK)).event("mortgaged").has(json!({"square": BOARDWALK}));
    table.event("paid").has(json!({"payer": null, "payee": 0, "amount": 200, "reason": "mortgage"}));
    table.player(0).has(json!({"cash": 1700, "netWorth": 1900}));
    table["board"]["properties"].has(json!([{"mortgaged": true}]));

    table.play(redeem(BOARDWALK)).event("redeemed").has(json!({"square": BOARDWALK}));
    table.event("paid").has(json!({"payer": 0, "payee": null, "amount": 220, "reason": "redeem"}));
    table.player(0).has(json!({"cash": 1480, "netWorth": 1880}));
    table.assert_to_roll(0);
}

#[test]
fn r3_a_player_may_mortgage_or_redeem_at_the_end_of_their_turn() {
    let mut table = monopoly(on(0).mortgaged(0, BOARDWALK));

    table.roll([1, 2]).refuses_roll([1, 2]);
    assert_eq!(table.move_types(), ["endTurn", "mortgage", "redeem"]);
    table.play(mortgage(BALTIC)).play(redeem(BOARDWALK)).play(act("endTurn"));

    assert_eq!(table.balances(), [1500 - 60 + 30 - 220, 1500]);
    table.assert_to_roll(1);
}

#[test]
fn the_interest_on_a_mortgage_is_rounded_up() {
    assert_eq!(monopoly(on(0).mortgaged(0, 12)).play(redeem(12)).balances()[0], 1500 - 83);
}

#[test]
fn redeeming_needs_the_cash_in_hand() {
    let holding = |cash: i64| monopoly(mover(json!({"cash": cash})).mortgaged(0, BOARDWALK));

    holding(219).refuses(redeem(BOARDWALK)).mentions_one_of(&["cash", "afford", "220"]);
    assert_eq!(holding(220).play(redeem(BOARDWALK)).balances()[0], 0);
}

#[test]
fn only_an_own_property_in_the_other_state_can_be_mortgaged_or_redeemed() {
    let table = monopoly(on(0).owning(0, &[1]).mortgaged(0, BALTIC).owning(1, &[5]).mortgaged(1, 6));

    for square in [BALTIC, 5, 8, 0] {
        table.refuses(mortgage(square));
    }
    for square in [1, 6, 8] {
        table.refuses(redeem(square));
    }
}

#[test]
fn after_doubles_a_player_can_only_roll_again() {
    let mut table = monopoly(on(0).owning(0, &[BALTIC]));

    table
        .roll([5, 5])
        .has(json!({"board": {"doubles": 1}, "turn": {"seat": 0, "canRoll": true, "moves": []}}));

    table.refuses(mortgage(BALTIC));
    table.refuses(act("endTurn"));
}

#[test]
fn a_turn_cannot_be_ended_before_rolling() {
    monopoly(on(0).owning(0, &[BALTIC])).refuses(act("endTurn")).mentions("roll");
}

#[test]
fn a_turn_passes_by_itself_when_nothing_could_be_mortgaged_or_redeemed() {
    monopoly(on(0)).roll(QUIET_TEN).assert_to_roll(1);
    monopoly(mover(json!({"cash": 32})).mortgaged(0, BALTIC)).roll(QUIET_TEN).assert_to_roll(1);
}

#[test]
fn once_a_turn_waits_only_end_turn_ends_it() {
    let mut table = monopoly(mover(json!({"cash": 0})).owning(0, &[BALTIC]));

    table.roll(QUIET_TEN).play(mortgage(BALTIC));

    table["turn"].has(json!({"seat": 0, "canRoll": false, "moves": [act("endTurn")]}));
}

#[test]
fn a_turn_that_ends_in_jail_passes_at_once() {
    monopoly(on(25).owning(0, &[BALTIC])).roll([2, 3]).assert_to_roll(1);
    monopoly(in_jail(0).owning(0, &[BALTIC])).roll([2, 3]).assert_to_roll(1);
}
