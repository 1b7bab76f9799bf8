//! A whole ranking as clients get it. Who is ranked where is in `tests/use_cases`.

use crate::support::*;

#[test]
fn a_ranking_is_by_wins_or_by_rating_and_may_start_around_a_player() {
    let app = Parlour::start(&[]);
    let [pippo, pluto] = app.players();
    assert_eq!(app.get("/v1/rankings/kalah").ok(), json!({"items": [], "nextCursor": null}));
    pippo.beats(&pluto, json!({"kind": "kalah", "rated": true}));
    for _ in 0..2 {
        pluto.beats(&pippo, json!({"kind": "kalah"}));
    }

    for query in ["", "?by=wins&limit=1"] {
        assert_eq!(
            app.items(&format!("/v1/rankings/kalah{query}")).pluck("name"),
            json!([pluto.name, pippo.name])
        );
    }
    assert_eq!(
        app.items(&format!("/v1/rankings/kalah?by=rating&limit=1&around={}", pluto.name)),
        json!([{"rank": 2, "name": pluto.name, "played": 3, "won": 2, "drawn": 0, "rating": -1.83}])
    );
    app.get("/v1/rankings/kalah?around=%3Cb%3E").invalid().mentions("around");
}
