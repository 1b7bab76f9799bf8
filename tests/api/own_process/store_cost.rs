//! What requests cost in DynamoDB, counted at the proxy.

use crate::support::*;

fn operations(calls: &[Call]) -> Vec<&str> {
    calls.iter().map(|call| call.operation.as_str()).collect()
}

/// The write units of each move but the last of a game between two players and some bots, or of its first so many.
#[track_caller]
fn write_units_of_moves(kind: &str, bots: usize, most_moves: usize) -> Vec<f64> {
    let (app, store) = Store::with_clocked_app();
    let [pippo, pluto] = app.players();
    let seats = [vec![pippo.seat(), pluto.seat()], vec![json!({"bot": "medium"}); bots]].concat();
    let mut game = pluto.act(&pippo.create(json!({"kind": kind, "seats": seats})), "join").ok();
    let mut units = Vec::new();
    while units.len() < most_moves {
        // A game with secrets lists a seat's moves only to that seat.
        let player = to_act(&game, &[&pippo, &pluto]);
        let own_view = player.get(&game.path("")).ok();
        let (next, calls) = store.record(|| player.step(&own_view).ok());
        if next["status"] == "finished" {
            break;
        }
        assert_eq!(operations(&calls), ["PutItem"], "version {}", next.version());
        units.push(calls[0].capacity_units);
        game = next;
    }
    units
}

#[test]
fn a_warm_move_is_one_put_of_one_write_unit() {
    for kind in ["goose", "snail", "ashta", "kalah", "goose_traditional", "chowka_bhara"] {
        let units = write_units_of_moves(kind, 0, 60);

        assert!(!units.is_empty() && units.iter().all(|&unit| unit == 1.0), "{kind}: {units:?}");
    }
}

#[test]
fn a_move_of_monopoly_averages_at_most_one_and_a_half_write_units() {
    for (kind, bots) in [("monopoly", 0), ("monopoly_full", 2)] {
        // The dice are not seeded, and one game's average swings with them.
        let units: Vec<_> = (0..3).flat_map(|_| write_units_of_moves(kind, bots, usize::MAX)).collect();

        assert!(units.iter().sum::<f64>() / units.len() as f64 <= 1.5, "{kind}: {units:?}");
    }
}

#[test]
fn a_classic_move_is_one_query_and_one_put() {
    let (app, store) = Store::with_clocked_app();
    let (table, race) = (GooseTable::with(&app, &[("Pippo", 0)]), Race::new(&app));

    assert_eq!(operations(&store.record(|| table.roll("Pippo", 1, 2).ok()).1), ["Query", "PutItem"]);
    assert_eq!(operations(&store.record(|| race.make_a_move(&race.player, 3).ok()).1), ["Query", "PutItem"]);
}

#[test]
fn a_move_costs_the_same_at_a_high_version_as_at_a_low_one_watched_or_not() {
    let (app, store) = Store::with_clocked_app();
    let host = app.sign_up("Host");
    let game = host.endless_game();
    let cost_of_a_move = || store.record(|| host.roll(&game, &[1]).ok()).1;

    let early = cost_of_a_move();
    for _ in 0..300 {
        host.roll(&game, &[1]).ok();
    }
    let _socket = app.watch(&game);

    assert_eq!(cost_of_a_move(), early);
}

#[test]
fn no_list_scans_or_loads_more_than_its_page_needs() {
    const ROWS: usize = 20;
    const PAGE: usize = 3;
    let (app, store) = Store::with_clocked_app();
    let (pippo, ada) = (app.sign_up("Pippo"), app.sign_in("Ada"));
    let race = Race::between(&app, &ada, "computer");
    let long_game = pippo.endless_game();
    race.run(ROWS);
    for other in app.players::<ROWS>() {
        pippo.befriend(&other).is(204);
        pippo.beats(&other, json!({"kind": "goose", "rated": true}));
        pippo.create(json!({"kind": "goose", "public": true, "seats": [pippo.seat(), {"open": true}]}));
        pippo.roll(&long_game, &[1]).ok();
        Race::between(&app, &ada, &app.sign_in("Bob"));
    }

    for list in [
        "/v1/friends?",
        "/v1/games?",
        "/v1/games?status=finished&",
        "/v1/lobby?",
        "/v1/lobby?kind=goose&",
        "/v1/rankings/goose?",
        "/v1/rankings/goose?by=rating&",
        &long_game.path("/history?"),
        "/get_user_rankings?",
        &format!("/get_user_games?username={ada}&"),
        &format!("/get_game_history?urlsafekey={}&", race.key),
    ] {
        let first_page = format!("{list}limit={PAGE}");
        let second_page = with_cursor(&first_page, pippo.get(&first_page).ok()["nextCursor"].text());
        for path in [first_page, second_page] {
            let (_, calls) = store.record(|| pippo.get(&path).ok());

            // A row may need its game too, and a list may look one row ahead and check its owner.
            let items_read: usize = calls.iter().map(|call| call.items_read).sum();
            assert!((PAGE..=2 * (PAGE + 1) + 1).contains(&items_read), "{path}: {calls:?}");
            assert!(!operations(&calls).contains(&"Scan"), "{path}");
        }
    }
}

#[test]
fn signing_up_and_inviting_read_in_batches() {
    let (app, store) = Store::with_clocked_app();
    let (pippo, to_sign_up) = store.record(|| app.sign_up("Pippo"));
    let setup = json!({"kind": "kalah", "seats": [pippo.seat(), app.sign_up("Pluto").seat()]});

    let (_, to_invite) = store.record(|| pippo.create(setup));

    assert_eq!(operations(&to_sign_up), ["BatchGetItem", "TransactWriteItems"]);
    // The last asks whether the guest has alerts. On AWS that is left to `notify`.
    assert_eq!(
        operations(&to_invite),
        ["BatchGetItem", "BatchGetItem", "TransactWriteItems", "BatchGetItem"]
    );
}

#[test]
fn a_players_session_costs_one_read_in_five_seconds() {
    let (app, store) = Store::with_clocked_app();
    let host = app.sign_up("Host");
    let game = host.endless_game();

    let (_, calls) = store.record(|| {
        for _ in 0..10 {
            app.wait(1);
            at_once(0..4, |_| host.get(&game.path("")).ok());
            host.roll(&game, &[1]).ok();
        }
    });

    assert_eq!(operations(&calls).iter().filter(|operation| operation.ends_with("GetItem")).count(), 2);
}
