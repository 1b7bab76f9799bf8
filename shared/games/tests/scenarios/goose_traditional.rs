use super::positions::assert_refused;
use crate::support::*;

const KIND: &str = "goose_traditional";

fn goose(positions: &[u8]) -> Table {
    Table::new(KIND, positions.len(), json!({"position": {"positions": positions}}))
}

fn waiting(positions: &[u8], waits: Value) -> Table {
    Table::new(KIND, positions.len(), json!({"position": {"positions": positions, "waits": waits}}))
}

/// Where a roll takes a piece that has the track to itself.
fn end_of(from: u8, dice: [u8; 2]) -> i64 {
    goose(&[from, 1]).roll(dice)["board"]["positions"][0].int()
}

#[test]
fn the_layout_has_every_square_that_does_something() {
    facts_of(KIND).has(json!({"family": "goose", "layout": {
        "last": 63, "geese": [5, 9, 14, 18, 23, 27, 32, 36, 41, 45, 50, 54, 59],
        "bridge": {"from": 6, "to": 12}, "maze": {"from": 42, "to": 30}, "death": {"from": 58, "to": 0},
        "inn": 19, "well": 31, "prison": 52,
        "openings": [{"dice": [4, 5], "to": 53}, {"dice": [3, 6], "to": 26}],
    }}));
}

#[test]
fn a_roll_moves_by_the_sum_and_passes_the_turn() {
    let mut table = Table::new(KIND, 2, json!({}));
    assert_eq!(table["board"], json!({"positions": [0, 0], "waits": [null, null]}));

    assert_eq!(table.roll([2, 2]).story(), ["moved"]);

    table.event("moved").has(json!({"seat": 0, "from": 0, "to": 4}));
    table.assert_to_roll(1);
}

#[test]
fn a_nine_leaps_only_from_start_with_its_dice_in_either_order() {
    assert_eq!([[4, 5], [5, 4], [3, 6], [6, 3]].map(|dice| end_of(0, dice)), [53, 53, 26, 26]);
    assert_eq!(goose(&[0, 0]).roll([4, 5]).story(), ["leapt"]);
    assert_eq!(end_of(2, [4, 5]), 11);
}

#[test]
fn a_goose_repeats_the_sum_again_and_again() {
    let mut table = goose(&[28, 0]);

    table.roll([2, 2]).events_of("goose").has(json!([{"from": 32, "to": 36}, {"from": 36, "to": 40}]));

    assert_eq!(table["board"]["positions"], json!([40, 0]));
}

#[test]
fn passing_sixty_three_bounces_back_and_a_goose_then_leads_backwards() {
    assert_eq!(end_of(60, [3, 2]), 61);
    let mut table = goose(&[60, 0]);

    assert_eq!(table.roll([3, 4]).story(), ["moved", "bounced", "goose", "detained"]);

    table.event("goose").has(json!({"from": 59, "to": 52}));
}

#[test]
fn a_goose_can_bounce_a_piece_back_to_its_own_square() {
    let mut table = goose(&[51, 0]);

    assert_eq!(table.roll([4, 4]).story(), ["moved", "goose", "bounced", "goose"]);

    table.events_of("goose").has(json!([{"from": 59, "to": 63}, {"from": 59, "to": 51}]));
    assert_eq!(table["board"]["positions"], json!([51, 0]));
}

#[test]
fn going_backwards_stops_at_start() {
    assert_eq!(end_of(58, [4, 5]), 0);
}

#[test]
fn the_bridge_the_maze_and_death_lead_elsewhere() {
    for (from, dice, event, square, to) in [
        (0, [2, 4], "bridged", 6, 12),
        (40, [1, 1], "strayed", 42, 30),
        (56, [1, 1], "died", 58, 0),
        (61, [3, 4], "died", 58, 0),
        (22, [5, 5], "strayed", 42, 30),
    ] {
        let mut table = goose(&[from, 1]);

        table.roll(dice).event(event).has(json!({"from": square, "to": to}));

        assert_eq!(table["board"]["positions"], json!([to, 1]));
    }
}

#[test]
fn a_move_that_ends_on_an_occupied_square_is_undone() {
    for (positions, dice) in [([10, 13], [1, 2]), ([56, 0], [1, 1]), ([0, 53], [4, 5]), ([40, 30], [1, 1])] {
        let mut table = goose(&positions);

        table.roll(dice).event("blocked").has(json!({"by": 1, "from": positions[1], "to": positions[0]}));

        assert_eq!(table["board"]["positions"], json!(positions));
        table.assert_to_roll(1);
    }
}

#[test]
fn only_the_square_where_a_move_ends_can_undo_it() {
    assert_eq!(goose(&[3, 5]).roll([1, 1])["board"]["positions"], json!([7, 5]));
    assert_eq!(goose(&[4, 6]).roll([1, 1])["board"]["positions"], json!([12, 6]));
}

#[test]
fn the_inn_costs_one_turn() {
    let mut table = goose(&[17, 0]);

    table.roll([1, 1]).event("detained").has(json!({"seat": 0, "wait": "inn"}));
    assert_eq!(table["board"]["waits"], json!(["inn", null]));

    table.roll([1, 1]).event("skipped").has(json!({"seat": 0, "wait": "inn"}));
    assert_eq!(table["board"]["waits"], json!([null, null]));
    table.assert_to_roll(1);
    table.roll([1, 1]).assert_to_roll(0);
}

#[test]
fn a_mover_whose_move_is_undone_waits_for_nothing() {
    for positions in [[17, 19], [19, 21]] {
        let mut table = goose(&positions);

        assert_eq!(table.roll([1, 1]).story(), ["moved", "blocked"]);

        assert_eq!(table["board"], json!({"positions": positions, "waits": [null, null]}));
    }
}

#[test]
fn the_well_and_the_prison_hold_a_player_until_another_ends_there() {
    for (square, wait) in [(31, "well"), (52, "prison")] {
        let mut table = goose(&[square - 3, square - 5]);

        table.roll([1, 2]).roll([1, 1]).event("skipped").has(json!({"seat": 0, "wait": wait}));
        table.assert_to_roll(1);

        table.roll([1, 2]).event("freed").has(json!({"seat": 0, "by": 1, "wait": wait}));
        assert_eq!(table["board"], json!({"positions": [square, square], "waits": [null, wait]}));

        assert_eq!(table.roll([1, 2])["board"]["positions"], json!([square + 3, square]));
    }
}

#[test]
fn the_well_holds_any_number_of_pieces_but_only_the_latest_waits() {
    let mut table = waiting(&[29, 31, 31], json!([null, null, "well"]));

    table.roll([1, 1]);

    assert_eq!(table["board"], json!({"positions": [31, 31, 31], "waits": ["well", null, null]}));
}

#[test]
fn with_the_other_in_the_well_a_stay_at_the_inn_passes_at_once() {
    let mut table = waiting(&[17, 31], json!([null, "well"]));

    assert_eq!(table.roll([1, 1]).events_of("skipped").pluck("seat"), json!([1, 0, 1]));

    table.assert_to_roll(0);
}

#[test]
fn all_share_first_place_when_all_are_in_the_well_or_the_prison() {
    let mut table = waiting(&[29, 52], json!([null, "prison"]));

    table
        .roll([1, 1])
        .has(json!({"status": "finished", "result": {"places": [1, 1], "reason": "completed"}}));
}

#[test]
fn exactly_sixty_three_wins_and_the_others_are_placed_by_position() {
    let mut table = waiting(&[55, 31, 0, 0, 40], json!([null, "well", null, null, null]));

    assert_eq!(table.roll([2, 2]).story(), ["moved", "goose", "finished"]);

    assert_eq!(table["result"]["places"], json!([1, 3, 4, 4, 2]));
}

#[test]
fn a_position_passes_over_a_seat_to_act_that_waits() {
    let table = waiting(&[31, 19, 0], json!(["well", "inn", null]));

    table.assert_to_roll(2);
    assert_eq!(table["board"]["waits"], json!(["well", null, null]));
}

#[test]
fn impossible_positions_are_refused() {
    assert_refused(
        KIND,
        json!([
            {"positions": [64, 0]}, {"positions": [63, 0]}, {"positions": [19, 19]}, {"waits": [null]},
            {"waits": ["inn", null]}, {"waits": ["maze", null]},
            {"positions": [31, 0], "waits": ["prison", null]},
            {"positions": [31, 52], "waits": ["well", "prison"]},
        ]),
    );
    let two_in_the_well = json!({"position": {"positions": [31, 31, 0], "waits": ["well", "well", null]}});
    Table::try_new(KIND, 3, two_in_the_well).invalid().mentions("only one seat");
}
