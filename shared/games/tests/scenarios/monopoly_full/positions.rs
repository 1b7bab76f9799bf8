//! Options, and where a game may start.

use super::*;

#[test]
fn a_board_can_be_sent_back_and_what_was_pending_is_ignored() {
    let mut first = table(two().built(0, &BLUE, 2).mortgaged(1, READING));
    let board = first.roll(THREE).play(plain("pass"))["board"].clone();

    let second = table(board.clone());

    assert_eq!(second["board"], board.with(json!({"auction": null})));
    second.assert_to_roll(0);
}

#[test]
fn an_impossible_position_is_refused_with_the_reason() {
    let refusal = |position: Value| {
        Table::try_new(KIND, position["players"].list().len(), json!({"position": position})).invalid()
    };
    let third = |player: Value| players(json!([{}, {}, player]));
    let everywhere =
        |buildings: u8| two().built(0, &[1, 3, 6, 8, 9, 11, 13, 14, 16, 18, 19, 37, 39], buildings);

    refusal(third(cash(-1))).mentions("cash");
    refusal(two().built(0, &[BALTIC], 1)).mentions("whole group");
    refusal(two().built(0, &[12, 28], 1)).mentions("streets");
    refusal(two().built(0, &PURPLE, 6)).mentions("0 to 5");
    refusal(two().built(0, &[BALTIC], 2).owning(0, &[MEDITERRANEAN])).mentions("evenly");
    refusal(two().built(0, &[BALTIC], 1).mortgaged(0, MEDITERRANEAN)).mentions("mortgaged");
    refusal(everywhere(3)).mentions("32 houses");
    refusal(everywhere(5)).mentions("12 hotels");
    refusal(third(json!({"bankrupt": true, "cash": 1}))).mentions("bankrupt");
    refusal(third(json!({"bankrupt": true, "jailCards": 1}))).mentions("bankrupt");
    refusal(third(json!({"bankrupt": true})).owning(2, &[BALTIC])).mentions("bankrupt");
    refusal(third(json!({"bankrupt": true})).with(json!({"seat": 2}))).mentions("cannot act");
    refusal(players(json!([{}, {"bankrupt": true}]))).mentions("over");
    refusal(two().with(json!({"pot": 5}))).mentions("parkingPot");
}

#[test]
fn the_options_have_their_ranges() {
    let table = table_with(json!({"rounds": 500, "startingCash": 100_000}), two());
    assert_eq!(table.each("cash"), json!([100_000, 100_000]));

    for options in [json!({"rounds": 0}), json!({"rounds": 501}), json!({"startingCash": 100_001})] {
        Table::try_new(KIND, 2, json!({"options": options})).invalid().mentions("options");
    }
}
