use crate::support::*;

fn goose(positions: &[u8]) -> Table {
    Table::new("goose", positions.len(), json!({"position": {"positions": positions}}))
}

#[test]
fn a_roll_moves_by_the_sum_and_passes_the_turn() {
    let mut table = Table::new("goose", 2, json!({}));
    assert_eq!(table["board"], json!({"positions": [0, 0]}));
    table["turn"].has(json!({"seat": 0, "canRoll": true, "moves": []}));

    table.roll([2, 2]);

    assert_eq!(table["board"], json!({"positions": [4, 0]}));
    assert_eq!(table.story(), ["moved"]);
    table.event("moved").has(json!({"seat": 0, "from": 0, "to": 4}));
    table.assert_to_roll(1);
}

#[test]
fn the_bridge_jumps_to_twelve_even_from_start() {
    let mut table = goose(&[0, 0]);

    table.roll([4, 2]);

    assert_eq!(table.story(), ["moved", "bridged"]);
    table.event("bridged").has(json!({"from": 6, "to": 12}));
    assert_eq!(table["board"]["positions"], json!([12, 0]));
}

#[test]
fn without_bridge_from_start_only_a_move_from_start_rests_on_the_bridge() {
    let setup = json!({"options": {"bridgeFromStart": false}, "position": {"positions": [4, 0]}});
    let mut table = Table::new("goose", 2, setup);

    table.roll([1, 1]).roll([4, 2]);

    assert_eq!(table["board"]["positions"], json!([12, 6]));
}

#[test]
fn a_goose_moves_on_by_the_same_sum_again_and_again() {
    let mut table = goose(&[0, 0]);

    table.roll([4, 5]);

    table
        .events_of("goose")
        .has(json!([{"from": 9, "to": 18}, {"from": 18, "to": 27}, {"from": 27, "to": 36}]));
    assert_eq!(table["board"]["positions"], json!([36, 0]));
}

#[test]
fn passing_sixty_three_bounces_back_by_the_excess() {
    let mut table = goose(&[60, 0]);

    table.roll([3, 2]);

    table.event("moved").has(json!({"from": 60, "to": 63}));
    table.event("bounced").has(json!({"from": 63, "to": 61}));
    table.has(json!({"status": "playing", "board": {"positions": [61, 0]}}));
}

#[test]
fn exactly_sixty_three_wins_and_the_others_are_placed_by_position() {
    let mut table = goose(&[60, 0, 0, 20]);

    table.roll([1, 2]);

    table.has(json!({"status": "finished", "result": {"places": [1, 3, 3, 2], "reason": "completed"}}));
    table.event("finished").has(json!({"places": [1, 3, 3, 2]}));
}

#[test]
fn a_prank_sends_the_victim_to_where_the_turn_began() {
    let mut table = goose(&[10, 22]);

    table.roll([2, 2]);

    table.event("pranked").has(json!({"seat": 0, "victim": 1, "from": 22, "to": 10}));
    assert_eq!(table["board"]["positions"], json!([22, 10]));
}

#[test]
fn only_the_square_where_a_move_ends_can_prank() {
    assert_eq!(goose(&[3, 5]).roll([1, 1])["board"]["positions"], json!([7, 5]));
    assert_eq!(goose(&[4, 6]).roll([1, 1])["board"]["positions"], json!([12, 6]));
    assert_eq!(goose(&[60, 61]).roll([3, 2])["board"]["positions"], json!([61, 60]));
}

#[test]
fn the_square_that_a_victim_is_sent_to_has_no_effect() {
    assert_eq!(goose(&[6, 10]).roll([2, 2])["board"]["positions"], json!([10, 6]));
    assert_eq!(goose(&[9, 11]).roll([1, 1])["board"]["positions"], json!([11, 9]));
}

#[test]
fn bouncing_back_to_the_same_square_pranks_nobody() {
    let mut table = goose(&[60, 0]);

    assert_eq!(table.roll([3, 3]).story(), ["moved", "bounced"]);
    assert_eq!(table["board"]["positions"], json!([60, 0]));
}
