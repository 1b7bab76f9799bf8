//! The list of blocked players. What a block does is in `tests/use_cases`.

use crate::support::*;

#[test]
fn the_list_is_one_way_paged_and_apart_from_friends() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();

    for blocked in [&pluto, &minnie, &pluto] {
        pippo.block(blocked).is(204);
    }

    assert_eq!(pippo.items("/v1/blocks?limit=1"), json!([{"name": minnie.name}, {"name": pluto.name}]));
    assert_eq!((pluto.items("/v1/blocks"), pippo.items("/v1/friends")), (json!([]), json!([])));
    for _ in 0..2 {
        pippo.unblock(&pluto).is(204);
    }
    minnie.delete("/v1/me").is(204);
    assert_eq!(pippo.items("/v1/blocks"), json!([]));
}

#[test]
fn a_block_needs_a_token_and_another_player() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let path = format!("/v1/blocks/{}", pippo.name);

    for reply in [app.get("/v1/blocks"), app.put(&path, json!({})), app.delete(&path)] {
        reply.error(401, "unauthorized");
    }
    pippo.block(&pippo).invalid().mentions("yourself");
    pippo.put(&format!("/v1/blocks/{}", unique("Nobody")), json!({})).error(404, "not_found");
}

#[test]
fn a_block_declines_the_invitation_that_waits_and_refuses_the_next() {
    let app = TestApp::shared();
    let [pippo, pest] = app.players();
    let duel = json!({"kind": "goose", "seats": [pest.seat(), pippo.seat()]});
    let waiting = pest.create(duel.clone());

    pippo.block(&pest).is(204);

    assert_eq!(app.read(&waiting)["status"], "cancelled");
    pest.try_create(duel).forbidden();
}
