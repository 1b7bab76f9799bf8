//! Buying from the bank.

use super::*;

#[test]
fn a_player_chooses_whether_to_buy() {
    let mut table = table(two());

    table.roll(THREE).has(json!({"board": {"forSale": BALTIC}, "turn": {"seat": 0, "canRoll": false}}));
    assert_eq!(table.listed_types(), ["buy", "pass"]);
    table.play(plain("buy")).event("bought").has(json!({"square": BALTIC, "price": 60}));

    table["board"].has(json!({"forSale": null, "properties": [{"square": BALTIC, "owner": 0}]}));
    assert_eq!(table.each("cash"), json!([1440, 1500]));
    table.assert_to_roll(1);
}

#[test]
fn one_who_lacks_the_cash_is_still_asked_and_may_raise_it() {
    let mut table = table(players(json!([cash(0), {}])).owning(0, &[READING]).built(0, &BLUE, 1));

    table.roll(THREE).refuses(plain("buy")).mentions("cash");

    assert_eq!(table.listed_types(), ["mortgage", "pass", "sell"]);
    table.play(at("sell", BOARDWALK)).play(at("mortgage", READING));
    table.refuses(at("redeem", READING));
    table.refuses(at("build", BOARDWALK));
    table.refuses(trade(1, squares(&[READING]), json!({})));
    assert_eq!(table.play(plain("buy")).each("cash")[0], 140);
}

#[test]
fn doubles_still_earn_their_roll_after_a_purchase() {
    table(two()).roll([3, 3]).play(plain("buy")).assert_to_roll(0);
}

#[test]
fn without_auctions_a_property_that_is_passed_stays_with_the_bank() {
    let mut table = table_with(json!({"auctions": false}), two());

    table.roll(THREE).play(plain("pass")).assert_to_roll(1);

    table["board"].has(json!({"auction": null, "properties": []}));
}
