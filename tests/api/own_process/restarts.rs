//! What is left after `kill -9`.

use crate::support::*;

#[test]
fn persisting_players() {
    // The Goose brief's third scenario, on the default table.
    let app = Parlour::start(&[]);
    app.post("/players", json!({"name": "Pippo"})).is(201);
    app.post("/players", json!({"name": "Pluto"})).is(201);
    app.post("/rolls", json!({"playerName": "Pluto", "firstDiceValue": 2, "secondDiceValue": 2})).ok();

    app.crash_and_restart();

    assert_eq!(
        app.get("/players").ok(),
        json!({"players": [{"name": "Pippo", "position": "Start"}, {"name": "Pluto", "position": "4"}]})
    );
}

#[test]
fn accounts_tokens_standings_and_saved_games_outlive_the_process() {
    let app = Parlour::start(&[]);
    let (pippo, pluto) = (app.sign_up_with_password("Pippo"), app.sign_up("Pluto"));
    pippo.beats(&pluto, json!({"kind": "kalah"}));
    let before = pippo.create(json!({"kind": "goose"}));
    let rolled = pippo.step(&before).ok();
    let race = Race::new(&app);
    race.run(2);
    race.call("PUT", "/save_game", json!({})).ok();

    app.crash_and_restart();

    app.log_in(&pippo.name, PASSWORD).ok();
    app.refresh(&pluto.refresh_token).ok();
    assert_eq!(pippo.tally("kalah"), [1, 1, 0]);
    assert_eq!(pippo.step(&before).ok(), rolled);
    race.call("PUT", "/resume_game", json!({})).ok();
    assert_eq!(race.make_a_move(&race.player, 1).ok()["position"], 7);
}
