//! What the limits keep in the store, and what they cost there.

use std::cell::Cell;

use super::{over_quota, public_site_on};
use crate::support::*;

fn simulate(player: &Client, games: u32) -> Reply {
    player.post("/v1/simulations", json!({"kind": "goose", "seats": ["easy", "easy"], "games": games}))
}

/// The milliseconds of study that all players have been charged.
fn studied(store: &Store) -> i64 {
    let total = Cell::new(0);
    store.rewrite(|item| {
        if item["sk"] == "study" {
            let used = item["record"]["used"].as_object().unwrap();
            total.set(total.get() + used.values().map(Json::int).sum::<i64>());
        }
    });
    total.get()
}

#[test]
fn two_servers_on_one_store_share_a_quota_even_in_a_race() {
    let store = Store::start();
    let first = public_site_on(&store);
    let second = first.another();
    for _ in 0..58 {
        first.sign_up("Pippo");
        second.sign_up("Pluto");
    }

    let servers: [&Client; 2] = [&first, &second];
    let replies =
        at_once(0..8, |n: usize| servers[n % 2].post("/v1/players", json!({"name": unique("Qui")})));

    assert_eq!([201, 429].map(|status| count_status(&replies, status)), [4, 4]);
}

#[test]
fn a_player_is_charged_the_time_that_their_studies_took_up_to_30_seconds_a_minute() {
    let store = Store::start();
    let app = public_site_on(&store);
    let [pippo, pluto] = app.players();
    simulate(&pippo, 0).invalid();
    assert_eq!(studied(&store), 0);
    simulate(&pippo, 1).ok();
    assert!(studied(&store) > 0);

    // Stands in for half a minute of work.
    store.rewrite(|item| {
        if item["sk"] == "study" {
            for millis in item["record"]["used"].as_object_mut().unwrap().values_mut() {
                *millis = json!(30_000);
            }
        }
    });
    app.wait(15);

    over_quota(simulate(&pippo, 1), 45).mentions("30 seconds a minute").mentions("45 seconds");
    over_quota(pippo.post("/v1/analysis", json!({"kind": "kalah", "millis": 1})), 45);
    simulate(&pluto, 1).ok();
    app.wait(45);
    simulate(&pippo, 1).ok();
}

#[test]
fn a_warm_move_is_still_one_put_of_one_write_unit() {
    let store = Store::start();
    let app = public_site_on(&store);
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    let (_, calls) = store.record(|| pippo.play(&game, sow(5)).ok());

    let operations: Vec<_> = calls.iter().map(|call| call.operation.as_str()).collect();
    assert_eq!((operations, calls[0].capacity_units), (vec!["PutItem"], 1.0));
}

#[test]
fn any_other_site_keeps_no_quota_and_reads_none() {
    let store = Store::start();
    let app = store.clocked_app();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);

    assert_eq!(store.record(|| simulate(&pippo, 1).ok()).1, []);
    let (_, calls) =
        store.record(|| pippo.create(json!({"kind": "kalah", "seats": [pippo.seat(), pluto.seat()]})));
    // After the recordings, since the timers read a stopped clock's alarm a moment later.
    pippo.act(&game, "pause").ok();

    assert!(calls.iter().all(|call| call.operation != "Query"), "{calls:?}");
    for table in ["parlour", "parlour-credentials"] {
        let items = store.call("Scan", json!({"TableName": table})).to_string();
        assert!(!items.contains("quota#") && !items.contains("sign-ups#"));
    }
}
