//! Declining an invitation, and inviting somebody else.

use crate::support::*;

fn invite(host: &Player, game: &Value, guest: &str) -> Reply {
    host.post(&game.path("/invite"), json!({"player": guest}))
}

#[test]
fn declining_cancels_a_game_of_two() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat()]}));
    let decline = || pluto.post(&game.path("/decline"), json!({"version": 1})).ok();

    let declined = decline();

    assert_eq!((declined["status"].text(), declined.story()), ("cancelled", vec!["declined", "cancelled"]));
    declined.event("declined").has(json!({"seat": 1, "name": pluto.name}));
    assert_eq!(decline(), declined);
    assert_eq!([&pippo, &pluto].map(|player| player.items("/v1/games")), [json!([]), json!([])]);
}

#[test]
fn in_a_larger_game_the_seat_opens_and_the_creator_invites_somebody_else() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat(), {"bot": "easy"}]}));
    invite(&pippo, &game, &minnie.name).error(409, "no_seat");

    pluto.act(&game, "decline").ok().has(json!({"status": "waiting", "seats": [{}, {"type": "open"}, {}]}));
    let invited = invite(&pippo, &game, &minnie.name.to_uppercase()).ok();

    invited.event("invited").has(json!({"seat": 1, "name": minnie.name}));
    assert_eq!(invite(&pippo, &game, &minnie.name).ok(), invited);
    assert_eq!(minnie.items("/v1/games").pluck("id"), json!([game.id()]));
    assert_eq!(minnie.act(&game, "join").ok()["status"], "playing");
}

#[test]
fn only_an_invitee_declines_and_only_the_creator_invites() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat(), {"open": true}]}));
    let game = pluto.act(&game, "join").ok();

    for player in [&pippo, &pluto, &stranger] {
        player.act(&game, "decline").forbidden();
    }
    invite(&pluto, &game, &stranger.name).forbidden().mentions("creator");
    invite(&stranger, &game, &pluto.name).forbidden();
    invite(&pippo, &game, &pippo.name).invalid().mentions("yourself");
    invite(&pippo, &game, &unique("Nobody")).error(404, "not_found");
    assert_eq!(app.read(&game), game);
}

#[test]
fn an_invitation_that_races_a_deletion_never_waits_for_the_deleted_player() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    for guest in app.players::<6>() {
        let setup = json!({"kind": "goose", "seats": [pippo.seat(), guest.seat()]});

        let replies = at_once([true, false], |invites| {
            if invites { pippo.try_create(setup.clone()) } else { guest.delete("/v1/me") }
        });

        replies[1].is(204);
        assert!([201, 404].contains(&replies[0].status), "{}", replies[0]);
        assert_eq!(pippo.items("/v1/games"), json!([]));
    }
}

#[test]
fn the_creator_withdraws_an_invitation_and_the_seat_opens() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pluto.seat()]}));

    let withdrawn = pippo.post(&game.path("/uninvite"), pluto.seat()).ok();

    withdrawn.has(json!({"status": "waiting", "seats": [{"type": "player"}, {"type": "open"}]}));
    withdrawn.event("uninvited").has(json!({"seat": 1, "name": pluto.name}));
    assert_eq!(pluto.items("/v1/games"), json!([]));
}
