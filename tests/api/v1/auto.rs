//! "Roll for me", and games with no clock.

use crate::support::*;

fn newest_steps(app: &Client, game: &Value) -> Value {
    app.history(game).list().last().unwrap()["steps"].clone()
}

#[test]
fn a_forced_roll_is_made_in_the_version_that_gives_the_turn() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game =
        pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat()], "dice": "verifiable"}));
    pippo.set_auto(&game, true).ok()["seats"][0].has(json!({"auto": true}));

    let started = pluto.act(&game, "join").ok();
    let rolled = pluto.step(&started).ok();

    assert_eq!((started.acting_player(), rolled.acting_player()), (&*pluto.name, &*pluto.name));
    assert_eq!(newest_steps(&app, &game).pluck("seat"), json!([1, 0]));
    assert_eq!(pippo.set_auto(&game, true).ok().version(), rolled.version());
    let off = pippo.set_auto(&game, false).ok();
    assert_eq!(off["seats"][0].get("auto"), None);
    off["events"].has(json!([{"type": "autoSet", "seat": 0, "on": false}]));
    // The switch has not made the other player's request stale.
    let rolled = pluto.step(&rolled).ok();
    assert!(rolled["status"] == "finished" || rolled.acting_player() == pippo.name);
    app.sign_up("Stranger").set_auto(&game, true).forbidden();
}

#[test]
fn a_choice_is_left_to_the_player_and_an_only_move_is_not() {
    let app = TestApp::shared();
    let players @ [pippo, pluto] = &app.players();
    let with_pits = |pits: Value| {
        let position = json!({"pits": [pits, [4, 4, 4, 4, 4, 4]], "stores": [0, 0]});
        pippo
            .set_auto(&start_game(json!({"kind": "kalah", "position": position}), &players.each_ref()), true)
            .ok()
    };

    assert_eq!(with_pits(json!([0, 0, 0, 0, 12, 12])).acting_player(), pippo.name);
    assert_eq!(with_pits(json!([0, 0, 0, 0, 0, 24])).acting_player(), pluto.name);
}

#[test]
fn nobodys_own_dice_are_rolled_for_them() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose", "dice": "manual"}), &[&pippo, &pluto]);

    assert_eq!(pippo.set_auto(&game, true).ok()["lastRoll"], Value::Null);
}

#[test]
fn a_proposal_is_not_played_away_and_declining_it_lets_play_go_on() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);
    pippo.propose(&pluto.set_auto(&game, true).ok(), "draw").ok();

    let offered = pippo.act(&game, "rolls").ok();

    assert_eq!((offered.acting_player(), &offered["proposal"]["type"]), (&*pluto.name, &json!("draw")));
    assert_eq!(pluto.decline(&offered).ok()["lastRoll"]["seat"], 1);
}

#[test]
fn the_switch_does_not_stand_in_the_way_of_a_takeback() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);
    pippo.play(&game, sow(1)).ok();

    let proposed = pippo.propose(&pluto.set_auto(&game, true).ok(), "takeback").ok();

    pluto.accept(&proposed).ok().has(json!({"board": game["board"], "seats": [{}, {"auto": true}]}));
}

#[test]
fn an_untimed_game_has_no_deadline_nor_has_its_rematch() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let untimed = json!({"kind": "kalah", "untimed": true});
    let without_clock = json!({"turnSeconds": null, "clock": null, "turn": {"deadline": null}});

    let game = start_game(untimed.clone(), &[&pippo, &pluto]);

    game.has(without_clock.clone());
    pluto.act(&game, "claim").error(409, "too_early");
    pluto.act(&game, "resign").ok();
    pippo.act(&game, "rematch").ok();
    pluto.act(&game, "rematch").ok().has(without_clock);
    for other in [json!({"rated": true}), json!({"turnSeconds": 60}), json!({"clock": {"seconds": 60}})] {
        let seats = json!({"seats": [pippo.seat(), pluto.seat()]});
        pippo.try_create(untimed.with(seats).with(other)).invalid().mentions("untimed");
    }
}
