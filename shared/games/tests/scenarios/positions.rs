//! Starting a game from a position, in every kind.

use crate::support::*;

/// These take a board, with the seat to act, as a position. A kind need not, so a new one may stay off the list.
const BOARDS_AS_POSITIONS: [&str; 8] =
    ["goose", "snail", "ashta", "monopoly", "kalah", "goose_traditional", "chowka_bhara", "monopoly_full"];

#[track_caller]
pub fn assert_refused(kind: &str, positions: Value) {
    for position in positions.list() {
        Table::try_new(kind, 2, json!({"position": position})).invalid().mentions("position");
    }
}

/// A position starts a turn, so it cannot hold what was already thrown, or a question that awaits its answer.
fn is_in_mid_turn(board: &Value) -> bool {
    let has_thrown = board["doubles"].as_i64().unwrap_or(0) > 0 || board["throws"][0].is_number();
    has_thrown || ["offer", "forSale", "auction", "trade", "debt"].iter().any(|&key| !board[key].is_null())
}

#[test]
fn a_board_can_be_sent_back_as_a_position() {
    for kind in BOARDS_AS_POSITIONS {
        let mut table = Table::new(kind, 2, json!({"dice": "server"}));
        // Traditional Goose can be won with the third roll.
        let version = if kind == "goose_traditional" { 3 } else { 5 };
        while table["version"].int() < version || is_in_mid_turn(&table["board"]) {
            table.step();
        }
        let position = table["board"].with(json!({"seat": table.acting_seat()}));

        let copy = Table::at(kind, position);

        copy.has(
            json!({"customPosition": true, "board": table["board"], "turn": {"seat": table.acting_seat()}}),
        );
    }
}

#[test]
fn a_field_that_is_left_out_has_its_opening_value() {
    for kind in BOARDS_AS_POSITIONS {
        let (opening, table) = (Table::new(kind, 2, json!({})), Table::at(kind, json!({"seat": 1})));

        assert_eq!(table["board"], opening["board"]);
        assert_eq!(table.acting_seat(), 1);
    }
}

#[test]
fn derived_fields_are_ignored() {
    let ashta = Table::at("ashta", json!({"cells": [[[2, 2], null, null, null], [null, null, null, null]]}));
    let monopoly = Table::at(
        "monopoly",
        json!({"doubles": 2, "offer": {"from": 0, "to": 1, "price": 5}, "players": [{"netWorth": 9}, {}]}),
    );

    assert_eq!(ashta["board"]["cells"][0][0], Value::Null);
    monopoly["board"].has(json!({"doubles": 0, "offer": null, "players": [{"netWorth": 1500}, {}]}));
}

#[test]
fn a_position_needs_a_real_seat_and_known_keys() {
    for kind in all_kinds() {
        let seats = kind.facts().min_seats;
        for position in json!([{"seat": seats}, {"seat": -1}, {"colour": "red"}, "opening"]).list() {
            Table::try_new(kind.name(), seats, json!({"position": position})).invalid().mentions("position");
        }
    }
}

#[test]
fn impossible_goose_positions_are_refused() {
    assert_refused(
        "goose",
        json!([
            {"positions": [0]}, {"positions": [0, 0, 0]}, {"positions": [64, 0]}, {"positions": [-1, 0]},
            {"positions": [10, 10]}, {"positions": [63, 0]},
        ]),
    );
}

#[test]
fn impossible_snail_positions_are_refused() {
    assert_refused(
        "snail",
        json!([
            {"positions": [0]}, {"scores": [0, 0, 0]}, {"positions": [101, 0]}, {"scores": [-1, 0]},
            {"scores": [u64::MAX, 0]}, {"positions": [10, 10]}, {"positions": [0, 100]},
        ]),
    );
}

#[test]
fn impossible_ashta_positions_are_refused() {
    let off = json!([null, null, null, null]);
    assert_refused(
        "ashta",
        json!([
            {"coins": [off]}, {"coins": [[0, 0, 0], off]}, {"captured": [true]}, {"die": 7},
            {"coins": [[25, null, null, null], off], "captured": [true, false]},
            {"coins": [[3, 3, null, null], off]},
            {"coins": [[3, null, null, null], [11, null, null, null]]},
            {"coins": [[24, 24, 24, 24], off], "captured": [true, false]},
        ]),
    );
}

#[test]
fn impossible_monopoly_positions_are_refused() {
    let owned = |square: u8, owner: u8| json!({"square": square, "owner": owner, "mortgaged": false});
    assert_refused(
        "monopoly",
        json!([
            {"players": [{}]}, {"players": [{"square": 40}, {}]}, {"players": [{"cash": i64::MAX}, {}]},
            {"players": [{"square": 10, "jailTurns": 3}, {}]},
            {"players": [{"square": 5, "jailTurns": 0}, {}]},
            {"players": [{"jailCards": 2}, {"jailCards": 1}]}, {"round": 0}, {"round": 21},
            {"properties": [owned(0, 0)]}, {"properties": [owned(1, 2)]},
            {"properties": [owned(1, 0), owned(1, 1)]},
            {"decks": {"chance": [16]}}, {"decks": {"chest": [3, 3]}},
        ]),
    );
}

#[test]
fn impossible_kalah_positions_are_refused() {
    let row = [1, 1, 1, 1, 1, 1];
    assert_refused(
        "kalah",
        json!([
            {"pits": [row]}, {"pits": [row, [1, 1, 1]]}, {"stores": [0]}, {"stores": [-1, 0]},
            {"pits": [row, [1, 1, 1, 1, 1, u32::MAX]]}, {"pits": [row, [0, 0, 0, 0, 0, 0]]},
        ]),
    );
}

#[test]
fn a_position_at_the_edge_of_a_number_is_refused_or_can_be_played() {
    for edge in [i64::from(u8::MAX), i64::from(u16::MAX), i64::from(i32::MAX), i64::from(u32::MAX)] {
        for (kind, position) in [
            ("snail", json!({"scores": [edge, edge]})),
            ("ashta", json!({"coins": [[0, 1, 2, 3], [0, 0, 0, 0]], "die": 6, "extraRolls": edge})),
            ("monopoly", json!({"players": [{"square": 39, "cash": edge}, {"cash": -edge}]})),
            ("kalah", json!({"pits": [[1, 0, 0, 0, 0, edge], [1, 1, 1, 1, edge, 1]], "stores": [edge, 0]})),
        ] {
            let seats = vec![SeatRequest::of(&host()), SeatRequest::Bot(Level::Hard)];
            match Table::try_seating(kind, seats, json!({"dice": "server", "position": position})) {
                Ok(mut table) => table.step(),
                refused => {
                    refused.invalid().mentions("position");
                }
            }
        }
    }
}

#[test]
fn a_die_that_no_coin_can_use_does_not_block_a_game() {
    match Table::try_new("ashta", 2, json!({"position": {"die": 3}})) {
        Ok(table) => assert_eq!(table["turn"]["canRoll"], true),
        refused => {
            refused.invalid();
        }
    }
}
