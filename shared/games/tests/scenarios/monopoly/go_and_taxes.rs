//! Release 2: Go, Go To Jail, Income Tax and Luxury Tax.

use super::*;

fn income_tax(position: Value, options: Value) -> i64 {
    let mut table = Table::new("monopoly", 2, json!({"options": options, "position": position}));
    table.balances()[0] - table.roll([1, 3]).balances()[0]
}

fn income_tax_on(cash: i64) -> i64 {
    income_tax(mover(json!({"cash": cash})), json!({}))
}

#[test]
fn r2_landing_on_go_pays_200() {
    let mut table = monopoly(on(35));

    assert_eq!(table.roll([2, 3]).place_and_cash(), (0, 1700));
    table.event("paid").has(json!({"payer": null, "payee": 0, "amount": 200, "reason": "salary"}));
}

#[test]
fn r2_landing_on_a_normal_location_leaves_the_balance_unchanged() {
    assert_eq!(monopoly(on(10)).roll(QUIET_TEN).place_and_cash(), (20, 1500));
}

#[test]
fn r2_passing_go_pays_200() {
    assert_eq!(monopoly(on(39)).roll([5, 6]).place_and_cash(), (10, 1700));
}

#[test]
fn r2_leaving_go_pays_nothing() {
    assert_eq!(monopoly(on(0)).roll(QUIET_TEN).place_and_cash(), (10, 1500));
}

#[test]
fn r2_passing_go_twice_in_a_turn_pays_400() {
    assert_eq!(monopoly(on(39).on_top("chance", &[0])).roll([3, 5]).place_and_cash(), (0, 1900));
}

#[test]
fn r2_landing_on_go_to_jail_ends_on_the_jail_square_with_the_balance_unchanged() {
    assert_eq!(monopoly(on(25)).roll([2, 3]).place_and_cash(), (JAIL, 1500));
}

#[test]
fn r2_passing_go_to_jail_ends_where_the_dice_say_with_the_balance_unchanged() {
    assert_eq!(monopoly(on(25).owning(0, &[35])).roll([4, 6]).place_and_cash(), (35, 1500));
}

#[test]
fn r2_income_tax_on_1800_is_180() {
    assert_eq!(income_tax_on(1800), 180);
}

#[test]
fn r2_income_tax_on_2200_is_200() {
    assert_eq!(income_tax_on(2200), 200);
}

#[test]
fn r2_income_tax_on_0_is_0() {
    assert_eq!(income_tax_on(0), 0);
}

#[test]
fn r2_income_tax_on_2000_is_200() {
    assert_eq!(income_tax_on(2000), 200);
}

#[test]
fn r2_passing_income_tax_does_nothing() {
    assert_eq!(monopoly(on(1)).roll([4, 5]).place_and_cash(), (10, 1500));
}

#[test]
fn r2_landing_on_luxury_tax_costs_75() {
    let mut table = monopoly(on(35));

    assert_eq!(table.roll([1, 2]).place_and_cash(), (38, 1425));
    table.event("paid").has(json!({"payer": 0, "payee": null, "amount": 75, "reason": "luxuryTax"}));
}

#[test]
fn r2_passing_luxury_tax_leaves_the_balance_unchanged() {
    assert_eq!(monopoly(on(35).owning(0, &[BOARDWALK])).roll([1, 3]).place_and_cash(), (39, 1500));
}

#[test]
fn income_tax_is_on_net_worth_rounded_down_and_never_negative() {
    let position = mover(json!({"cash": 109})).owning(0, &[BOARDWALK]).mortgaged(0, BALTIC);

    assert_eq!(income_tax(position, json!({})), 53);
    assert_eq!(income_tax_on(-500), 0);
}

#[test]
fn the_rate_of_income_tax_is_an_option() {
    assert_eq!(income_tax(mover(json!({"cash": 500})), json!({"incomeTaxPercent": 20})), 100);
}

#[test]
fn a_tax_may_take_cash_below_zero() {
    assert_eq!(monopoly(mover(json!({"square": 35, "cash": 5}))).roll([1, 2]).place_and_cash(), (38, -70));
}
