//! Raising cash.

use super::*;

#[test]
fn a_debtor_cannot_spend_and_pays_as_soon_as_the_cash_covers_it() {
    let position =
        players(json!([cash(0), {}])).built(1, &PURPLE, 3).owning(0, &[READING]).built(0, &BLUE, 1);
    let mut table = table(position.mortgaged(0, 12));

    table.roll(THREE).refuses_roll(THREE);

    assert_eq!(table["board"]["debt"], json!({"seat": 0, "to": 1, "amount": 180}));
    assert_eq!(
        (table.listed_types(), &table["turn"]["openMoves"]),
        (vec!["mortgage", "sell"], &json!(["trade"]))
    );
    table.play(at("mortgage", READING)).refuses(at("redeem", 12)).mentions("debt");
    table.play(at("sell", BOARDWALK)).assert_to_roll(1);
    assert_eq!((table.each("cash"), &table["board"]["debt"]), (json!([20, 1680]), &Value::Null));
}

#[test]
fn who_could_just_raise_it_is_in_debt_and_who_is_a_dollar_short_is_bankrupt() {
    let owing_450 = |in_hand: i64| {
        let mut table = table(players(json!([cash(in_hand), {}])).built(1, &PURPLE, 5).owning(0, &BLUE));
        table.roll(THREE).each("bankrupt")[0].clone()
    };

    assert_eq!((owing_450(75), owing_450(74)), (json!(false), json!(true)));
}

#[test]
fn doubles_still_earn_their_roll_after_a_debt() {
    let mut table = table(players(json!([cash(0), {}])).owning(0, &[BOARDWALK]));

    assert_eq!(table.roll([2, 2])["board"]["debt"], json!({"seat": 0, "to": null, "amount": 40}));

    table.play(at("mortgage", BOARDWALK)).assert_to_roll(0);
}

#[test]
fn a_third_failure_in_jail_pays_its_fine_and_then_moves() {
    let mut table = table(players(json!([{"jailTurns": 2, "cash": 0}, {}])).owning(0, &[READING]));

    table.roll(THREE)["board"]
        .has(json!({"debt": {"to": null, "amount": 50}, "players": [{"square": 10}, {}]}));
    table.play(at("mortgage", READING));

    table["board"]
        .has(json!({"forSale": 13, "players": [{"square": 13, "cash": 50, "jailTurns": null}, {}]}));
}

#[test]
fn a_card_collects_from_one_seat_at_a_time_in_playing_order_from_the_drawer() {
    let position = players(json!([cash(0), {"square": 14}, cash(0)])).with(json!({"seat": 1}));
    let mut table = table(stacked(position.owning(0, &[READING]).owning(2, &[15]), "chest", &[9]));

    assert_eq!(table.roll(THREE)["board"]["debt"], json!({"seat": 2, "to": 1, "amount": 50}));
    assert_eq!(table.acting_seat(), 2);
    assert_eq!(table.play(at("mortgage", 15))["board"]["debt"], json!({"seat": 0, "to": 1, "amount": 50}));
    table.play(at("mortgage", READING)).assert_to_roll(2);

    assert_eq!(table.each("cash"), json!([50, 1600, 50]));
}

/// Seat 0 owes seat 1 $50, in seat 1's turn.
fn owing_50() -> Table {
    let position = players(json!([cash(0), {"square": 14}, {}])).with(json!({"seat": 1}));
    let mut table = table(stacked(position.owning(0, &[BOARDWALK]), "chest", &[9]));
    assert_eq!(table.roll(THREE)["board"]["debt"], json!({"seat": 0, "to": 1, "amount": 50}));
    table
}

#[test]
fn a_debtor_may_sell_a_street_to_a_rival_and_then_pays_at_once() {
    let mut table = owing_50();

    table.play(trade(2, squares(&[BOARDWALK]), cash(600)))["board"]
        .has(json!({"debt": {"seat": 0}, "trade": {"from": 0, "to": 2}}));
    table.play(plain("accept")).assert_to_roll(2);

    assert_eq!((table.each("cash"), table.deeds("owner")), (json!([550, 1600, 850]), json!([2])));
}

#[test]
fn a_debtor_has_three_offers_and_none_that_would_leave_the_debt_unpaid() {
    let mut table = owing_50();
    table.refuses(trade(2, squares(&[BOARDWALK]), cash(49))).mentions("still be able to pay");

    for _ in 0..3 {
        table.play(trade(2, squares(&[BOARDWALK]), cash(50))).play(plain("decline"));
    }

    table.refuses(trade(2, squares(&[BOARDWALK]), cash(50))).mentions("three");
    table["turn"].has(json!({"seat": 0, "openMoves": []}));
    table.play(at("mortgage", BOARDWALK)).assert_to_roll(2);
}
