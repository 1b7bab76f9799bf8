//! Rolls and moves, whatever the kind.

use crate::support::*;

#[test]
fn a_roll_makes_one_version_that_holds_the_bots_reply_too() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    let game = pippo.step(&pippo.create(json!({"kind": "snail"}))).ok();

    let rolls = game.events_of("rolled");
    assert_eq!(rolls.pluck("seat"), json!([0, 1]));
    assert_eq!(game.events_of("turnStarted").pluck("seat"), json!([1, 0]));
    game.has(json!({"version": 2, "turn": {"seat": 0}, "lastRoll": {"seat": 1, "dice": rolls[1]["dice"]}}));
}

#[test]
fn the_last_roll_outlives_its_version() {
    let mut table = Table::new("ashta", 2, json!({}));

    table.roll([6]).play(json!({"type": "move", "coin": 0}));

    assert_eq!(table["lastRoll"], json!({"seat": 0, "dice": [6]}));
}

#[test]
fn dice_are_required_in_a_manual_game_and_refused_in_any_other() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let manual = pippo.create(json!({"kind": "goose", "dice": "manual"}));
    let fair = pippo.create(json!({"kind": "goose"}));

    pippo.act(&manual, "rolls").invalid().mentions("dice");
    pippo.roll(&fair, &[6, 6]).invalid().mentions("dice");
    for dice in json!([[], [3], [1, 2, 3], [0, 1], [1, 7], [1, 2.5], ["1", "2"], 7]).list() {
        pippo.post(&manual.path("/rolls"), json!({"dice": dice})).invalid().mentions("dice");
    }

    assert_eq!((app.read(&manual), app.read(&fair)), (manual, fair));
}

#[test]
fn a_move_when_a_roll_is_due_is_illegal() {
    Table::new("goose", 2, json!({})).refuses(sow(0)).mentions("roll");
}

#[test]
fn checks_run_in_the_documented_order() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let game = pippo.act(&start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]), "pause").ok();
    let unknown = json!({"id": "k3J9xQ2mVb7LwT0aZc5RfA"});
    let send = |client: &Client, game: &Value, version: i64| {
        client.post(&game.path("/moves"), json!({"version": version, "move": sow(9)}))
    };

    send(&app, &unknown, 1).error(401, "unauthorized");
    send(&stranger, &unknown, 1).error(404, "not_found");
    send(&stranger, &game, 1).forbidden();
    send(&pluto, &game, 1).error(409, "stale_version");
    send(&pluto, &game, 3).error(409, "wrong_status");
    pluto.act(&game, "resume").ok();
    send(&pluto, &game, 4).error(409, "not_your_turn");
    send(&pippo, &game, 4).error(422, "illegal_move");
}

#[test]
fn a_finished_game_takes_no_further_change() {
    let mut table = Table::at("goose", json!({"positions": [60, 0]}));
    table.roll([1, 2]);

    table.host.roll(&table, &[1, 2]).error(409, "wrong_status");
    for action in ["pause", "resume", "resign", "cancel"] {
        table.host.act(&table, action).error(409, "wrong_status");
    }

    assert_eq!(table.host.read(&table), table.game);
}
