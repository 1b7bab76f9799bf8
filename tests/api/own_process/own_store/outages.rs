//! A server with a store of its own knows that nobody could play while it was stopped.

use std::{thread, time::Duration};

use crate::support::*;

#[test]
fn after_a_clean_stop_a_slow_clock_gets_back_no_more_than_it_lost() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "kalah", "turnSeconds": 24 * HOUR}), &[&pippo, &pluto]);
    thread::sleep(Duration::from_secs(3));

    let stopped = jiff::Timestamp::now();
    app.process().stop(rustix::process::Signal::TERM);
    thread::sleep(Duration::from_secs(3));
    app.crash_and_restart();

    let restored = app.read(&game);
    let given = restored["turn"]["deadline"].time().duration_since(game["turn"]["deadline"].time());
    assert_eq!(restored.story(), ["timeGivenBack"]);
    assert!(given <= jiff::Timestamp::now().duration_since(stopped), "{given:?}");
}
