//! Which games count, and what they do to a rating. Whole rankings are in `own_process::rankings`.

use crate::support::*;

/// A standard game of Kalah that ends 36 to 36.
const DRAWN_GAME: [usize; 19] = [1, 5, 2, 0, 0, 0, 4, 4, 2, 2, 4, 0, 2, 3, 4, 5, 2, 4, 5];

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

#[test]
fn a_shared_first_place_is_a_draw() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let players = [&pippo, &pluto];

    let game = sow_all(&start_game(json!({"kind": "kalah", "rated": true}), &players), &players, &DRAWN_GAME);

    assert_eq!(game["result"]["places"], json!([1, 1]));
    for player in players {
        assert_eq!(player.standing("kalah"), json!({"played": 1, "won": 0, "drawn": 1, "rating": 0.8}));
    }
}

#[test]
fn manual_dice_other_options_a_position_or_a_shared_screen_count_for_nothing() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();

    for terms in json!([{"dice": "manual"}, {"options": {"bridgeFromStart": false}}, {"position": {}}]).list()
    {
        pippo.beats(&pluto, terms.with(json!({"kind": "goose"})));
    }
    let shared_screen =
        pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), pippo.seat(), pluto.seat()]}));
    pluto.act(&shared_screen, "join").ok();
    pippo.act(&shared_screen, "resign").ok();

    assert_eq!(pippo.items("/v1/games?status=finished").list().len(), 4);
    assert_eq!((pippo.tally("goose"), pluto.tally("goose")), ([0, 0, 0], [0, 0, 0]));
}

#[test]
fn a_game_against_a_bot_counts_but_the_bot_is_not_ranked() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    pippo.act(&pippo.create(json!({"kind": "ashta"})), "resign").ok();

    let names = eventually("the ranking to catch up", || {
        let names = app.items("/v1/rankings/ashta?limit=200").pluck("name");
        names.list().contains(&json!(pippo.name)).then_some(names)
    });
    assert!(!names.list().contains(&json!("computer")));
    assert_eq!(pippo.tally("ashta"), [1, 0, 0]);
}
