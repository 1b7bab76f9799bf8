use crate::support::*;

fn goose_from(positions: &[u8], players: &[&Player]) -> Value {
    start_game(json!({"kind": "goose", "dice": "manual", "position": {"positions": positions}}), players)
}

#[test]
fn resigning_loses_a_two_seat_game_even_from_ahead_and_repeating_changes_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = goose_from(&[0, 50], &[&pippo, &pluto]);

    let over = pluto.act(&game, "resign").ok();

    over.has(json!({
        "status": "finished", "turn": null, "seats": [{"left": false}, {"left": true}],
        "result": {"places": [1, 2], "outcomes": ["won", "lost"], "reason": "resigned"},
    }));
    assert_eq!(over.story(), ["resigned", "finished"]);
    assert_eq!(pluto.act(&game, "resign").ok(), over);
}

#[test]
fn a_paused_game_can_be_resigned() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pippo.act(&goose_from(&[0, 0], &[&pippo, &pluto]), "pause").ok();

    assert_eq!(pippo.act(&game, "resign").ok()["result"]["places"], json!([2, 1]));
}

#[test]
fn a_bot_plays_a_leavers_pieces_to_the_normal_end_and_the_leaver_comes_last() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = goose_from(&[30, 60, 2], &[&pippo, &pluto, &minnie]);

    let game = pippo.act(&game, "resign").ok();

    game.has(json!({"status": "playing", "turn": {"seat": 1}, "lastRoll": {"seat": 0}}));
    game["seats"][0].has(json!({"type": "player", "name": pippo.name, "left": true}));
    assert_eq!(
        pluto.roll(&game, &[1, 2]).ok()["result"],
        json!({"places": [3, 1, 2], "outcomes": ["lost", "won", "lost"], "reason": "completed"})
    );
}

#[test]
fn a_leaver_comes_last_even_with_the_best_board() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let players = [&pippo, &pluto, &minnie];
    let position = json!({"players": [{"cash": 9000}, {}, {"cash": 1000}], "round": 20});
    let game = start_game(json!({"kind": "monopoly", "dice": "manual", "position": position}), &players);

    pippo.act(&game, "resign").ok();
    pluto.roll(&game, &[4, 6]).ok();

    assert_eq!(minnie.roll(&game, &[4, 6]).ok()["result"]["places"], json!([3, 1, 2]));
}

#[test]
fn a_later_leaver_is_placed_above_an_earlier_one() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = goose_from(&[0, 50, 10], &[&pippo, &pluto, &minnie]);

    pluto.act(&game, "resign").ok();

    assert_eq!(
        minnie.act(&game, "resign").ok()["result"],
        json!({"places": [1, 3, 2], "outcomes": ["won", "lost", "lost"], "reason": "resigned"})
    );
}

#[test]
fn a_player_who_has_left_may_change_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = pluto.act(&goose_from(&[0, 0, 0], &[&pippo, &pluto, &minnie]), "resign").ok();

    pluto.roll(&game, &[1, 2]).forbidden();
    for action in ["pause", "cancel", "claim"] {
        pluto.act(&game, action).forbidden();
    }

    assert_eq!(pluto.act(&game, "resign").ok(), game);
}

#[test]
fn when_only_bots_stay_they_are_placed_as_the_board_stands() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let seats = json!([pippo.seat(), {"bot": "easy"}, {"bot": "easy"}]);
    let game =
        pippo.create(json!({"kind": "goose", "seats": seats, "position": {"positions": [30, 10, 20]}}));

    let over = pippo.act(&game, "resign").ok();

    over.has(json!({"board": game["board"], "result": {"places": [3, 2, 1], "outcomes": ["lost", "lost", "won"], "reason": "resigned"}}));
}

#[test]
fn all_of_the_callers_seats_leave_and_if_none_stays_the_game_is_cancelled() {
    let table = Table::new("goose", 2, json!({}));

    let over = table.host.act(&table, "resign").ok();

    over.has(json!({"status": "cancelled", "result": null, "seats": [{"left": true}, {"left": true}]}));
}

#[test]
fn a_bot_finishes_the_step_that_a_leaver_was_in() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let players = [&pippo, &pluto, &minnie];
    let position = json!({"players": [{"square": 10, "jailTurns": 0}, {"jailCards": 1}, {}]});
    let offer = start_game(json!({"kind": "monopoly", "position": position}), &players);
    let ashta = start_game(json!({"kind": "ashta", "dice": "manual"}), &players);
    pippo.play(&offer, json!({"type": "offer", "seat": 1, "price": 5})).ok();
    pippo.roll(&ashta, &[6]).ok();

    pluto.act(&offer, "resign").ok().has(json!({"board": {"offer": null}, "turn": {"seat": 0}}));
    pippo.act(&ashta, "resign").ok().has(json!({"board": {"die": null}, "turn": {"seat": 1}}));
}
