use crate::support::*;

fn snail(positions: [u8; 2]) -> Table {
    Table::at("snail", json!({"positions": positions}))
}

#[test]
fn a_roll_advances_scores_the_new_position_and_passes_the_turn_even_on_a_six() {
    let mut table = Table::new("snail", 2, json!({}));
    assert_eq!(table["board"], json!({"positions": [0, 0], "scores": [0, 0]}));

    table.roll([6]).roll([1]).roll([2]);

    table.event("moved").has(json!({"seat": 0, "from": 6, "to": 8, "multiplier": 1, "score": 14}));
    assert_eq!(table["board"], json!({"positions": [8, 1], "scores": [14, 1]}));
    table.assert_to_roll(1);
}

#[test]
fn the_starting_square_triples_or_doubles_the_die() {
    snail([10, 0]).roll([4]).event("moved").has(json!({"to": 22, "multiplier": 3}));
    snail([15, 0]).roll([4]).event("moved").has(json!({"to": 23, "multiplier": 2}));
    snail([6, 0]).roll([4]).event("moved").has(json!({"to": 10, "multiplier": 1}));
}

#[test]
fn thirty_five_is_a_double_square_and_seventy_a_triple() {
    assert_eq!(snail([35, 70]).roll([1]).roll([1])["board"]["positions"], json!([37, 73]));
}

#[test]
fn a_null_square_holds_the_snail_until_a_six_and_still_scores() {
    let mut table = snail([7, 0]);

    table.roll([5]).event("stayed").has(json!({"at": 7, "reason": "stuck", "score": 7}));
    table.roll([1]).roll([6]);

    assert_eq!(table["board"], json!({"positions": [13, 1], "scores": [20, 1]}));
}

#[test]
fn passing_one_hundred_means_staying() {
    let mut table = snail([90, 0]);

    table.roll([4]).event("stayed").has(json!({"at": 90, "reason": "overshoot", "score": 90}));

    assert_eq!(table["board"], json!({"positions": [90, 0], "scores": [90, 0]}));
    table.assert_to_roll(1);
}

#[test]
fn landing_on_the_opponent_sends_them_back_by_one_without_changing_their_score() {
    let mut table = Table::at("snail", json!({"positions": [1, 4], "scores": [1, 4]}));

    table.roll([3]).event("bumped").has(json!({"victim": 1, "from": 4, "to": 3}));

    assert_eq!(table["board"], json!({"positions": [4, 3], "scores": [5, 4]}));
}

#[test]
fn exactly_one_hundred_wins_whatever_the_scores() {
    let mut table = Table::at("snail", json!({"positions": [99, 95], "scores": [900, 0], "seat": 1}));

    table.roll([5]);

    table.has(json!({"board": {"scores": [900, 100]}, "result": {"places": [2, 1], "reason": "completed"}}));
}
