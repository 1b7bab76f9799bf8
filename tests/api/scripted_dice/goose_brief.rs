//! The scenarios of the Goose brief in which the game throws the dice, word for word.

use crate::support::*;

#[test]
fn dice_roll() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 4)]);
    dice.will_roll(1, 2);

    assert_eq!(
        table.roll_for("Pippo").ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 1, "secondDiceValue": 2,
            "oldPosition": "4", "newPosition": "7",
        })
    );
}

#[test]
fn get_to_the_bridge() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 4)]);
    dice.will_roll(1, 1);

    assert_eq!(
        table.roll_for("Pippo").ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 1, "secondDiceValue": 1,
            "oldPosition": "4", "newPosition": "12",
            "event": "Pippo moves from 4 to The Bridge. Pippo jumps to 12",
        })
    );
}

#[test]
fn single_jump() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 3)]);
    dice.will_roll(1, 1);

    assert_eq!(
        table.roll_for("Pippo").ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 1, "secondDiceValue": 1,
            "oldPosition": "3", "newPosition": "7",
            "event": "Pippo moves from 3 to 5, The Goose. Pippo moves again and goes to 7",
        })
    );
}

#[test]
fn multiple_jump() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 10)]);
    dice.will_roll(2, 2);

    assert_eq!(
        table.roll_for("Pippo").ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 2, "secondDiceValue": 2,
            "oldPosition": "10", "newPosition": "22",
            "event": "Pippo moves from 10 to 14, The Goose. Pippo moves again and goes to 18, The Goose. \
                      Pippo moves again and goes to 22",
        })
    );
}

#[test]
fn prank() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 10), ("Pluto", 15)]);
    dice.will_roll(2, 3);

    assert_eq!(
        table.roll_for("Pippo").ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 2, "secondDiceValue": 3,
            "oldPosition": "10", "newPosition": "15",
            "event": "Pippo moves from 10 to 15. Pippo found Pluto on 15. Pluto goes back to 10",
        })
    );
    assert_eq!(table.positions(), json!(["15", "10"]));
}
