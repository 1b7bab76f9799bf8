use crate::support::*;

#[test]
fn friendship_is_one_way_and_adding_again_changes_nothing() {
    let app = TestApp::shared();
    let (pippo, jose) = (app.sign_up("Pippo"), app.sign_up("José Li "));

    pippo.request("PUT", &format!("/v1/friends/{}", encoded(&jose.name.to_uppercase()))).send().is(204);
    pippo.befriend(&jose).is(204);

    assert_eq!(pippo.get("/v1/friends").ok(), json!({"items": [{"name": jose.name}], "nextCursor": null}));
    assert_eq!(jose.items("/v1/friends"), json!([]));
}

#[test]
fn a_friend_can_be_removed_twice() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie] = app.players();
    pippo.befriend(&pluto).is(204);
    pippo.befriend(&minnie).is(204);

    for _ in 0..2 {
        pippo.delete(&format!("/v1/friends/{}", pluto.name)).is(204);
    }

    assert_eq!(pippo.items("/v1/friends"), json!([{"name": minnie.name}]));
}

#[test]
fn a_friend_must_be_a_player() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    pippo.request("PUT", &format!("/v1/friends/{}", unique("Nobody"))).send().error(404, "not_found");
}

#[test]
fn friends_are_ranked_with_the_caller_and_ties_share_a_rank_across_pages() {
    let app = TestApp::shared();
    let [pippo, pluto, minnie, paperino, stranger] = app.players();
    for friend in [&pluto, &minnie, &paperino] {
        pippo.befriend(friend).is(204);
    }
    for winner in [&pluto, &pluto, &minnie, &paperino, &stranger] {
        winner.beats(&pippo, json!({"kind": "snail"}));
    }

    let ranking = pippo.items("/v1/rankings/snail?friends=true&limit=2");

    assert_eq!(ranking.pluck("rank"), json!([1, 2, 2, 4]));
    assert_eq!(ranking[0]["name"], pluto.name);
    assert_eq!(
        ranking[3],
        json!({"rank": 4, "name": pippo.name, "played": 5, "won": 0, "drawn": 0, "rating": null})
    );
    app.get("/v1/rankings/snail?friends=true").error(401, "unauthorized");
}
