//! What a turn allows, and how the game ends.

use super::*;

#[test]
fn the_opening_board_has_the_whole_stock_and_nothing_pending() {
    let player = json!({"square": 0, "cash": 1500, "jailTurns": null, "jailCards": 0, "netWorth": 1500, "bankrupt": false});
    assert_eq!(
        table(two())["board"],
        json!({"round": 1, "doubles": 0, "pot": 0, "houses": 32, "hotels": 12, "players": [player, player],
               "properties": [], "forSale": null, "auction": null, "trade": null, "debt": null})
    );
}

#[test]
fn a_player_may_deal_before_any_roll_after_doubles_too() {
    let mut table = table(two().owning(0, &PURPLE));
    table.refuses(plain("endTurn")).mentions("roll");

    table.roll([5, 5]).assert_to_roll(0);

    assert_eq!(table.listed_types(), ["build", "mortgage"]);
    assert_eq!(table["turn"]["openMoves"], json!(["trade"]));
    table.play(at("build", BALTIC)).assert_to_roll(0);
}

#[test]
fn a_turn_waits_only_for_a_player_who_could_build_or_redeem() {
    table(two().owning(0, &[BALTIC])).roll(QUIET_TEN).assert_to_roll(1);
    table(players(json!([cash(49), {}])).owning(0, &PURPLE)).roll(QUIET_TEN).assert_to_roll(1);

    assert_eq!(table(two().mortgaged(0, BALTIC)).roll(QUIET_TEN).listed_types(), ["endTurn", "redeem"]);
}

#[test]
fn once_a_turn_waits_only_end_turn_ends_it() {
    let mut table = table(players(json!([cash(50), {}])).owning(0, &PURPLE));

    table.roll(QUIET_TEN).play(at("build", BALTIC)).refuses_roll(THREE);

    assert_eq!(table.listed_types(), ["endTurn", "sell"]);
    table.play(plain("endTurn")).assert_to_roll(1);
}

#[test]
fn a_turn_that_ends_in_jail_passes_at_once() {
    table(players(json!([{"square": 25}, {}])).owning(0, &PURPLE)).roll([2, 3]).assert_to_roll(1);

    let mut table = table(two().owning(0, &[MEDITERRANEAN, BALTIC, 24]));
    table.roll([5, 5]).roll([5, 5]).roll([2, 2]).assert_to_roll(1);
    assert_eq!(table.each("jailTurns"), json!([0, null]));
}

#[test]
fn a_prisoner_pays_or_uses_a_card_and_cannot_offer_for_one() {
    let jailed = || table(players(json!([{"jailTurns": 0, "jailCards": 1}, {"jailCards": 1}])));

    assert_eq!(jailed().play(plain("payFine")).each("cash"), json!([1450, 1500]));
    assert_eq!(jailed().play(plain("useCard")).each("jailCards"), json!([0, 1]));
    jailed().roll([5, 5]).assert_to_roll(1);
    jailed().try_play(json!({"type": "offer", "seat": 1, "price": 5})).invalid();
}

#[test]
fn a_round_ends_when_the_turn_passes_to_a_lower_seat() {
    let mut table = table(players(json!([{"bankrupt": true}, {}, {}])).with(json!({"seat": 1})));

    assert_eq!(table.roll(QUIET_TEN)["board"]["round"], 1);
    assert_eq!(table.roll(QUIET_TEN)["board"]["round"], 2);
    table.assert_to_roll(1);
}

#[test]
fn after_the_last_round_net_worth_with_buildings_at_cost_places_the_players() {
    let position = players(json!([cash(0), cash(619), {"bankrupt": true}, {"bankrupt": true}]));
    let mut table = table_with(json!({"rounds": 1}), position.built(0, &PURPLE, 5));

    table.roll(QUIET_TEN).roll(QUIET_TEN);

    assert_eq!(table.each("netWorth"), json!([620, 619, 0, 0]));
    assert_eq!(table["result"]["places"], json!([1, 2, 3, 3]));
}

#[test]
fn a_square_off_the_board_or_a_negative_amount_is_refused_as_invalid() {
    let table = table(two().owning(0, &PURPLE));
    let send = |chosen: Value| table.try_play(chosen).invalid();

    send(at("build", 40)).mentions("0 to 39");
    send(trade(1, squares(&[200]), json!({}))).mentions("0 to 39");
    send(trade(1, cash(-1), squares(&[BALTIC]))).mentions("0 or more");
    send(bid(-1)).mentions("0 or more");
    send(bid(i64::MAX)).mentions("at most");
}
