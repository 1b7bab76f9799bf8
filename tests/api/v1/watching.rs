//! A watcher on any stack. More about sockets is in `own_process::live`.

use crate::support::*;

#[test]
fn a_watcher_sees_a_move_by_socket_or_where_there_is_none_by_polling() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);
    let mut socket = app.live_url().map(|_| app.watch(&game));
    let etag = app.get(&game.path("")).header("etag");

    let moved = pippo.play(&game, sow(2)).ok();

    let seen = match &mut socket {
        Some(socket) => socket.receive(moved.version()),
        None => app.request("GET", &game.path("")).header("if-none-match", &etag).send().ok(),
    };
    assert_eq!(seen, moved);
}
