use super::*;

#[test]
fn a_deletion_erases_only_if_its_query_says_true() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let game = pippo.beats(&pluto, json!({"kind": "kalah"}));

    pippo.delete("/v1/me?erase=yes").invalid().mentions("erase");
    pippo.delete("/v1/me?erase=false").is(204);

    wait_for_erasures(&store);
    assert_eq!(app.read(&game)["creator"], pippo.name);
}

#[test]
fn each_erasure_changes_a_games_etags() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let game = pippo.beats(&pluto, json!({"kind": "kalah"}));
    let etags = || ["", "?version=1"].map(|query| app.get(&game.path(query)).header("etag"));

    let before = etags();
    erase(&store, &pippo);
    let between = etags();
    erase(&store, &pluto);

    assert_eq!(distinct([before, between, etags()].concat()).len(), 6);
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
