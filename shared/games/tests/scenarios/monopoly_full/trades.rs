//! Offers between players.

use super::*;

fn neighbours() -> Table {
    table(players(json!([{"jailCards": 1}, {}, {}])).owning(0, &[BALTIC]).owning(1, &[BOARDWALK]))
}

fn swap() -> Value {
    trade(1, json!({"cash": 50, "squares": [BALTIC], "jailCards": 1}), squares(&[BOARDWALK]))
}

#[test]
fn an_offer_is_written_in_full_and_waits_for_its_answer() {
    let mut table = neighbours();

    table.play(swap());

    let give = json!({"cash": 50, "squares": [BALTIC], "jailCards": 1});
    let take = json!({"cash": 0, "squares": [BOARDWALK], "jailCards": 0});
    assert_eq!(table["board"]["trade"], json!({"from": 0, "to": 1, "give": give, "take": take}));
    assert_eq!((table.acting_seat(), table.listed_types()), (1, vec!["accept", "decline"]));
    table.refuses(at("mortgage", BOARDWALK));
    table.refuses_roll(THREE);
}

#[test]
fn accepting_exchanges_everything_and_declining_nothing() {
    let mut table = neighbours();
    let before = table["board"].clone();

    assert_eq!(table.play(swap()).play(plain("decline"))["board"], before);
    table.play(swap()).play(plain("accept")).assert_to_roll(0);

    assert_eq!(table.deeds("owner"), json!([1, 0]));
    assert_eq!(table.each("cash"), json!([1450, 1550, 1500]));
    assert_eq!(table.each("jailCards"), json!([0, 1, 0]));
}

#[test]
fn an_offer_must_be_well_formed_and_within_both_sides_means() {
    let table = neighbours();
    let boardwalk = || squares(&[BOARDWALK]);

    table.refuses(trade(1, cash(50), json!({}))).mentions("change hands");
    table.refuses(trade(1, squares(&[BALTIC, BALTIC]), json!({}))).mentions("twice");
    table.refuses(trade(1, cash(5), boardwalk().with(cash(5)))).mentions("one side");
    table.refuses(trade(1, boardwalk(), json!({}))).mentions("owns");
    table.refuses(trade(2, cash(5), boardwalk())).mentions("owns");
    table.refuses(trade(1, cash(5), json!({"jailCards": 1}))).mentions("jail cards");
    table.refuses(trade(1, cash(1501), boardwalk())).mentions("cash");
    table.refuses(trade(1, squares(&[BALTIC]), cash(1501))).mentions("cash");
    for seat in [0, 3, 255] {
        table.refuses(trade(seat, squares(&[BALTIC]), json!({}))).mentions("another player");
    }
}

#[test]
fn no_street_of_a_group_with_buildings_can_go() {
    let table = table(two().owning(0, &[MEDITERRANEAN]).built(0, &[BALTIC], 1));

    table.refuses(trade(1, squares(&[MEDITERRANEAN]), cash(9))).mentions("buildings");
}

#[test]
fn whoever_receives_a_mortgage_pays_the_bank_a_tenth_and_may_use_the_trades_cash() {
    let position = players(json!([{}, cash(0)])).mortgaged(0, 12);
    let mut table = table_with(json!({"parkingPot": true}), position);
    let gift = |amount: i64| trade(1, squares(&[12]).with(cash(amount)), json!({}));

    table.refuses(gift(7)).mentions("fee");
    table.play(gift(8)).play(plain("accept"));

    assert_eq!(table.each("cash"), json!([1492, 0]));
    table["board"].has(json!({"pot": 0, "properties": [{"owner": 1, "mortgaged": true}]}));
}

#[test]
fn jail_cards_come_from_what_each_held_before() {
    let mut table = table(players(json!([{"jailCards": 1}, {"jailCards": 1}])));
    let cards = |count: u8| json!({"jailCards": count});

    table.refuses(trade(1, cards(1), cards(2))).mentions("jail cards");
    table.play(trade(1, cards(1), cards(1))).play(plain("accept"));

    assert_eq!(table.each("jailCards"), json!([1, 1]));
}

#[test]
fn a_player_makes_three_offers_a_turn() {
    let mut table = table(two().owning(0, &[BALTIC]));
    let offer = || trade(1, squares(&[BALTIC]), cash(900));
    for _ in 0..3 {
        table.play(offer()).play(plain("decline"));
    }

    table.roll([5, 5]).refuses(offer()).mentions("three offers");
    assert_eq!(table["turn"]["openMoves"], json!([]));

    table.roll(QUIET_TEN).roll(QUIET_TEN).play(offer());
}

#[test]
fn a_trade_after_the_last_roll_gives_no_new_roll() {
    let mut table = table(two().mortgaged(0, BALTIC));

    table.roll(QUIET_TEN).play(trade(1, squares(&[BALTIC]), json!({}))).play(plain("accept"));

    assert_eq!((table.acting_seat(), table.listed_types()), (0, vec!["endTurn"]));
    table.refuses_roll(THREE);
}
