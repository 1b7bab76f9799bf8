//! Nobody loses the time for which the store could not write.

use crate::support::*;

fn game_of(players: &[Player; 2], terms: Value) -> Value {
    start_game(json!({"kind": "kalah", "order": "given"}).with(terms), &[&players[0], &players[1]])
}

#[test]
fn while_writes_fail_the_site_is_unhealthy_and_every_sort_of_clock_gets_that_time_back() {
    let (app, store) = Store::with_clocked_app();
    let players = app.players();
    let [flagged, claimed, total] = [
        json!({"turnSeconds": 20, "autoClaim": true}),
        json!({"turnSeconds": 20}),
        json!({"clock": {"seconds": 60}}),
    ]
    .map(|terms| game_of(&players, terms));
    let deadline = app.in_seconds(20 + 18);
    store.misbehave(|operation| is_write(operation).then_some(Fault::Cut));
    players[0].step(&flagged).error(503, "unavailable");

    app.wait(18);
    players[0].step(&flagged).error(503, "unavailable");
    app.get("/health").classic_error(503);
    store.recover();
    eventually("the site to be healthy", || (app.get("/health").status == 200).then_some(()));

    let restored = eventually("the time back", || Some(app.read(&flagged)).filter(|game| *game != flagged));
    assert_eq!((restored.story(), restored["turn"]["deadline"].time()), (vec!["timeGivenBack"], deadline));
    app.wait(19);
    players[1].act(&claimed, "claim").error(409, "too_early");
    assert_eq!(app.read(&claimed)["turn"]["deadline"].time(), deadline);
    let moved =
        players[0].post(&total.path("/moves"), json!({"version": total.version(), "move": sow(5)})).ok();
    assert_eq!(moved["clock"]["left"], json!([41_000, 60_000]));
    app.wait(1);
    players[1].act(&claimed, "claim").ok();
    eventually("the flag to fall", || (app.read(&flagged)["status"] != "playing").then_some(()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_disk_that_is_full_until_after_the_deadline_loses_nobody_a_game() {
    let app = Parlour::on_a_disk_that_can_fill();
    let players = app.players();
    let game =
        sow_all(&game_of(&players, json!({"turnSeconds": 6, "autoClaim": true})), &[&players[0]], &[5]);

    app.process().limit_files(Some(0));
    players[1].step(&game).error(503, "unavailable");
    app.get("/health").classic_error(503);
    eventually("the deadline", || (jiff::Timestamp::now() > game["turn"]["deadline"].time()).then_some(()));
    app.process().limit_files(None);

    let restored = eventually("a new version", || Some(app.read(&game)).filter(|now| *now != game));
    assert_eq!(restored.story(), ["timeGivenBack"]);
    players[1].step(&game).ok();
    app.get("/health").ok();
}
