use super::*;

#[test]
fn erasing_is_refused_as_deleting_is_and_needs_asking_for() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    pippo.delete(ERASE).error(409, "wrong_status");
    pippo.act(&game, "resign").ok();
    pippo.delete("/v1/me?erase=yes").invalid().mentions("erase");
    pippo.delete("/v1/me?erase=false").is(204);

    wait_for_erasures(&store);
    assert_eq!(app.read(&game)["creator"], pippo.name);
}

#[test]
fn labels_invitations_departures_and_rematches_lose_the_name() {
    let (app, store) = Store::with_parlour();
    let ([pluto, minnie], robby) = (app.players(), app.sign_up_program("Robby"));
    let label = unique("Nickname");
    let seats = json!([{"player": robby.name, "label": label}, robby.seat(), pluto.seat()]);
    let shared = robby.create(json!({"kind": "goose", "seats": seats}));
    pluto.act(&shared, "join").ok();
    robby.act(&shared, "resign").ok();
    let rematch = pluto.act(&shared, "rematch").ok();
    robby.act(&rematch, "decline").ok();
    pluto.act(&shared, "rematch").ok();
    let seats = json!([pluto.seat(), {"open": true}, {"open": true}]);
    let open = pluto.create(json!({"kind": "goose", "public": true, "seats": seats}));
    robby.act(&open, "join").ok();
    robby.act(&open, "leave").ok();
    pluto.post(&open.path("/invite"), robby.seat()).ok();

    erase(&store, &robby);

    for name in [&robby.name, &label] {
        assert_not_stored(&store, name);
        for game in [&shared, &rematch, &open] {
            assert_not_shown(&json!([app.read(game), app.history(game)]), name);
        }
    }
    let seats = app.read(&shared)["seats"].take();
    assert_eq!(seats.pluck("name"), json!([FORMER, "Former player 2", pluto.name]));
    assert_eq!(seats.pluck("player"), json!([FORMER, FORMER, pluto.name]));
    assert_eq!(app.history(&open)[2]["events"][0]["text"], "Former player leaves");
    minnie.act(&open, "join").ok();
    assert_eq!(pluto.act(&open, "start").ok()["status"], "playing");
}

#[test]
fn two_erased_players_stay_two_and_change_the_etag_each_time() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let game = pippo.beats(&pluto, json!({"kind": "kalah"}));
    let etags = || ["", "?version=1"].map(|query| app.get(&game.path(query)).header("etag"));

    let before = etags();
    erase(&store, &pippo);
    let between = etags();
    erase(&store, &pluto);

    assert_eq!(distinct([before, between, etags()].concat()).len(), 6);
    let erased = app.read(&game);
    let players = erased["seats"].pluck("player");
    assert_eq!(sorted(players.list().iter().map(Json::text)), [FORMER, "Former player 2"]);
    assert_eq!([&erased["creator"], &app.history(&game)[0]["by"]], [&players[0]; 2]);
    assert_eq!((erased.version(), &erased["result"]), (game.version(), &game["result"]));
}

#[test]
fn a_running_game_gets_one_version_that_disturbs_nothing_and_only_that_is_pushed() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto, minnie] = app.players();
    let game = left_running(&[&pippo, &pluto, &minnie]);
    let mut feed = minnie.feed();

    erase(&store, &pippo);

    let restated = app.read(&game);
    restated.has(json!({"version": game.version() + 1, "board": game["board"], "turn": game["turn"]}));
    // The roll is sent for the version from before the erasure.
    let rolled = to_act(&game, &[&pluto, &minnie]).step(&game).ok();
    feed.hears_of(&rolled);
    assert_eq!(
        sorted(feed.heard.iter().map(|it| it["game"].version())),
        [restated.version(), rolled.version()]
    );
    assert_eq!(pluto.act(&game, "resign").ok()["status"], "finished");
    assert_not_stored(&store, &pippo.name);
}

#[test]
fn an_open_proposal_outlives_an_erasure() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto, minnie] = app.players();
    let proposed = pluto.propose(&left_running(&[&pippo, &pluto, &minnie]), "draw").ok();

    erase(&store, &pippo);

    assert_eq!(minnie.accept(&proposed).ok()["result"]["reason"], "agreed");
    minnie.act(&proposed, "rematch").error(409, "wrong_status").mentions("Former player has deleted");
    assert_not_stored(&store, &pippo.name);
}

#[test]
fn no_feeds_tag_is_left_to_tie_a_players_games_together() {
    const TAG: &str = "oneTagForAll";
    let (app, store) = Store::with_parlour();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));
    pippo.post(&game.path("/rolls"), json!({"feedTag": TAG})).ok();
    pippo.act(&game, "resign").ok();
    assert_eq!(items_with(&store, TAG).len(), 1);

    erase(&store, &pippo);

    assert_not_stored(&store, TAG);
}
