//! Release 1: the board, the players and the rounds.

use super::*;

fn horse_and_car(seed: u64) -> Table {
    let seats =
        ["Horse", "Car"].map(|label| SeatRequest::Player { player: host(), label: Some(name(label)) });
    Table::try_seating("monopoly", seats.into(), json!({"order": null, "seed": seed})).unwrap()
}

/// The round and the seat of every turn of a game. Rolls of ten never buy, draw or repeat.
fn turns_of_a_whole_game() -> Vec<(i64, usize)> {
    let mut table = Table::new("monopoly", 2, json!({"order": "random"}));
    let seats = table["seats"].clone();
    let mut turns = Vec::new();
    while table["status"] == "playing" && turns.len() < 100 {
        turns.push((table["board"]["round"].int(), table.acting_seat()));
        assert_eq!(table.roll(QUIET_TEN)["seats"], seats);
    }
    table.has(json!({"status": "finished", "board": {"round": 20}}));
    turns
}

#[test]
fn r1_a_player_on_location_0_rolls_7_and_ends_up_on_7() {
    let mut table = monopoly(on(0).on_top("chance", &[15]));

    table.roll([3, 4]).event("moved").has(json!({"from": 0, "to": 7, "by": "dice", "backwards": false}));

    assert_eq!(table.player(0)["square"], 7);
}

#[test]
fn r1_a_player_on_location_39_rolls_6_and_ends_up_on_5() {
    assert_eq!(monopoly(on(39)).roll([2, 4]).player(0)["square"], 5);
}

#[test]
fn r1_a_game_has_two_players_named_horse_and_car() {
    let game = horse_and_car(0);

    let player = json!({"square": 0, "cash": 1500, "jailTurns": null, "jailCards": 0, "netWorth": 1500});
    assert_eq!(sorted(game["seats"].list().iter().map(|seat| seat["name"].text())), ["Car", "Horse"]);
    assert_eq!(
        game["board"],
        json!({"round": 1, "doubles": 0, "players": [player, player], "properties": [], "offer": null})
    );
    assert_eq!(
        game["options"],
        json!({"rounds": 20, "startingCash": 1500, "incomeTaxPercent": 10, "jailCards": true})
    );
}

#[test]
fn r1_a_game_with_fewer_than_2_or_more_than_8_players_fails() {
    Table::try_new("monopoly", 1, json!({})).invalid().mentions("seats").mentions("2");
    Table::try_new("monopoly", 9, json!({})).invalid().mentions("seats").mentions("8");
    Table::try_new("monopoly", 8, json!({})).unwrap();
}

#[test]
fn r1_both_orders_occur_within_100_games() {
    let order = |seed: u64| horse_and_car(seed)["seats"].pluck("name");

    let first = order(0);

    assert!((1..100).any(|seed| order(seed) != first));
}

#[test]
fn r1_a_game_has_20_rounds_and_each_player_plays_20() {
    let turns = turns_of_a_whole_game();

    for seat in 0..2 {
        let rounds: Vec<_> = turns.iter().filter(|turn| turn.1 == seat).map(|turn| turn.0).collect();
        assert_eq!(rounds, Vec::from_iter(1..=20));
    }
}

#[test]
fn r1_the_order_of_the_players_is_the_same_in_every_round() {
    let seats: Vec<_> = turns_of_a_whole_game().iter().map(|turn| turn.1).collect();

    assert_eq!(seats, [0, 1].repeat(20));
}

#[test]
fn after_the_last_round_seats_are_placed_by_net_worth() {
    let players = json!([{"cash": 500}, {"cash": 200}, {"cash": 300}, {"cash": 499}]);
    let position =
        json!({"round": 20, "seat": 3, "players": players}).owning(1, &[BOARDWALK]).mortgaged(2, 37);
    let mut table = monopoly(position);

    table.roll(QUIET_TEN);

    assert_eq!(table["board"]["players"].pluck("netWorth"), json!([500, 600, 475, 499]));
    table.has(json!({"board": {"round": 20}, "result": {"places": [2, 1, 4, 3], "reason": "completed"}}));
}

#[test]
fn the_rounds_and_the_starting_cash_are_options() {
    let mut table = Table::new("monopoly", 2, json!({"options": {"rounds": 1, "startingCash": 7}}));

    table.roll(QUIET_TEN).roll(QUIET_TEN);

    assert_eq!(table.balances(), [7, 7]);
    assert_eq!(table["result"]["places"], json!([1, 1]));
}
