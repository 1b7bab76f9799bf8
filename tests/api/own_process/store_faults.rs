//! One fault of the store at a time. `chaos` mixes them.

use crate::support::*;

fn write_faults() -> impl Iterator<Item = Fault> {
    Fault::possible("PutItem").iter().copied()
}

#[test]
fn a_roll_is_applied_once_whatever_befalls_its_write() {
    let (app, store) = Store::with_parlour();

    for fault in write_faults() {
        let table = GooseTable::with(&app, &[("Pippo", 0)]);
        store.fail_next_write(fault);

        assert_eq!(table.roll("Pippo", 1, 2).ok()["newPosition"], "3", "{fault:?}");

        assert_eq!(table.positions(), json!(["3"]), "{fault:?}");
    }
}

#[test]
fn a_game_is_created_and_counted_once_whatever_befalls_its_transactions() {
    let (app, store) = Store::with_parlour();

    for fault in write_faults() {
        store.fail_next_write(fault);
        let pippo = app.sign_up("Pippo");
        store.fail_next_write(fault);
        let game = pippo.create(json!({"kind": "kalah"}));
        store.fail_next_write(fault);
        pippo.act(&game, "resign").ok();

        assert_eq!(pippo.tally("kalah"), [1, 0, 0], "{fault:?}");
        assert_eq!(pippo.items("/v1/games"), json!([]), "{fault:?}");
        assert_eq!(pippo.items("/v1/games?status=finished").pluck("id"), json!([game.id()]), "{fault:?}");
    }
}

#[test]
fn a_roll_that_is_written_again_keeps_the_dice_that_it_drew() {
    let (dice, store) = (DiceServer::start(), Store::start());
    let app = store.parlour(&[("ROLL_DICE_SERVER_URL", dice.url())]);

    for fault in write_faults() {
        let table = GooseTable::with(&app, &[("Pippo", 0)]);
        store.fail_next_write(fault);

        assert_eq!(dice.calls_during(|| table.roll_for("Pippo").ok()), 1, "{fault:?}");
    }
}

#[test]
fn short_and_empty_pages_lose_no_rows() {
    let (app, store) = Store::with_parlour();
    let pippo = app.sign_up("Pippo");
    let race = Race::new(&app);
    race.run(5);
    let mut history = String::new();
    for other in app.players::<4>() {
        pippo.befriend(&other).is(204);
        pippo.create(json!({"kind": "goose", "public": true, "seats": [pippo.seat(), {"open": true}]}));
        history = other.beats(&pippo, json!({"kind": "goose"})).path("/history");
    }
    let lists = [
        history.as_str(),
        "/v1/friends",
        "/v1/games",
        "/v1/games?status=finished&limit=3",
        "/v1/lobby",
        "/v1/rankings/goose?limit=2",
        "/v1/rankings/goose?friends=true",
        "/get_user_rankings",
    ];
    let read_all = || (lists.map(|list| pippo.items(list)), race.history(), pippo.get("/v1/me").ok());
    let expected = read_all();

    let mut calls = 0_u32;
    store.misbehave(move |_| {
        calls += 1;
        (!calls.is_multiple_of(3)).then_some(Fault::ShortPage)
    });

    assert_eq!(read_all(), expected);
}

#[test]
fn a_store_that_is_down_is_a_503_with_retry_after_and_the_server_recovers() {
    let (app, store) = Store::with_parlour();
    let table = GooseTable::with(&app, &[("Pippo", 0)]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));
    store.misbehave(|_| Some(Fault::Throttle));

    let replies =
        at_once([true, false], |classic| if classic { table.roll("Pippo", 1, 2) } else { pippo.step(&game) });

    replies[0].classic_error(503);
    replies[1].error(503, "unavailable");
    for reply in &replies {
        assert!(reply.header("retry-after").parse::<u32>().is_ok(), "{reply}");
    }
    let log = eventually("the failure to be logged", || {
        Some(app.log()).filter(|log| log.contains(r#""status":503"#))
    });
    assert!(log.contains("ProvisionedThroughputExceeded"), "the cause is not in the log:\n{log}");
    store.recover();
    assert_eq!((table.positions(), app.read(&game)), (json!(["Start"]), game));
}

#[test]
fn an_item_of_a_newer_format_is_a_clear_503_and_is_never_overwritten() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);
    let all_items = || store.call("Scan", json!({"TableName": "parlour"}))["Items"].clone();
    store.call(
        "UpdateItem",
        json!({
            "TableName": "parlour",
            "Key": {"pk": {"S": format!("game#{}", game.id())}, "sk": {"S": "v#0000000002"}},
            "ConditionExpression": "attribute_exists(pk)",
            "UpdateExpression": "SET fmt = :newer",
            "ExpressionAttributeValues": {":newer": {"N": "99"}},
        }),
    );
    let before = all_items();

    for reply in [app.get(&game.path("")), pippo.act(&game, "rolls"), pluto.act(&game, "resign")] {
        reply.error(503, "unavailable").mentions("newer");
    }

    assert_eq!(all_items(), before);
}
