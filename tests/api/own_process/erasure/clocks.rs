//! An erasure delays no clock.

use super::*;

#[test]
fn a_flag_falls_while_200_erasures_wait() {
    let (app, store) = Store::with_clocked_app();
    let ([pippo, pluto], leavers) = (app.players(), app.players::<200>());
    let game = start_game(json!({"kind": "kalah", "turnSeconds": 5, "autoClaim": true}), &[&pippo, &pluto]);
    let waiting = || store.call("Query", Courier::alarms_query())["Items"].list().len() - 1;
    // An erasure's reads are queries, and it has many, while a claim has one.
    store.misbehave(|operation| (operation == "Query").then_some(Fault::Delay));
    at_once(leavers.chunks(10), |some| some.iter().for_each(|player| drop(player.delete(ERASE).is(204))));
    let before = waiting();

    app.wait(5);
    eventually("the flag to fall", || (app.read(&game)["status"] != "playing").then_some(()));

    // Two erasures end in each second.
    assert!(before > 150 && before - waiting() <= 10, "{before} waited, and then {}", waiting());
}
