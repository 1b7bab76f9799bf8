use jiff::SignedDuration;

use crate::support::*;

/// A game of Kalah that claims by itself, in which both have moved and the second is to move.
#[track_caller]
pub fn claiming_game(clock: Value, players: [&Player; 2]) -> Value {
    let setup = json!({"kind": "kalah", "order": "given", "autoClaim": true}).with(clock);
    sow_all(&start_game(setup, &players), &players, &[5, 5, 4])
}

#[track_caller]
pub fn once_finished(app: &Client, game: &Value) -> Value {
    eventually("the game to end", || Some(app.read(game)).filter(|game| game["status"] == "finished"))
}

/// The server's own times are compared, so it does not matter how soon the test looks.
#[track_caller]
pub fn assert_flag_falls_on_time(app: &Client, game: &Value) {
    let ended = once_finished(app, game);

    assert_eq!(ended["result"], json!({"places": [1, 2], "outcomes": ["won", "lost"], "reason": "timeout"}));
    let delay = ended["updatedAt"].time().duration_since(game["turn"]["deadline"].time());
    assert!((SignedDuration::ZERO..=SignedDuration::from_secs(3)).contains(&delay), "{delay:?} late");
}

#[test]
fn a_flag_falls_with_nobody_connected() {
    let app = TestApp::alone();
    let [pippo, pluto] = app.players();

    let games = [json!({"turnSeconds": 5}), json!({"clock": {"seconds": 5, "increment": 1}})]
        .map(|clock| claiming_game(clock, [&pippo, &pluto]));

    for game in &games {
        assert_flag_falls_on_time(&app, game);
    }
    assert_eq!([pippo.tally("kalah"), pluto.tally("kalah")], [[2, 2, 0], [2, 0, 0]]);
}
