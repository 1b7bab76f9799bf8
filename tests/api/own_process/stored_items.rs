//! The format of what is stored, and items that are damaged or missing, as after a restore.

use crate::support::*;

fn items(store: &Store, partition: &str) -> Vec<Value> {
    let all = store.call("Scan", json!({"TableName": "parlour"}))["Items"].take();
    all.list().iter().filter(|item| item["pk"]["S"].text().starts_with(partition)).cloned().collect()
}

fn formats(store: &Store, partition: &str) -> Vec<String> {
    items(store, partition).iter().map(|item| item["fmt"]["N"].text().to_owned()).collect()
}

fn damage(store: &Store, item: &Value) {
    store.call("PutItem", json!({"TableName": "parlour", "Item": item.with(json!({"data": {"B": "AAAA"}}))}));
}

fn lose(store: &Store, item: &Value) {
    store.call("DeleteItem", json!({"TableName": "parlour", "Key": {"pk": item["pk"], "sk": item["sk"]}}));
}

#[test]
fn every_item_is_written_in_the_one_format() {
    let (app, store) = Store::with_parlour();
    let pippo = app.sign_up("Pippo");

    pippo.act(&pippo.create(json!({"kind": "goose"})), "resign").ok();

    assert_eq!(distinct(formats(&store, "")), ["3"]);
}

#[test]
fn lists_and_deletion_skip_and_log_a_damaged_or_lost_game() {
    let (app, store) = Store::with_parlour();
    let pippo = app.sign_up("Pippo");
    let public = json!({"kind": "goose", "public": true, "seats": [pippo.seat(), {"open": true}]});
    let [whole, damaged, lost, damaged_row] = [(); 4].map(|()| pippo.create(public.clone()));
    damage(&store, &items(&store, &format!("game#{}", damaged.id()))[0]);
    lose(&store, &items(&store, &format!("game#{}", lost.id()))[0]);
    for row in items(&store, "").iter().filter(|row| row["sk"]["S"].text().ends_with(damaged_row.id())) {
        damage(&store, row);
    }

    assert_eq!(pippo.items("/v1/games?limit=1").pluck("id"), json!([whole.id()]));
    assert_eq!(app.items("/v1/lobby?limit=1").pluck("id"), json!([lost.id(), damaged.id(), whole.id()]));
    app.get(&damaged.path("")).error(500, "internal");
    assert!(app.log().contains("A lost or damaged item was skipped"));
    pippo.act(&whole, "cancel").ok();
    pippo.delete("/v1/me").is(204);
}

#[test]
fn a_tournament_goes_on_once_its_organiser_has_scored_a_damaged_game() {
    let (app, store) = Store::with_parlour();
    let players = app.players::<4>();
    let tournament = Tournament::started(&app, json!({}), &players);
    let games = tournament.games(1);
    let version = items(&store, &format!("game#{}", games[0].id())).remove(0);
    let (partition, sort) =
        (format!("tournament-games#{}", tournament.id), format!("result#{}", games[0].id()));
    let result = version.with(json!({"pk": {"S": partition}, "sk": {"S": sort}}));
    damage(&store, &version);
    damage(&store, &result);
    let [leaver, _] = seated(&games[1], &players);

    tournament.ask(leaver, "leave").ok();
    assert_eq!(tournament.pairings(1).pluck("points"), json!([null, [0, 1]]));
    let scored = tournament.set_result(&games[0], json!([1, 0])).ok();

    assert_eq!(scored["round"], 2);
    assert_eq!(tournament.pairings(1).pluck("points"), json!([[1, 0], [0, 1]]));
}

#[test]
fn an_offer_that_is_damaged_or_whose_game_is_lost_has_lapsed() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto, minnie, paperino] = app.players();
    let lost = pippo.find_match("kalah").ok();
    lose(&store, &items(&store, &format!("game#{}", lost.id()))[0]);

    assert_eq!(pluto.find_match("kalah").ok()["status"], "waiting");
    damage(&store, &items(&store, "offer#")[0]);
    let offered = minnie.find_match("kalah").ok();

    paperino.find_match("kalah").ok().has(json!({"id": offered.id(), "status": "playing"}));
}

#[test]
fn games_that_format_1_listed_only_by_creation_are_sorted_by_their_end_too() {
    let (app, store) = Store::with_clocked_app();
    let pippo = app.sign_up("Pippo");
    let games: Vec<_> =
        (0..53).map(|_| pippo.create(json!({"kind": "snail"}))).inspect(|_| app.wait(1)).collect();
    for game in games.iter().rev() {
        app.wait(1);
        pippo.act(game, "resign").ok();
    }
    for row in items(&store, "ended#") {
        lose(&store, &row);
    }
    app.wait(5);

    assert_eq!(pippo.items("/v1/games?sort=finished").pluck("id"), json!(games).pluck("id"));
    let (_, calls) = store.record(|| pippo.get("/v1/games?sort=finished&limit=3").ok());
    assert_eq!(calls.iter().map(|call| call.items_read).collect::<Vec<_>>(), [1, 4]);
}
