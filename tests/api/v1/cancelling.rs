use crate::support::*;

#[test]
fn only_the_creator_cancels_a_waiting_game_and_repeating_changes_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game =
        pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), {"open": true}, {"open": true}]}));
    pluto.act(&game, "join").ok();

    pluto.act(&game, "cancel").forbidden();
    let cancelled = pippo.act(&game, "cancel").ok();

    cancelled.has(json!({"version": 3, "status": "cancelled", "board": null, "turn": null, "result": null}));
    assert_eq!(cancelled.story(), ["cancelled"]);
    assert_eq!(pippo.act(&game, "cancel").ok(), cancelled);
    minnie.act(&game, "join").error(409, "wrong_status");
    assert_eq!(app.read(&game), cancelled);
}

#[test]
fn any_seated_player_cancels_until_a_player_has_rolled_or_moved() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let begun = pippo.step(&start_game(json!({"kind": "goose"}), &[&pippo, &pluto])).ok();
    let only_a_bot_rolled =
        pippo.create(json!({"kind": "goose", "seats": [{"bot": "easy"}, pippo.seat(), pluto.seat()]}));
    pluto.act(&only_a_bot_rolled, "join").ok();

    pippo.act(&begun, "cancel").error(409, "wrong_status");
    pluto.act(&begun, "cancel").error(409, "wrong_status");
    assert_eq!(pluto.act(&only_a_bot_rolled, "cancel").ok()["status"], "cancelled");
}

#[test]
fn a_games_only_player_cancels_at_any_time_and_it_counts_for_nothing() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.step(&pippo.create(json!({"kind": "goose"}))).ok();

    assert_eq!(pippo.act(&game, "cancel").ok()["status"], "cancelled");

    pippo.act(&game, "rolls").error(409, "wrong_status");
    assert_eq!(pippo.tally("goose"), [0, 0, 0]);
    assert_eq!(pippo.items("/v1/games"), json!([]));
    assert_eq!(pippo.items("/v1/games?status=finished"), json!([]));
}
