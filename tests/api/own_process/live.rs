//! The WebSocket that pushes a game's versions.

use crate::support::*;

#[test]
fn every_watcher_gets_each_kind_of_change_without_asking() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat()]}));
    let mut sockets = [app.watch(&game), app.watch(&game)];

    for (player, action) in [(&pluto, "join"), (&pippo, "rolls"), (&pluto, "pause"), (&pluto, "resign")] {
        let changed = player.act(&game, action).ok();
        for socket in &mut sockets {
            assert_eq!(socket.receive(changed.version()), changed);
        }
    }

    let rematch = pippo.act(&game, "rematch").ok();
    assert_eq!(sockets[0].receive(6)["rematch"], rematch.id());
}

#[test]
fn a_watcher_hears_of_no_other_game() {
    let app = Parlour::start(&[]);
    let pippo = app.sign_up("Pippo");
    let [watched, other] = ["goose", "snail"].map(|kind| pippo.create(json!({"kind": kind})));
    let mut socket = app.watch(&watched);

    pippo.step(&other).ok();
    let moved = pippo.step(&watched).ok();

    assert_eq!(socket.receive(2), moved);
}

#[test]
fn a_keep_alive_leaves_the_socket_open() {
    let app = Parlour::start(&[]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));
    let mut socket = app.watch(&game);

    socket.send("still here");
    let moved = pippo.step(&game).ok();

    assert_eq!(socket.receive(2), moved);
}

#[test]
fn a_watcher_catches_up_after_a_dropped_socket() {
    let app = Parlour::start(&[]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "snail"}));
    drop(app.watch(&game));
    let missed = pippo.step(&game).ok();

    let mut socket = app.watch(&game);

    assert_eq!(app.read(&game), missed);
    assert_eq!(app.items(&game.path("/history?after=1")).pluck("events"), json!([missed["events"]]));
    let next = pippo.step(&missed).ok();
    assert_eq!(socket.receive(3), next);
}

#[test]
fn a_dead_or_deaf_watcher_holds_up_neither_moves_nor_other_watchers() {
    let app = Parlour::start(&[]);
    let host = app.sign_up("Host");
    let game = host.endless_game();
    drop(app.watch(&game));
    let (_never_read, mut alive) = (app.watch(&game), app.watch(&game));

    for _ in 0..100 {
        let moved = host.roll(&game, &[1]).ok();
        assert_eq!(alive.receive(moved.version()), moved);
    }
}

#[test]
fn a_socket_needs_a_v1_game() {
    let app = Parlour::start(&[]);
    let url = app.live_url().unwrap();

    for query in
        [String::new(), "?game=k3J9xQ2mVb7LwT0aZc5RfA".into(), format!("?game={}", Race::new(&app).key)]
    {
        assert!(Socket::connect(&format!("{url}{query}")).is_none(), "{query} was accepted");
    }
}
