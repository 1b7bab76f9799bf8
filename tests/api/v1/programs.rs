//! Accounts that belong to programs. That they are in no ranking is in `tests/use_cases`.

use crate::support::*;

#[test]
fn only_a_programs_profile_says_program() {
    let app = TestApp::shared();
    let robby = app.sign_up_program("Robby");
    let pippo =
        app.signed_in(&app.post("/v1/players", json!({"name": unique("Pippo"), "bot": false})).is(201));

    assert_eq!(robby.get("/v1/me").ok()["program"], true);
    assert_eq!(app.get(&robby.profile_path()).ok()["program"], true);
    assert!(!app.get(&pippo.profile_path()).ok().keys().contains(&"program"));
    app.post("/v1/players", json!({"name": unique("Robby"), "bot": "yes"})).invalid().mentions("bot");
}

#[test]
fn a_programs_seat_says_so_however_it_came_there() {
    let app = TestApp::shared();
    let (pippo, robby) = (app.sign_up("Pippo"), app.sign_up_program("Robby"));
    let open = || pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), {"open": true}]}));
    let joined = robby.act(&open(), "join").ok();
    let finished = robby.act(&joined, "resign").ok();

    for game in [
        pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), robby.seat()]})),
        robby.create(json!({"kind": "goose"})),
        pippo.post(&open().path("/invite"), robby.seat()).ok(),
        pippo.act(&finished, "rematch").ok(),
        pippo.items("/v1/games?status=finished")[0].clone(),
        joined,
    ] {
        for seat in game["seats"].list() {
            let expected = (seat["player"] == robby.name).then_some(json!(true));
            assert_eq!(seat.get("program").cloned(), expected, "{game}");
        }
    }
}

#[test]
fn a_program_is_refused_a_quick_match() {
    let app = TestApp::shared();
    let robby = app.sign_up_program("Robby");

    robby.find_match("kalah").forbidden().mentions("program");

    assert_eq!(robby.items("/v1/games"), json!([]));
}

#[test]
fn a_rated_game_with_a_program_counts_but_changes_no_rating() {
    let app = TestApp::shared();
    let ([pippo, pluto], robby) = (app.players(), app.sign_up_program("Robby"));
    let rated = json!({"kind": "snail", "rated": true});
    pippo.beats(&pluto, rated.clone());

    pippo.beats(&robby, rated.clone());
    robby.beats(&pippo, rated);

    assert_eq!(pippo.standing("snail"), json!({"played": 3, "won": 2, "drawn": 0, "rating": 3.44}));
    assert_eq!(robby.standing("snail"), json!({"played": 2, "won": 1, "drawn": 0, "rating": null}));
}

#[test]
fn a_program_that_declined_does_not_keep_a_game_from_being_rated() {
    let app = TestApp::shared();
    let ([pippo, pluto], robby) = (app.players(), app.sign_up_program("Robby"));
    let game = pippo
        .create(json!({"kind": "goose", "rated": true, "seats": [pippo.seat(), pluto.seat(), robby.seat()]}));
    robby.act(&game, "decline").ok();
    pluto.act(&game, "join").ok();
    pippo.act(&game, "start").ok();

    pluto.act(&game, "resign").ok();

    assert_eq!(pippo.standing("goose")["rating"], 3.44);
}
