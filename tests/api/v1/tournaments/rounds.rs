use crate::support::*;

/// In each game, the one who is later in `players` resigns.
fn favourites_win(tournament: &Tournament, round: usize, players: &[Player]) {
    for game in tournament.games(round) {
        let is_seated = |player: &&Player| seated(&game, players).iter().any(|it| it.name == player.name);
        players.iter().rfind(is_seated).unwrap().act(&game, "resign").ok();
    }
}

#[test]
fn a_round_robin_of_three_runs_to_its_end_and_a_bye_is_worth_nothing() {
    let app = TestApp::shared();
    let players = app.players::<3>();
    let tournament = Tournament::started(&app, json!({}), &players);
    tournament.read().has(json!({"status": "playing", "round": 1, "rounds": 3, "takesEntries": false}));
    tournament.pairings(1).has(json!([
        {"round": 1, "points": null, "byHand": false},
        {"round": 1, "players": [players[0].name, null], "gameId": null, "points": [0, 0]},
    ]));
    assert_eq!(tournament.pairings(2), json!([]));

    for round in 1..=3 {
        favourites_win(&tournament, round, &players);
    }

    tournament.read().has(json!({"status": "finished", "round": 3, "standings": [
        {"rank": 1, "name": players[0].name, "points": 2, "tieBreak": 1, "withdrawn": false},
        {"rank": 2, "name": players[1].name, "points": 1, "tieBreak": 0},
        {"rank": 3, "name": players[2].name, "points": 0, "tieBreak": 0},
    ]}));
    let all = app.items(&tournament.path("/pairings?limit=4"));
    assert_eq!(all.pluck("round"), json!([1, 1, 2, 2, 3, 3]));
    tournament.ask(&players[0], "leave").error(409, "wrong_status").mentions("finished");
}

#[test]
fn a_swiss_gives_a_point_for_a_bye_and_takes_late_entries_for_half_of_its_rounds() {
    let app = TestApp::shared();
    let mut players = app.players::<5>();
    let tournament = Tournament::started(&app, json!({"system": "swiss", "rounds": 3}), &players[..3]);
    let bye = tournament.pairings(1)[1].clone();
    bye.has(json!({"gameId": null, "points": [1, 0], "played": false}));
    // The lot has chosen who sits out. Put them third.
    let idle = players.iter().position(|player| bye["players"][0] == player.name).unwrap();
    players.swap(idle, 2);

    tournament.ask(&players[3], "join").ok();
    favourites_win(&tournament, 1, &players);

    let opponents = |game: &Value| sorted(seated(game, &players).map(|player| player.name.clone()));
    let names = |one: usize, other: usize| sorted([one, other].map(|index| players[index].name.clone()));
    assert_eq!(tournament.games(2).iter().map(opponents).collect::<Vec<_>>(), [names(0, 2), names(1, 3)]);
    tournament.ask(&players[4], "join").error(409, "wrong_status").mentions("entries");
}

#[test]
fn a_swiss_ends_early_rather_than_pair_two_again() {
    let app = TestApp::shared();
    let players = app.players::<2>();
    let tournament = Tournament::started(&app, json!({"system": "swiss", "rounds": 5}), &players);

    favourites_win(&tournament, 1, &players);

    tournament.read().has(json!({"status": "finished", "round": 1, "rounds": 5}));
}

#[test]
fn the_last_games_of_a_round_ending_at_once_start_one_next_round() {
    let app = TestApp::shared();
    let players = app.players::<6>();
    let tournament = Tournament::started(&app, json!({"system": "swiss"}), &players);

    at_once(tournament.games(1), |game| {
        seated(&game, &players)[1].act(&game, "resign").ok();
        tournament.read()
    });

    let now = tournament.read();
    assert_eq!(now["round"], 2);
    assert_eq!(now["standings"].pluck("points"), json!([1, 1, 1, 0, 0, 0]));
    let games = tournament.games(2);
    for player in &players {
        let active = player.items("/v1/games").pluck("id");
        assert_eq!(active.list().len(), 1);
        assert!(games.iter().any(|game| game["id"] == active[0] && game.version() == 1));
    }
}
