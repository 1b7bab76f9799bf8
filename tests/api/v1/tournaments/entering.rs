use crate::support::*;

#[test]
fn before_the_start_players_come_and_go_and_leave_no_trace() {
    let app = TestApp::shared();
    let [clarabella, pippo] = app.players();
    let tournament = clarabella.organise(json!({}), &[]);
    tournament.read().has(json!({
        "status": "waiting", "organiser": clarabella.name, "round": 0, "turnSeconds": 120, "standings": [],
    }));

    let joined = tournament.ask(&pippo, "join").ok();
    assert_eq!(tournament.ask(&pippo, "join").ok(), joined);
    assert_eq!(joined["standings"].pluck("name"), json!([pippo.name]));
    tournament.ask(&clarabella, "start").error(409, "too_early");

    assert_eq!(tournament.ask(&pippo, "leave").ok()["standings"], json!([]));
    assert_eq!(pippo.items("/v1/tournaments?mine=true"), json!([]));
}

#[test]
fn who_leaves_forfeits_the_running_game_and_those_to_come() {
    let app = TestApp::shared();
    let players = app.players::<4>();
    let tournament = Tournament::started(&app, json!({}), &players);
    let games = tournament.games(1);
    let [leaver, opponent] = seated(&games[0], &players);

    tournament.ask(leaver, "leave").ok();

    app.read(&games[0]).has(json!({"result": {"places": [2, 1], "reason": "resigned"}}));
    tournament.standing(leaver).has(json!({"points": 0, "withdrawn": true, "withdrawnBecause": "left"}));
    tournament.pairings(1)[0].has(json!({"points": [0, 1], "played": false, "counts": false}));
    assert_eq!(tournament.standing(opponent)["points"], 0, "the leaver has not played half");

    seated(&games[1], &players)[0].act(&games[1], "resign").ok();
    let next = tournament.pairings(2);
    let forfeited = next.list().iter().find(|pairing| pairing["gameId"].is_null()).unwrap();
    let points = if forfeited["players"][0] == leaver.name { [0, 1] } else { [1, 0] };
    assert_eq!(forfeited["points"], json!(points));
}

#[test]
fn leaving_costs_rating_only_once_the_leaver_has_played() {
    let app = TestApp::shared();
    for has_played in [false, true] {
        let players = app.players::<2>();
        let tournament = Tournament::started(&app, json!({"rated": true}), &players);
        let game = tournament.games(1).remove(0);
        let [leaver, _] = seated(&game, &players);
        if has_played {
            leaver.play(&game, sow(1)).ok();
        }

        assert_eq!(tournament.ask(leaver, "leave").ok()["status"], "finished");

        tournament.ask(leaver, "leave").ok();
        assert_eq!(leaver.tally("kalah"), [i64::from(has_played), 0, 0]);
    }
}

#[test]
fn deleting_an_account_withdraws_its_player_and_cancels_what_only_they_could_start() {
    let app = TestApp::shared();
    let players = app.players::<3>();
    let resting = &players[0];
    let running = Tournament::started(&app, json!({}), &players);
    let waiting = players[1].organise(json!({}), &players);
    let own = resting.organise(json!({}), &[]);

    resting.delete("/v1/me").is(204);

    assert_eq!(running.standing(resting)["withdrawn"], true);
    assert_eq!(waiting.read()["players"], 2);
    assert_eq!(app.get(&own.path("")).ok()["status"], "cancelled");
    waiting.ask(resting, "join").error(401, "unauthorized");
}
