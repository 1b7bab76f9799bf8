//! A dice server that answers badly. One that is down or slow is in `own_process::dice_outages`.

use crate::support::*;

fn nonsense() -> Vec<Answer> {
    let good = json!({"firstDiceValue": 1, "secondDiceValue": 2});
    vec![
        Answer::Dice(0, 3),
        Answer::Dice(3, 7),
        Answer::Raw(200, String::new()),
        Answer::Raw(200, "<html>Welcome</html>".into()),
        Answer::Raw(200, json!({"firstDiceValue": 1}).to_string()),
        Answer::Raw(200, good.with(json!({"secondDiceValue": 2.5})).to_string()),
        Answer::Raw(200, good.with(json!({"padding": "x".repeat(17_000)})).to_string()),
        Answer::Raw(404, good.to_string()),
        Answer::Raw(500, good.to_string()),
        Answer::Redirect,
        Answer::Cut,
    ]
}

#[test]
fn nonsense_is_a_502_that_says_why_and_changes_nothing() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 4)]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));
    let mut messages = Vec::new();

    for answer in nonsense() {
        dice.always_answers(answer);
        let refusal = table.roll_for("Pippo");
        refusal.classic_error(502).mentions("dice");
        messages.push(refusal.text);
        app.get("/roll_dice").classic_error(502).mentions("dice");
        pippo.step(&game).error(502, "dice_unavailable").mentions("dice");
    }

    assert!(distinct(&messages).len() >= 4, "the causes are not told apart: {messages:?}");
    assert_eq!(table.positions(), json!(["4"]));
    assert_eq!(app.read(&game), game);
}

#[test]
fn a_failed_call_is_tried_once_more() {
    let (app, dice) = TestApp::scripted();
    let table = GooseTable::with(&app, &[("Pippo", 4)]);

    dice.will_answer(Answer::Raw(503, String::new()));
    dice.will_roll(1, 2);
    assert_eq!(table.roll_for("Pippo").ok()["newPosition"], "7");

    dice.always_answers(Answer::Raw(503, String::new()));
    let calls = dice.calls_during(|| {
        table.roll_for("Pippo").classic_error(502).mentions("503");
    });
    assert_eq!(calls, 2);
}

#[test]
fn when_the_bots_dice_fail_the_players_roll_is_not_stored_either() {
    let (app, dice) = TestApp::scripted();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose", "dice": "manual"}));

    dice.always_answers(Answer::Raw(500, String::new()));
    pippo.roll(&game, &[1, 2]).error(502, "dice_unavailable");
    assert_eq!(app.read(&game), game);

    dice.recover();
    assert_eq!(pippo.roll(&game, &[1, 2]).ok().version(), 2);
}

#[test]
fn a_game_that_a_bot_starts_is_not_created_without_dice() {
    let (app, dice) = TestApp::scripted();
    let pippo = app.sign_up("Pippo");
    dice.always_answers(Answer::Raw(500, String::new()));

    pippo
        .try_create(json!({"kind": "goose", "seats": [{"bot": "easy"}, pippo.seat()]}))
        .error(502, "dice_unavailable");

    assert_eq!(pippo.items("/v1/games"), json!([]));
}

#[test]
fn further_fields_in_an_answer_do_no_harm() {
    let (app, dice) = TestApp::scripted();
    dice.will_answer(Answer::Raw(
        200,
        json!({"id": "a", "secondDiceValue": 2, "firstDiceValue": 5}).to_string(),
    ));

    assert_eq!(app.get("/roll_dice").ok(), json!({"message": "5"}));
}
