//! Snail Race's three lists: a game's moves, a player's games, and the rankings.

use crate::support::*;

#[test]
fn the_history_has_a_row_per_move_oldest_first() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.run(3);

    let reply = race.call("GET", "/get_game_history", json!({})).ok();

    reply["history"].has(json!([
        {"player": race.player, "dice": 5, "position": 5},
        {"player": race.opponent, "dice": 1, "position": 1},
        {"player": race.player, "dice": 5, "position": 15},
    ]));
    for row in reply["history"].list() {
        assert_eq!(
            row.keys(),
            ["date", "dice", "message", "player", "player_opponent", "position", "urlsafekey"]
        );
        assert_eq!(row["player_opponent"], format!("{} VS {}", race.player, race.opponent));
        assert_eq!(row["urlsafekey"], race.key);
        assert!(row["message"].text().contains(row["player"].text()), "{row}");
    }
    assert!(reply["history"].list().is_sorted_by_key(|row| row["date"].time()));
    assert!(reply["nextCursor"].is_null());
}

#[test]
fn a_page_of_the_history_stops_at_the_limit_and_counts_only_moves() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.call("PUT", "/save_game", json!({})).ok();
    race.call("PUT", "/resume_game", json!({})).ok();
    race.run(5);
    let path = format!("/get_game_history?urlsafekey={}&limit=2", race.key);

    assert_eq!(app.get(&path).ok()["history"].pluck("position"), json!([5, 1]));
    assert_eq!(app.all_pages(&path, "history").pluck("position"), json!([5, 1, 15, 2, 25]));
}

#[test]
fn a_players_games_on_either_side_are_listed_unfinished_first() {
    let app = TestApp::shared();
    let (ada, bob) = (app.sign_in("Ada"), app.sign_in("Bob"));
    let invited = Race::between(&app, &bob, &ada);
    let finished = Race::between(&app, &ada, &bob);
    let newest = Race::between(&app, &ada, "computer");
    finished.run(RACE_MOVES);

    let games = app.races_of(&ada);

    assert_eq!(games.pluck("status"), json!(["playing", "playing", "finished"]));
    assert_eq!(
        sorted(games.list()[..2].iter().map(|game| game["urlsafekey"].text())),
        sorted([invited.key.as_str(), newest.key.as_str()])
    );
    assert_eq!(games[2].keys(), ["created", "opponent", "player", "status", "urlsafekey"]);
    games[2].has(json!({"player": ada, "opponent": bob, "urlsafekey": finished.key}));
    assert!(games[2]["created"].time() <= finished.history()[0]["date"].time());
    assert_eq!(app.all_pages(&format!("/get_user_games?username={ada}&limit=1"), "history"), games);
}

#[test]
fn only_a_known_player_has_games() {
    let app = TestApp::shared();

    app.get(&format!("/get_user_games?username={}", unique("Nobody"))).classic_error(404);
    app.get("/get_user_games").classic_error(400).mentions_one_of(&["username", "player"]);
}

#[test]
fn the_rankings_sum_finished_games_and_put_most_wins_first() {
    let app = TestApp::shared();
    let (ada, bob, idle) = (app.sign_in("Ada"), app.sign_in("Bob"), app.sign_in("Idle"));
    Race::between(&app, &bob, &ada).run(RACE_MOVES);
    Race::between(&app, &bob, &ada).run(RACE_MOVES);
    Race::between(&app, &ada, &bob).run(3);

    app.ranking_after(2, &bob).has(json!({"number_games": 2, "won": 2, "score": 2 * WINNING_SCORE}));
    app.ranking_after(2, &ada).has(json!({"number_games": 2, "won": 0, "score": 2 * LOSING_SCORE}));
    assert_eq!(app.ranking_after(0, &idle), json!({"player": idle, "number_games": 0, "won": 0, "score": 0}));
    assert!(app.get("/get_user_rankings").ok()["items"].list().is_sorted_by_key(|row| -row["won"].int()));
}

#[test]
fn a_bad_limit_or_cursor_is_refused() {
    let app = TestApp::shared();

    for limit in ["0", "-1", "many"] {
        app.get(&format!("/get_user_rankings?limit={limit}")).classic_error(400).mentions("limit");
    }
    app.get("/get_user_rankings?cursor=made-up").classic_error(400).mentions("cursor");
}
