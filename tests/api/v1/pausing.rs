//! Pausing and resuming. Their effect on a clock is in `tests/use_cases`.

use crate::support::*;

#[test]
fn any_seated_player_pauses_and_resumes_and_repeating_changes_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    let paused = pluto.act(&game, "pause").ok();

    paused.has(json!({"version": 3, "status": "paused", "turn": null, "board": game["board"]}));
    paused.event("paused");
    assert_eq!(pluto.act(&game, "pause").ok(), paused);
    pippo.play(&game, sow(0)).error(409, "wrong_status");

    let resumed = pippo.act(&game, "resume").ok();

    resumed
        .has(json!({"version": 4, "status": "playing", "turn": {"seat": 0, "moves": game["turn"]["moves"]}}));
    resumed.event("resumed");
    assert_eq!(pippo.act(&game, "resume").ok(), resumed);
}

#[test]
fn a_waiting_game_cannot_be_played_paused_or_resigned() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), {"open": true}]}));

    for action in ["rolls", "pause", "resume", "resign", "rematch"] {
        pippo.act(&game, action).error(409, "wrong_status");
    }
}
