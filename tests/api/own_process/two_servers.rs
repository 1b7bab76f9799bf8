//! Two servers on one store. Each remembers the last version that it wrote, which the other may have left behind.

use crate::support::*;

struct Pair {
    game: Value,
    /// Pippo and Pluto as they reach the first server, and as they reach the second.
    first: [Player; 2],
    second: [Client; 2],
    store: Store,
    _servers: [Parlour; 2],
}

/// The first server has written the newest version of a game of Kalah, in which Pippo is to move.
fn pair() -> Pair {
    let store = Store::start();
    let servers =
        [(); 2].map(|()| store.parlour(&[("TOKEN_SECRET", "a signing key that both of the servers have")]));
    let first = servers[0].players::<2>();
    let game = start_game(json!({"kind": "kalah", "order": "given"}), &[&first[0], &first[1]]);
    let second = [0, 1].map(|seat: usize| servers[1].with_token(&first[seat].access_token));
    Pair { game, first, second, store, _servers: servers }
}

fn sow_at(game: &Value, pit: usize) -> Value {
    json!({"version": game.version(), "move": sow(pit)})
}

#[test]
fn a_move_on_a_server_that_remembers_nothing_reads_the_session_and_the_game_and_is_one_put() {
    let Pair { game, second, store, .. } = &pair();

    let (_, calls) = store.record(|| second[0].play(game, sow(1)).ok());

    let calls: Vec<_> = calls.iter().map(|call| (call.operation.as_str(), call.items_read)).collect();
    // The last asks whether the other player has alerts. On AWS that is left to `notify`.
    assert_eq!(calls, [("BatchGetItem", 1), ("Query", 1), ("PutItem", 0), ("BatchGetItem", 1)]);
}

#[test]
fn a_move_that_memory_would_refuse_is_judged_by_the_store() {
    let Pair { game, first, second, .. } = &pair();
    let moved = second[0].play(game, sow(1)).ok();

    let answered = first[1].post(&game.path("/moves"), json!({"move": sow(1)})).ok();

    assert_eq!(answered.version(), moved.version() + 1);
}

#[test]
fn a_move_that_memory_would_accept_is_judged_by_the_store() {
    for sends_version in [true, false] {
        let Pair { game, first, second, .. } = &pair();
        let moved = second[0].play(game, sow(1)).ok();

        let request = if sends_version { sow_at(game, 2) } else { json!({"move": sow(2)}) };
        let reply = first[0].post(&game.path("/moves"), request);

        reply.error(409, if sends_version { "stale_version" } else { "not_your_turn" });
        assert_eq!(first[0].read(game), moved);
    }
}

#[test]
fn a_repeat_on_the_other_server_gets_the_version_that_it_made() {
    let Pair { game, first, second, .. } = &pair();
    let moved = second[0].post(&game.path("/moves"), sow_at(game, 1)).ok();

    assert_eq!(first[0].post(&game.path("/moves"), sow_at(game, 1)).ok(), moved);
    assert_eq!(first[0].read(game), moved);
}

#[test]
fn a_read_never_comes_from_memory() {
    let Pair { game, first, second, .. } = &pair();

    let resigned = second[1].act(game, "resign").ok();

    assert_eq!(first[1].read(game), resigned);
}

#[test]
fn an_ended_session_and_a_ban_hold_on_every_route_at_once_here_and_within_five_seconds_there() {
    let store = Store::start();
    let key = ("TOKEN_SECRET", "a signing key that both of the servers have");
    let here = ClockedApp::with(&[("AWS_ENDPOINT_URL_DYNAMODB", store.url()), key, WITH_OPERATOR]);
    let there = here.another();
    let [leaver, banned, rival] = here.players();
    let game = start_game(json!({"kind": "goose", "order": "given"}), &[&rival, &leaver, &banned]);
    let routes = TokenRoutes::of(&here, &game, &rival);
    let callers =
        [(&leaver, 401), (&banned, 403)].map(|(it, status)| (it, there.with_token(&it.access_token), status));
    let feed_there = callers[0].1.feed();
    for (player, elsewhere, _) in &callers {
        player.read(&game);
        elsewhere.read(&game);
    }

    here.post("/v1/sessions/revoke", json!({"refreshToken": leaver.refresh_token})).is(204);
    Operator(here.with_token(ADMIN_TOKEN)).ban(&banned, "Spam").ok();

    for (player, _, status) in &callers {
        routes.replies_to(player).for_each(|reply| drop(reply.is(*status)));
    }
    here.wait(5);
    there.with_token(&rival.access_token).act(&game, "rolls").ok();
    assert_eq!(feed_there.until_closed(), [json!({"type": "signedOut"})]);
    for (_, elsewhere, status) in &callers {
        routes.replies_to(elsewhere).for_each(|reply| drop(reply.is(*status)));
    }
}

#[test]
fn an_ended_session_cannot_change_the_account_even_on_a_server_that_has_yet_to_hear() {
    let Pair { game, first, second, .. } = &pair();
    second[0].read(game);

    first[0].post("/v1/sessions/revoke", json!({"refreshToken": first[0].refresh_token})).is(204);

    second[0].patch("/v1/me", json!({"password": PASSWORD})).error(401, "unauthorized");
}
