//! Draws, and what all proposals have in common.

use crate::support::*;

fn kalah(players: &[&Player]) -> Value {
    start_game(json!({"kind": "kalah"}), players)
}

fn goose(players: &[&Player]) -> Value {
    start_game(json!({"kind": "goose"}), players)
}

#[test]
fn a_draw_holds_once_the_opponent_accepts_and_it_counts() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pippo.play(&kalah(&[&pippo, &pluto]), sow(2)).ok();

    let proposed = pippo.propose(&game, "draw").ok();
    proposed
        .has(json!({"proposal": {"type": "draw", "by": pippo.name, "accepted": []}, "turn": game["turn"]}));
    proposed.event("proposalMade").has(json!({"seat": 0, "proposal": "draw"}));
    pippo.accept(&proposed).forbidden();
    let over = pluto.accept(&proposed).ok();

    over.has(json!({"proposal": null, "result": {"places": [1, 1], "outcomes": ["drawn", "drawn"], "reason": "agreed"}}));
    assert_eq!(over.story(), ["proposalAccepted", "finished"]);
    assert_eq!(pluto.accept(&proposed).ok(), over);
    assert_eq!((pippo.tally("kalah"), pluto.tally("kalah")), ([1, 0, 1], [1, 0, 1]));
}

#[test]
fn a_draw_needs_every_player_who_is_still_in_and_leavers_stay_below() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie, paperino] = app.players();
    let game = pippo.propose(&goose(&[&pippo, &pluto, &minnie, &paperino]), "draw").ok();

    let game = paperino.act(&game, "resign").ok();
    assert_eq!(game["proposal"], Value::Null);
    paperino.propose(&game, "draw").forbidden();
    let proposed = pluto.propose(&game, "draw").ok();
    let halfway = minnie.accept(&proposed).ok();

    halfway.has(json!({"status": "playing", "proposal": {"by": pluto.name, "accepted": [minnie.name]}}));
    assert_eq!(minnie.accept(&halfway).ok(), halfway);
    assert_eq!(
        pippo.accept(&proposed).ok()["result"],
        json!({"places": [1, 1, 1, 4], "outcomes": ["drawn", "drawn", "drawn", "lost"], "reason": "agreed"})
    );
}

#[test]
fn a_sole_player_draws_at_once_but_not_with_a_bot() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let shared_screen = pippo.try_table("goose", 2, json!({})).is(201);

    assert_eq!(pippo.propose(&shared_screen, "draw").ok()["result"]["reason"], "agreed");
    pippo.propose(&pippo.create(json!({"kind": "goose"})), "draw").forbidden().mentions("every seat");
}

#[test]
fn the_maker_of_a_proposal_must_play_before_proposing_again() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pluto.propose(&goose(&[&pippo, &pluto]), "draw").ok();

    let game = pippo.step(&game).ok();
    game.has(json!({"proposal": null, "mustPlayBeforeProposing": [pluto.name]}));
    pluto.propose(&game, "draw").error(409, "wrong_status").mentions("roll or move");
    let game = pluto.propose(&pluto.step(&game).ok(), "draw").ok();

    let withdrawn = pluto.decline(&game).ok();
    assert_eq!(withdrawn.story(), ["proposalWithdrawn"]);
    pluto.propose(&withdrawn, "draw").error(409, "wrong_status").mentions("roll or move");
}

#[test]
fn proposals_are_for_seated_players_while_playing_and_one_at_a_time() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let waiting = pippo.create(json!({"kind": "kalah", "seats": [pippo.seat(), pluto.seat()]}));
    pippo.propose(&waiting, "draw").error(409, "wrong_status").mentions("waiting");
    let game = pluto.act(&waiting, "join").ok();

    app.propose(&game, "draw").error(401, "unauthorized");
    pippo.propose(&game, "truce").invalid().mentions("type");
    pluto.accept(&game).error(409, "wrong_status").mentions("nothing is proposed");
    pluto.decline(&game).error(409, "wrong_status").mentions("nothing is proposed");
    let game = pippo.propose(&game, "draw").ok();
    for reply in [stranger.propose(&game, "draw"), stranger.accept(&game), stranger.decline(&game)] {
        reply.forbidden();
    }
    pluto.propose(&game, "draw").error(409, "wrong_status").mentions("already");
    assert_eq!(pippo.propose(&game, "draw").ok(), game);

    pluto.accept(&pippo.act(&game, "pause").ok()).error(409, "wrong_status").mentions("paused");
    let over = pluto.accept(&pippo.act(&game, "resume").ok()).ok();
    pluto.propose(&over, "draw").error(409, "wrong_status").mentions("finished");
}

#[test]
fn a_move_sent_before_a_proposal_was_seen_lands_and_its_repeat_is_recognised() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = kalah(&[&pippo, &pluto]);
    let proposed = pluto.propose(&game, "draw").ok();
    let declined = pippo.decline(&proposed).ok();
    assert_eq!(declined.story(), ["proposalDeclined"]);
    let open = pippo.propose(&declined, "draw").ok();

    let moved = pippo.step(&game).ok();

    moved.has(json!({"version": open.version() + 1, "proposal": {"type": "draw"}}));
    assert_eq!(pippo.step(&game).ok(), moved);
    assert_eq!(pluto.propose(&game, "draw").ok(), proposed);
    pluto.accept(&open).error(409, "stale_version");
}

#[test]
fn nobody_answers_a_proposal_that_they_have_not_seen() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let first = pippo.propose(&goose(&[&pippo, &pluto, &minnie]), "draw").ok();
    let second = pluto.propose(&pluto.decline(&first).ok(), "draw").ok();

    minnie.accept(&first).error(409, "stale_version");
    minnie.decline(&first).error(409, "stale_version");

    assert_eq!(app.read(&second), second);
}
