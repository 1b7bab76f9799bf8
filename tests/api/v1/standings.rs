//! A player's standings. Which games count, and whole rankings, are in `tests/use_cases`.

use crate::support::*;

#[test]
fn an_unrated_game_counts_but_gives_no_rating() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();

    pippo.beats(&pluto, json!({"kind": "kalah", "options": {"stones": 6}}));

    assert_eq!(pippo.standing("kalah"), json!({"played": 1, "won": 1, "drawn": 0, "rating": null}));
    assert_eq!(pluto.tally("kalah"), [1, 0, 0]);
    assert_eq!(pippo.tally("goose"), [0, 0, 0]);
}

#[test]
fn a_first_rated_game_gives_the_weng_lin_ratings_to_two_decimals() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();

    pippo.beats(&pluto, json!({"kind": "snail", "rated": true}));

    assert_eq!([&pippo, &pluto].map(|player| player.standing("snail")["rating"].clone()), [3.44, -1.83]);
}
