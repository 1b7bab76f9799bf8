//! Release 4: going to jail, and leaving it by doubles or by the fine.

use super::*;

#[track_caller]
fn assert_just_jailed(table: &Table, reason: &str, cash: i64) {
    table.event("jailed").has(json!({"seat": 0, "reason": reason}));
    table.player(0).has(json!({"square": JAIL, "jailTurns": 0, "cash": cash}));
    table.assert_to_roll(1);
}

#[track_caller]
fn assert_free_on_free_parking(table: &Table, cash: i64) {
    table.player(0).has(json!({"square": 20, "jailTurns": null, "cash": cash}));
}

#[test]
fn r4_landing_on_go_to_jail_without_doubles_jails_and_ends_the_turn() {
    assert_just_jailed(monopoly(on(25)).roll([2, 3]), "square", 1500);
}

#[test]
fn r4_landing_on_go_to_jail_with_doubles_jails_and_ends_the_turn() {
    assert_just_jailed(monopoly(on(26)).roll([2, 2]), "square", 1500);
}

#[test]
fn r4_passing_go_to_jail_does_nothing() {
    let mut table = monopoly(on(29).owning(0, &[32]));

    assert_eq!(table.roll([1, 2]).story(), ["moved"]);
    assert!(!table.is_jailed());
}

#[test]
fn r4_three_doubles_without_passing_go_jail_with_the_balance_unchanged() {
    let mut table = monopoly(on(0));

    table.roll([5, 5]).roll([5, 5]).roll([2, 2]);

    assert_just_jailed(&table, "doubles", 1500);
    table["board"].has(json!({"properties": [], "doubles": 0}));
}

#[test]
fn r4_three_doubles_passing_go_in_the_first_two_jail_with_200_more() {
    assert_just_jailed(monopoly(on(34)).roll([3, 3]).roll([5, 5]).roll([2, 2]), "doubles", 1700);
}

#[test]
fn r4_two_doubles_do_not_jail() {
    let mut table = monopoly(on(0));

    table.roll([5, 5]).roll([5, 5]).assert_to_roll(0);
    table.roll([1, 2]);

    table.player(0).has(json!({"square": 23, "jailTurns": null}));
}

#[test]
fn r4_paying_50_and_rolling_doubles_moves_and_rolls_again() {
    let mut table = monopoly(in_jail(0));

    table.play(act("payFine")).event("released").has(json!({"by": "fine"}));
    table.event("paid").has(json!({"payer": 0, "payee": null, "amount": 50, "reason": "fine"}));
    table.roll([5, 5]).assert_to_roll(0);

    assert_free_on_free_parking(&table, 1450);
}

#[test]
fn r4_paying_50_and_not_rolling_doubles_moves_and_does_not_roll_again() {
    let mut table = monopoly(in_jail(0));

    table.play(act("payFine")).roll(QUIET_TEN).assert_to_roll(1);

    assert_free_on_free_parking(&table, 1450);
}

#[test]
fn r4_doubles_on_turn_1_or_2_move_once_with_no_more_rolling() {
    for failed_tries in [0, 1] {
        let mut table = monopoly(in_jail(failed_tries));

        table.roll([5, 5]).event("released").has(json!({"by": "doubles"}));

        assert_free_on_free_parking(&table, 1500);
        table.assert_to_roll(1);
    }
}

#[test]
fn r4_no_doubles_on_turn_1_or_2_stays_in_jail() {
    for failed_tries in [0, 1] {
        let mut table = monopoly(in_jail(failed_tries));

        table.roll(QUIET_TEN).event("stayedInJail").has(json!({"tries": failed_tries + 1}));

        table.player(0).has(json!({"square": JAIL, "jailTurns": failed_tries + 1, "cash": 1500}));
        table.assert_to_roll(1);
    }
}

#[test]
fn r4_doubles_on_turn_3_move_and_do_not_roll_again() {
    let mut table = monopoly(in_jail(2));

    table.roll([5, 5]).assert_to_roll(1);

    assert_free_on_free_parking(&table, 1500);
}

#[test]
fn r4_no_doubles_on_turn_3_moves_and_costs_50() {
    let mut table = monopoly(in_jail(2));

    table.roll(QUIET_TEN).event("released").has(json!({"by": "fine"}));

    assert_free_on_free_parking(&table, 1450);
}

#[test]
fn r4_drawing_go_to_jail_jails_without_a_salary() {
    assert_just_jailed(monopoly(on(33).on_top("chance", &[8])).roll([1, 2]), "card", 1500);
}

#[test]
fn the_fine_by_choice_needs_the_cash_but_the_forced_fine_does_not() {
    let mut table = monopoly(mover(json!({"square": JAIL, "jailTurns": 2, "cash": 49})));

    table.refuses(act("payFine")).mentions_one_of(&["cash", "afford", "50"]);

    assert_free_on_free_parking(table.roll(QUIET_TEN), -1);
}

#[test]
fn a_visitor_has_no_fine_to_pay() {
    monopoly(on(10)).refuses(act("payFine")).mentions("jail");
}
