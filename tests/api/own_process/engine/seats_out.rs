//! A seat that is out frees its player.

use super::app;
use crate::support::*;

#[track_caller]
fn quit(player: &Player, game: &Value) -> Value {
    player.play(game, json!({"type": "quit"})).ok()
}

#[test]
fn a_player_who_is_out_is_not_asked_again_and_may_delete_their_account() {
    let app = app();
    let [pippo, pluto, minnie] = app.players();
    let game = start_game(json!({"kind": "quitting"}), &[&pippo, &pluto, &minnie]);
    pippo.delete("/v1/me").error(409, "wrong_status");

    let seats = quit(&pippo, &game)["seats"].take();

    assert_eq!([0, 1, 2].map(|seat: usize| seats[seat]["out"] == true), [true, false, false]);
    pippo.delete("/v1/me").is(204);
    pluto.delete("/v1/me").error(409, "wrong_status");
    pluto.play(&game, json!({"type": "pass"})).ok();
    assert_eq!(minnie.play(&game, json!({"type": "pass"})).ok().acting_seat(), 1);
    assert_eq!(
        quit(&pluto, &game)["result"],
        json!({"places": [3, 2, 1], "outcomes": ["lost", "lost", "won"], "reason": "completed"})
    );
}

#[test]
fn a_seat_that_is_out_does_not_count_as_staying_and_is_placed_above_a_leaver() {
    let app = app();
    let [pippo, pluto, minnie] = app.players();
    let game = start_game(json!({"kind": "quitting"}), &[&pippo, &pluto, &minnie]);
    quit(&pippo, &game);

    let over = pluto.act(&game, "resign").ok();

    assert_eq!(
        over["result"],
        json!({"places": [2, 3, 1], "outcomes": ["lost", "lost", "won"], "reason": "resigned"})
    );
    assert_eq!((pippo.tally("quitting"), minnie.tally("quitting")), ([1, 0, 0], [1, 1, 0]));
}

#[test]
fn the_game_ends_as_the_board_stands_when_only_bots_are_left_in() {
    let app = app();
    let pippo = app.sign_up("Pippo");
    let seats = json!([pippo.seat(), {"bot": "medium"}, {"bot": "medium"}]);
    let game = pippo.create(json!({"kind": "quitting", "seats": seats}));

    let over = quit(&pippo, &game);

    over.has(json!({"status": "finished", "board": {"scores": [0, 0, 0]}, "result": {"places": [3, 1, 1]}}));
}
