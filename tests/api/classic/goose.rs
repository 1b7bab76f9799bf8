//! The Goose table, beyond the brief's scenarios.

use crate::support::*;

#[test]
fn players_are_listed_in_joining_order_with_their_positions() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pluto", 4), ("Pippo", 0)]);

    assert_eq!(
        app.get(&table.path("/players")).ok(),
        json!({"players": [{"name": "Pluto", "position": "4"}, {"name": "Pippo", "position": "Start"}]})
    );
}

#[test]
fn tables_do_not_meet() {
    let app = TestApp::shared();
    let (table, other) = (GooseTable::with(&app, &[("Pippo", 4)]), GooseTable::new(&app));

    assert_eq!(other.players(), json!([]));
    other.roll("Pippo", 1, 2).classic_error(404).mentions("Pippo");
    other.join("Pippo").is(201);
    app.delete(&other.path("/players")).is(204);

    assert_eq!(table.positions(), json!(["4"]));
}

#[test]
fn after_a_win_a_roll_says_how_to_start_again() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 60), ("Pluto", 0)]);
    table.roll("Pippo", 1, 2).ok();

    table.roll("Pluto", 1, 2).classic_error(409).mentions("DELETE /players");
    assert_eq!(table.positions(), json!(["63", "Start"]));

    app.delete(&table.path("/players")).is(204);
    assert_eq!(table.players(), json!([]));
    table.join("Pippo").is(201);
    table.roll("Pippo", 1, 2).ok().has(json!({"oldPosition": "Start", "newPosition": "3"}));
}

#[test]
fn anyone_may_roll_at_any_time_and_join_late() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 24)]);

    table.join("Pluto").is(201);
    table.roll("Pluto", 1, 2).ok();
    table.roll("Pluto", 2, 2).ok();

    assert_eq!(table.positions(), json!(["24", "7"]));
}

#[test]
fn the_sentences_of_a_move_are_joined_in_order_with_start_as_a_word() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0), ("Pluto", 10)]);

    assert_eq!(
        table.roll("Pippo", 2, 3).ok()["event"],
        "Pippo moves from Start to 5, The Goose. Pippo moves again and goes to 10. \
         Pippo found Pluto on 10. Pluto goes back to Start"
    );
    assert_eq!(table.positions(), json!(["10", "Start"]));
}

#[test]
fn a_prank_can_follow_the_bridge() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 4), ("Pluto", 12)]);

    assert_eq!(
        table.roll("Pippo", 1, 1).ok()["event"],
        "Pippo moves from 4 to The Bridge. Pippo jumps to 12. Pippo found Pluto on 12. Pluto goes back to 4"
    );
}

#[test]
fn one_die_alone_is_refused_and_null_counts_as_absent() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);
    let roll = |dice: Value| table.send_roll(dice.with(json!({"playerName": "Pippo"})));

    roll(json!({"firstDiceValue": 3})).classic_error(400).mentions("secondDiceValue");
    roll(json!({"firstDiceValue": null, "secondDiceValue": 3})).classic_error(400).mentions("firstDiceValue");
    assert_eq!(table.positions(), json!(["Start"]));

    let thrown = roll(json!({"firstDiceValue": null, "secondDiceValue": null})).ok();
    assert!((1..=6).contains(&thrown["firstDiceValue"].int()));
    assert!((1..=6).contains(&thrown["secondDiceValue"].int()));
    assert_eq!(table.positions(), json!([thrown["newPosition"]]));
}

#[test]
fn a_die_that_is_not_one_to_six_is_refused_by_name() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);

    for die in json!([0, 7, -1, 257, 2.5, 1e30, "three", true, [1], {}]).list() {
        let roll = json!({"playerName": "Pippo", "firstDiceValue": 1, "secondDiceValue": die});
        table.send_roll(roll).classic_error(400).mentions("secondDiceValue");
    }

    assert_eq!(table.positions(), json!(["Start"]));
}

#[test]
fn a_roll_needs_a_player_at_the_table() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);

    table.roll("Pluto", 1, 2).classic_error(404).mentions("Pluto");
    table.send_roll(json!({})).classic_error(400).mentions("playerName");
}

#[test]
fn our_own_dice_server_answers_as_the_brief_says() {
    let app = TestApp::shared();

    let rolls: Vec<_> = (0..20).map(|_| app.request("POST", "/diceRoll").send().ok()).collect();

    for roll in &rolls {
        assert_eq!(roll.keys(), ["firstDiceValue", "secondDiceValue"]);
        assert!(roll.keys().iter().all(|&key| (1..=6).contains(&roll[key].int())), "{roll}");
    }
    assert!(rolls.iter().any(|roll| roll["firstDiceValue"] != roll["secondDiceValue"]));
    assert!(rolls.iter().any(|roll| roll != &rolls[0]));
}
