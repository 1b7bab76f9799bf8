//! A dice server that is down or slow.

use tokio::net::TcpSocket;

use crate::support::*;

/// Rolls by the classic routes and by `/v1` at once, and checks that both fail alike and store nothing.
#[track_caller]
fn assert_rolls_fail(dice_url: &str, status: u16, causes: &[&str]) {
    let app = Parlour::start(&[("ROLL_DICE_SERVER_URL", dice_url)]);
    let table = GooseTable::with(&app, &[("Pippo", 4)]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));

    let replies =
        at_once([true, false], |classic| if classic { table.roll_for("Pippo") } else { pippo.step(&game) });

    replies[0].classic_error(status).mentions("dice").mentions_one_of(causes);
    replies[1].error(status, "dice_unavailable").mentions("dice").mentions_one_of(causes);
    assert_eq!(table.positions(), json!(["4"]));
    assert_eq!(app.read(&game), game);
}

#[test]
fn a_dice_server_that_is_down_is_a_502() {
    // Bound but not listening, so the port refuses connections and nothing else can take it.
    let closed = TcpSocket::new_v4().unwrap();
    closed.bind(([127, 0, 0, 1], 0).into()).unwrap();

    assert_rolls_fail(&format!("http://{}", closed.local_addr().unwrap()), 502, &["connect", "reach"]);
}

#[test]
fn a_dice_server_that_is_slow_is_tried_twice_and_is_a_504() {
    let dice = DiceServer::start();
    dice.always_answers(Answer::Silence);

    let calls = dice.calls_during(|| assert_rolls_fail(dice.url(), 504, &["time", "slow", "within"]));

    assert_eq!(calls, 2 * 2);
}
