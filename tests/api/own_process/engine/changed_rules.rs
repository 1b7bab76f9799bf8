//! Stored games of a kind whose rules have changed.

use super::take;
use crate::support::*;

fn after_two_moves(pippo: &Player, pluto: &Player) -> Value {
    let game = start_game(json!({"kind": "pile"}), &[pippo, pluto]);
    pluto.play(&pippo.play(&game, take(2)).ok(), take(1)).ok()
}

#[test]
fn with_an_upgrade_a_game_plays_on_and_its_history_and_review_open() {
    let app = Parlour::with_faulty_games();
    let [pippo, pluto] = app.players();
    let game = after_two_moves(&pippo, &pluto);
    let waiting = pippo.create(json!({"kind": "pile", "seats": [pippo.seat(), pluto.seat()]}));
    let tournament = pippo.organise(json!({"kind": "pile"}), &app.players::<2>());

    app.restart_with_rules("upgraded");

    let mut game = pippo.read(&game);
    game.has(json!({"board": {"stones": 18}, "turn": {"seat": 0}}));
    while game["status"] == "playing" {
        game = to_act(&game, &[&pippo, &pluto]).play(&game, json!({"type": "take", "amount": 2})).ok();
    }
    let history = pippo.history(&game);
    assert!(history[1]["events"].pluck("board").list().contains(&json!({"stones": 21, "seat": 0})));
    history[2].has(json!({"steps": [{"move": {"amount": 2}}], "board": {"stones": 19}}));
    assert_eq!(history[2]["events"][0]["text"], format!("{} takes 2", pippo.name));
    let review = pippo.items(&game.path("/review"));
    assert_eq!((review.list().len(), &review[0]["move"]["amount"]), (11, &json!(2)));
    pluto.act(&waiting, "join").ok().has(json!({"board": {"stones": 21}}));
    tournament.ask(&pippo, "start").ok();

    app.restart_with_rules("first");
    assert!(pippo.read(&game)["unreadable"].text().contains("newer rules of Pile"));
}

#[test]
fn without_one_a_game_stays_listed_says_why_and_can_be_cancelled() {
    let app = Parlour::with_faulty_games();
    let [pippo, pluto] = app.players();
    let [cancelled, resigned] = [(); 2].map(|()| after_two_moves(&pippo, &pluto));

    app.restart_with_rules("renamed");

    let listed = pluto.items("/v1/games");
    assert_eq!(listed.pluck("id"), json!([resigned.id(), cancelled.id()]));
    let why = listed[0]["unreadable"].text();
    assert!(why.contains("The rules of Pile have changed") && !why.contains("stones"), "{why}");
    pippo.read(&cancelled).has(json!({"status": "playing", "unreadable": why, "board": null, "turn": null}));
    for reply in [
        pippo.play(&cancelled, json!({"type": "take", "amount": 1})),
        pluto.act(&cancelled, "claim"),
        pippo.get(&cancelled.path("/history")),
        pippo.post("/v1/analysis", json!({"gameId": cancelled.id()})),
    ] {
        reply.error(409, "wrong_status").mentions(why);
    }
    assert!(app.log().contains("missing field `stones`"));

    app.sign_up("Stranger").act(&cancelled, "cancel").forbidden();
    pluto.act(&cancelled, "cancel").ok().has(json!({"status": "cancelled"}));
    pluto.act(&resigned, "resign").ok().has(json!({"status": "cancelled"}));
    assert_eq!((pippo.items("/v1/games"), pluto.tally("pile")), (json!([]), [0; 3]));
}

#[test]
fn nothing_is_lost_while_a_game_cannot_be_read() {
    let app = Parlour::with_faulty_games();
    let [pippo, pluto] = app.players();
    let [kept, cancelled] = [(); 2].map(|()| after_two_moves(&pippo, &pluto));

    app.restart_with_rules("renamed");
    pippo.act(&cancelled, "cancel").ok();
    app.restart_with_rules("upgraded");

    for (game, status) in [(&kept, "playing"), (&cancelled, "cancelled")] {
        let game = pippo.read(game);
        game.has(json!({"status": status, "board": {"stones": 18}}));
        assert!(game.get("unreadable").is_none());
    }
    pippo.play(&kept, json!({"type": "take", "amount": 1})).ok();
}

#[test]
fn nobody_runs_out_of_time_while_a_game_cannot_be_read() {
    let app = Parlour::with_faulty_games();
    let [pippo, pluto] = app.players();
    let setup = json!({"kind": "pile", "rated": true, "turnSeconds": 5, "autoClaim": true});
    let game = start_game(setup, &[&pippo, &pluto]);

    app.restart_with_rules("renamed");
    eventually("the clock to stop", || (pippo.read(&game)["status"] == "paused").then_some(()));
    app.restart_with_rules("upgraded");

    let resumed = pluto.act(&game, "resume").ok();
    let left = resumed["turn"]["deadline"].time().duration_since(resumed["updatedAt"].time());
    assert_eq!(left.as_secs(), 5);
    eventually("the server to claim", || (pippo.read(&game)["status"] == "cancelled").then_some(()));
}

#[test]
fn a_tournament_whose_terms_cannot_be_read_does_not_start_and_can_still_be_left_and_cancelled() {
    let app = Parlour::with_faulty_games();
    let players: [Player; 3] = app.players();
    app.restart_with_rules("upgraded");
    let [waiting, running] = [(); 2].map(|()| players[0].organise(json!({"kind": "pile"}), &players));
    running.ask(&players[0], "start").ok();

    app.restart_with_rules("first");

    waiting.ask(&players[0], "start").error(409, "wrong_status").mentions("newer rules");
    running.set_result(&running.games(1)[0], json!([1, 0])).ok();
    for tournament in [waiting, running] {
        tournament.ask(&players[1], "leave").ok();
        tournament.ask(&players[0], "cancel").ok();
        assert_eq!(tournament.read()["status"], "cancelled");
    }
}
