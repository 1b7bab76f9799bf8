//! The Free Parking pot, and the double salary.

use super::*;

fn with_pot(position: Value) -> Table {
    table_with(json!({"parkingPot": true}), position)
}

#[test]
fn taxes_fines_and_cards_feed_the_pot_and_free_parking_pays_it_out() {
    let position = players(json!([{}, {"square": 4}, {"jailTurns": 0}]));
    let mut table = with_pot(stacked(position, "chance", &[13]));

    table.roll([1, 3]).event("paid").has(json!({"amount": 150, "pot": true}));
    assert_eq!(table.roll(THREE).play(plain("payFine"))["board"]["pot"], 150 + 15 + 50);
    table.roll(QUIET_TEN).event("paid").has(json!({"payee": 2, "amount": 215, "reason": "parking"}));

    assert_eq!((table.each("cash"), table["board"]["pot"].int()), (json!([1350, 1485, 1665]), 0));
}

#[test]
fn what_a_player_buys_never_feeds_the_pot() {
    let mut table = with_pot(two().owning(0, &BLUE).mortgaged(0, READING));

    table.play(at("build", BOARDWALK)).play(at("redeem", READING)).roll(THREE).play(plain("buy"));

    assert_eq!(table["board"]["pot"], 0);
}

#[test]
fn there_is_no_pot_by_default() {
    assert_eq!(table(two()).roll([1, 3])["board"]["pot"], 0);
}

#[test]
fn a_move_that_ends_on_go_pays_double_only_with_the_option() {
    let cash_from = |square: u8, double_go: bool| {
        let position = stacked(players(json!([{"square": square}, {}])), "chance", &[0]);
        table_with(json!({"doubleGo": double_go}), position).roll(THREE).each("cash")[0].int()
    };

    assert_eq!([cash_from(37, true), cash_from(4, true), cash_from(38, true)], [1900, 1900, 1700]);
    assert_eq!(cash_from(37, false), 1700);
}
