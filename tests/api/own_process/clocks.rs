//! Clocks and claims as clients see them. What a clock decides is in `tests/use_cases`.

use crate::support::*;

/// A standard game of Kalah that the first player wins with its last move.
pub(super) const WON_GAME: [usize; 22] = [5, 3, 3, 2, 4, 2, 3, 4, 5, 3, 0, 3, 5, 4, 1, 1, 1, 3, 4, 2, 3, 5];

/// A minute a turn, in the given order.
fn timed(setup: Value, players: &[&Player]) -> Value {
    start_game(json!({"turnSeconds": MINUTE, "order": "given"}).with(setup), players)
}

#[test]
fn after_the_deadline_another_seated_player_may_claim_the_game() {
    let app = ClockedApp::start();
    let [pippo, pluto, stranger] = app.players();
    let game = sow_all(&timed(json!({"kind": "kalah"}), &[&pippo, &pluto]), &[&pippo, &pluto], &[5, 5, 4]);

    app.wait(MINUTE - 1);
    pippo.act(&game, "claim").error(409, "too_early");
    app.wait(2);
    pluto.act(&game, "claim").forbidden();
    stranger.act(&game, "claim").forbidden();
    let over = pippo.act(&game, "claim").ok();

    assert_eq!(over["seats"].pluck("left"), json!([false, true]));
    assert_eq!(over["result"], json!({"places": [1, 2], "outcomes": ["won", "lost"], "reason": "timeout"}));
    assert_eq!(over.event("timedOut")["seat"], 1);
    assert_eq!((pippo.tally("kalah"), pluto.tally("kalah")), ([1, 1, 0], [1, 0, 0]));
}

#[test]
fn a_last_move_a_resignation_and_a_claim_at_once_give_one_result_that_counts_once() {
    let app = ClockedApp::start();
    let (last_pit, opening) = WON_GAME.split_last().unwrap();

    for round in 0..3 {
        let [pippo, pluto] = app.players();
        let game = sow_all(&timed(json!({"kind": "kalah"}), &[&pippo, &pluto]), &[&pippo, &pluto], opening);
        let mut endings = ["completed", "resigned", "timeout"];
        endings.rotate_left(round);
        app.wait(MINUTE + 1);

        let replies = at_once(endings, |ending| match ending {
            "completed" => pippo.play(&game, sow(*last_pit)),
            "resigned" => pluto.act(&game, "resign"),
            _ => pluto.act(&game, "claim"),
        });

        let over = app.read(&game);
        over.has(json!({"version": game.version() + 1, "status": "finished"}));
        for (ending, reply) in endings.iter().zip(&replies) {
            let expected: &[u16] = if over["result"]["reason"] == *ending { &[200] } else { &[403, 409] };
            assert!(expected.contains(&reply.status), "{} but {reply}", over["result"]);
        }
        let pippo_won = i64::from(over["result"]["reason"] != "timeout");
        assert_eq!((pippo.tally("kalah"), pluto.tally("kalah")), ([1, pippo_won, 0], [1, 1 - pippo_won, 0]));
    }
}

#[test]
fn a_total_clock_is_asked_for_in_seconds_and_shown_in_milliseconds_with_a_deadline() {
    let app = ClockedApp::start();
    let [pippo, pluto] = app.players();
    let setup = json!({"kind": "kalah", "clock": {"seconds": 60, "increment": 5}});
    let game = start_game(setup.clone(), &[&pippo, &pluto]);

    app.wait(10);
    let game = pippo.play(&game, sow(2)).ok();

    let clock = json!({"seconds": 60, "increment": 5, "left": [55_000, 60_000]});
    game.has(json!({"turnSeconds": null, "clock": clock, "autoClaim": false}));
    assert_eq!(game["turn"]["deadline"].time(), app.in_seconds(60));
    app.wait(39);
    assert_eq!(app.read(&game), game, "a version reads the same at any time");
    pippo.try_create(setup.with(json!({"clock": {"seconds": 60, "delay": 1}}))).invalid().mentions("delay");
}
