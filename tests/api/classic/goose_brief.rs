//! The scenarios of the Goose brief, word for word.

use crate::support::*;

#[test]
fn add_player() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    assert_eq!(table.join("Pippo").is(201), json!({"players": [{"name": "Pippo"}]}));
    assert_eq!(table.join("Pluto").is(201), json!({"players": [{"name": "Pippo"}, {"name": "Pluto"}]}));
}

#[test]
fn duplicated_player() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);

    assert_eq!(table.join("Pippo").is(409), json!({"message": "Pippo: already existing player"}));
}

#[test]
fn start() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 0), ("Pluto", 0)]);

    assert_eq!(
        table.roll("Pippo", 4, 2).ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 4, "secondDiceValue": 2,
            "oldPosition": "Start", "newPosition": "6",
        })
    );
    assert_eq!(
        table.roll("Pluto", 2, 2).ok(),
        json!({
            "playerName": "Pluto", "firstDiceValue": 2, "secondDiceValue": 2,
            "oldPosition": "Start", "newPosition": "4",
        })
    );
    // The brief names Pluto in this reply, by mistake.
    assert_eq!(
        table.roll("Pippo", 2, 3).ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 2, "secondDiceValue": 3,
            "oldPosition": "6", "newPosition": "11",
        })
    );
}

#[test]
fn victory() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 60)]);

    assert_eq!(
        table.roll("Pippo", 1, 2).ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 1, "secondDiceValue": 2,
            "oldPosition": "60", "newPosition": "63",
            "event": "Pippo moves from 60 to 63. Pippo Wins!!",
        })
    );
}

#[test]
fn winning_with_the_exact_dice_shooting() {
    let app = TestApp::shared();
    let table = GooseTable::with(&app, &[("Pippo", 60)]);

    assert_eq!(
        table.roll("Pippo", 3, 2).ok(),
        json!({
            "playerName": "Pippo", "firstDiceValue": 3, "secondDiceValue": 2,
            "oldPosition": "60", "newPosition": "61",
            "event": "Pippo moves from 60 to 63. Pippo bounces! Pippo returns to 61",
        })
    );
}
