//! The rules of the Kalah brief, and its options.

use crate::support::*;

fn kalah(options: Value, pits: Value) -> Table {
    Table::new("kalah", 2, json!({"options": options, "position": {"pits": pits}}))
}

fn sow(pit: usize) -> Value {
    json!({"type": "sow", "pit": pit})
}

fn opening(options: Value) -> Table {
    Table::new("kalah", 2, json!({"options": options}))
}

#[test]
fn each_player_starts_with_six_pits_of_six_stones() {
    let table = opening(json!({}));

    assert_eq!(table["options"], json!({"pits": 6, "stones": 6, "capture": "always", "remainder": "owner"}));
    assert_eq!(table["board"], json!({"pits": [[6, 6, 6, 6, 6, 6], [6, 6, 6, 6, 6, 6]], "stores": [0, 0]}));
    assert_eq!(*table.moves(), (0..6).map(sow).collect::<Value>());
    table.refuses_roll([3]);
}

#[test]
fn stones_are_sown_one_in_each_following_pit_including_the_own_big_pit() {
    let mut table = opening(json!({}));

    table.play(sow(2));

    assert_eq!(table["board"], json!({"pits": [[6, 6, 0, 7, 7, 7], [7, 7, 6, 6, 6, 6]], "stores": [1, 0]}));
    table.event("sowed").has(json!({"seat": 0, "pit": 2, "stones": 6}));
    assert_eq!(table.acting_seat(), 1);

    table.play(sow(5));

    assert_eq!(table["board"], json!({"pits": [[7, 7, 1, 8, 8, 7], [7, 7, 6, 6, 6, 0]], "stores": [1, 1]}));
}

#[test]
fn no_stones_are_put_in_the_opponents_big_pit() {
    let mut table = kalah(json!({}), json!([[1, 1, 0, 0, 0, 9], [1, 1, 1, 1, 1, 1]]));

    table.play(sow(5));

    assert_eq!(table["board"], json!({"pits": [[2, 2, 0, 0, 0, 0], [2, 2, 2, 2, 2, 2]], "stores": [1, 0]}));
}

#[test]
fn a_lap_does_not_skip_the_pit_that_it_began_in() {
    let mut table = kalah(json!({}), json!([[14, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1]]));

    table.play(sow(0));

    assert_eq!(table["board"], json!({"pits": [[1, 3, 2, 2, 2, 2], [2, 2, 2, 2, 2, 2]], "stores": [1, 0]}));
}

#[test]
fn a_last_stone_in_the_own_big_pit_gives_another_turn_several_times_over() {
    let mut table = kalah(json!({}), json!([[4, 4, 0, 0, 2, 1], [1, 1, 1, 1, 1, 1]]));

    for pit in [5, 4, 5] {
        assert_eq!(table.play(sow(pit)).story(), ["sowed", "extraTurn"]);
        assert_eq!(table.acting_seat(), 0);
    }

    assert_eq!(table["board"]["stores"], json!([3, 0]));
}

#[test]
fn a_last_stone_in_an_own_empty_pit_captures_itself_and_the_opposite_pit() {
    let mut table = kalah(json!({}), json!([[1, 0, 0, 0, 0, 2], [3, 3, 3, 3, 5, 3]]));

    table.play(sow(0));

    assert_eq!(table["board"], json!({"pits": [[0, 0, 0, 0, 0, 2], [3, 3, 3, 3, 0, 3]], "stores": [6, 0]}));
    table.event("captured").has(json!({"seat": 0, "pit": 1, "stones": 6}));
    assert_eq!(table.acting_seat(), 1);
}

#[test]
fn a_last_stone_in_the_opponents_empty_pit_captures_nothing() {
    let mut table = kalah(json!({}), json!([[1, 0, 0, 0, 3, 0], [0, 3, 3, 3, 3, 3]]));

    table.play(sow(4));

    assert_eq!(table["board"], json!({"pits": [[1, 0, 0, 0, 0, 1], [1, 3, 3, 3, 3, 3]], "stores": [1, 0]}));
}

#[test]
fn the_capture_option_decides_when_a_last_stone_captures() {
    let cases = [("always", 0, 1), ("always", 2, 3), ("nonEmpty", 0, 0), ("nonEmpty", 2, 3), ("never", 2, 0)];

    for (capture, facing, stored) in cases {
        let mut table = kalah(json!({"pits": 3, "capture": capture}), json!([[1, 0, 2], [2, facing, 2]]));
        assert_eq!(table.play(sow(0))["board"]["stores"], json!([stored, 0]), "{capture}, facing {facing}");
    }
}

#[test]
fn the_game_is_over_when_one_side_runs_out_and_the_other_keeps_its_stones() {
    let mut table = kalah(json!({"pits": 3}), json!([[0, 0, 1], [1, 2, 3]]));

    table.play(sow(2));

    table.has(json!({"status": "finished", "board": {"pits": [[0, 0, 0], [0, 0, 0]], "stores": [1, 6]}}));
    table.event("swept").has(json!({"seat": 1, "row": 1, "stones": 6}));
}

#[test]
fn a_capture_that_empties_the_other_side_ends_the_game_too() {
    let mut table = kalah(json!({"pits": 3}), json!([[1, 0, 2], [0, 4, 0]]));

    table.play(sow(0));

    table.has(json!({"status": "finished", "board": {"stores": [7, 0]}}));
}

#[test]
fn the_remainder_option_gives_the_stones_left_to_the_opponent() {
    let mut table = kalah(json!({"pits": 3, "remainder": "opponent"}), json!([[0, 0, 1], [1, 2, 3]]));

    table.play(sow(2)).event("swept").has(json!({"seat": 0, "row": 1, "stones": 6}));

    assert_eq!(table["board"]["stores"], json!([7, 0]));
}

#[test]
fn the_winner_has_the_most_stones_in_the_big_pit_and_equal_is_a_draw() {
    for (store, places) in [(2, [1, 2]), (1, [1, 1]), (0, [2, 1])] {
        let position = json!({"pits": [[0, 0, 0, 0, 0, 1], [2, 0, 0, 0, 0, 0]], "stores": [store, 0]});
        let mut table = Table::at("kalah", position);

        assert_eq!(table.play(sow(5))["result"], json!({"places": places, "reason": "completed"}));
    }
}

#[test]
fn only_an_own_pit_with_stones_can_be_sown() {
    let table = kalah(json!({"pits": 3}), json!([[1, 0, 2], [2, 2, 2]]));

    assert_eq!(*table.moves(), json!([sow(0), sow(2)]));
    table.refuses(sow(1)).mentions_one_of(&["empty", "no stones"]);
    table.refuses(sow(3)).mentions("pit");
}

#[test]
fn the_number_of_pits_and_stones_can_be_configured() {
    assert_eq!(opening(json!({"pits": 1, "stones": 1}))["board"]["pits"], json!([[1], [1]]));
    assert_eq!(opening(json!({"pits": 10, "stones": 12}))["board"]["pits"], json!(vec![vec![12; 10]; 2]));
}
