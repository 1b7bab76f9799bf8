//! Those who cannot pay.

use super::*;

#[test]
fn a_bankrupts_buildings_are_sold_and_the_creditor_gets_the_rest_as_it_is() {
    let position = players(json!([{"square": 36, "cash": 10, "jailCards": 1}, {}, {}]));
    let mut table = table(position.built(0, &PURPLE, 3).mortgaged(0, READING).built(1, &BLUE, 5));

    table
        .roll(THREE)
        .event("bankrupt")
        .has(json!({"seat": 0, "to": 1, "amount": 2000, "squares": [1, 3, 5]}));

    table["board"]["players"][0].has(json!({"cash": 0, "netWorth": 0, "jailCards": 0, "bankrupt": true}));
    table["board"]["players"][1].has(json!({"cash": 1500 + 10 + 6 * 25, "jailCards": 1}));
    assert_eq!(table.deeds("owner"), json!([1, 1, 1, 1, 1]));
    assert_eq!(table.deeds("buildings"), json!([0, 0, 0, 5, 5]));
    assert_eq!(table.deeds("mortgaged"), json!([false, false, true, false, false]));
    assert_eq!(table.stock(), [32, 10]);
    table.assert_to_roll(1);
}

#[test]
fn the_bank_frees_a_bankrupts_properties_and_the_pot_gets_nothing() {
    let position = players(json!([{"square": 35, "cash": 74, "jailCards": 1}, {}, {}])).mortgaged(0, BALTIC);
    let mut table = table_with(json!({"parkingPot": true}), position);

    table.roll(THREE)["board"].has(json!({"pot": 0, "properties": []}));

    assert_eq!((table.each("cash"), table.each("jailCards")), (json!([0, 1500, 1500]), json!([0, 0, 0])));
    table.roll(THREE).play(plain("buy"));
    table["board"]["properties"].has(json!([{"square": BALTIC, "owner": 1, "mortgaged": false}]));
}

#[test]
fn a_player_bankrupt_on_doubles_never_rolls_again() {
    let mut table = table(players(json!([{"square": 36, "cash": 0}, {}, {}])));

    table.roll([1, 1]).assert_to_roll(1);
    table.roll(QUIET_TEN).roll(QUIET_TEN).assert_to_roll(1);

    table.refuses(trade(0, json!({}), json!({"jailCards": 1}))).mentions("still in the game");
}

#[test]
fn a_player_who_cannot_pay_the_fine_does_not_move() {
    let mut table = table(players(json!([{"jailTurns": 2, "cash": 49}, {}, {}])));

    table.roll(THREE).assert_to_roll(1);

    table["board"]["players"][0].has(json!({"square": 10, "jailTurns": null, "bankrupt": true}));
}

#[test]
fn a_player_who_owes_several_goes_bankrupt_once_and_the_rest_is_dropped() {
    let position = players(json!([{"square": 4, "cash": 70}, {}, {}, {}]));
    let mut table = table(stacked(position, "chance", &[14]));

    table.roll(THREE).event("bankrupt").has(json!({"seat": 0, "to": 2}));

    assert_eq!(table.each("cash"), json!([0, 1550, 1520, 1500]));
}

#[test]
fn a_bankrupt_seat_has_no_part_in_a_card_for_each_player() {
    for (deck, card, from, expected) in
        [("chance", 14, 4, [1450, 0, 1550]), ("chest", 9, 14, [1550, 0, 1450])]
    {
        let mut table =
            table(stacked(players(json!([{"square": from}, {"bankrupt": true}, {}])), deck, &[card]));

        assert_eq!(table.roll(THREE).each("cash"), json!(expected));
        assert_eq!(table.events_of("bankrupt"), json!([]));
    }
}

#[test]
fn a_bankruptcy_out_of_turn_leaves_the_drawers_turn_to_go_on() {
    let mut table = table(stacked(players(json!([{}, cash(20), {}])), "chest", &[9]));

    table.roll([1, 1]).assert_to_roll(0);

    assert_eq!(table.each("cash"), json!([1570, 0, 1450]));
    assert_eq!(table.each("bankrupt"), json!([false, true, false]));
}

#[test]
fn the_last_seat_left_wins_and_the_latest_bankrupt_comes_next() {
    let doomed = json!({"square": 35, "cash": 0});
    let mut table = table(players(json!([doomed, doomed, cash(0), {"bankrupt": true}])));

    table.roll(THREE).roll(THREE);

    table.has(json!({"status": "finished", "result": {"places": [3, 2, 1, 4]}}));
}

#[test]
fn the_game_ends_when_the_last_person_goes_bankrupt_among_bots() {
    let position = players(json!([{"jailTurns": 2, "cash": 0}, cash(1600), {}]));
    let seats =
        vec![SeatRequest::of(&host()), SeatRequest::Bot(Level::Medium), SeatRequest::Bot(Level::Hard)];
    let mut table = Table::try_seating(KIND, seats, json!({"position": position})).unwrap();

    table.roll(THREE);

    table.has(json!({"status": "finished", "turn": null, "result": {"places": [3, 1, 2]}}));
}
