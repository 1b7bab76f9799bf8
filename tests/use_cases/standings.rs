//! Which games count on every site, and what they do to a rating.

use parlour_domain::Places;

use crate::support::*;

/// A standard game of Kalah that ends 36 to 36.
const DRAWN_GAME: [usize; 19] = [1, 5, 2, 0, 0, 0, 4, 4, 2, 2, 4, 0, 2, 3, 4, 5, 2, 4, 5];

#[test]
fn a_shared_first_place_is_a_draw() {
    let [pippo, pluto] = Site::private().people();
    let players = [&pippo, &pluto];

    let game = sow_all(&start_game(rated(kalah()), &players), &players, &DRAWN_GAME);

    assert_eq!(game.outcome().unwrap().places, Places::by([36, 36]));
    for player in players {
        assert_eq!(player.tally("kalah"), [1, 0, 1]);
        assert_eq!(player.standing("kalah").rating.unwrap().hundredths(), 80);
    }
}

#[test]
fn manual_dice_other_options_a_position_or_a_shared_screen_count_for_nothing() {
    let [pippo, pluto] = Site::private().people();

    pippo.beats(&pluto, Setup { dice: DiceSource::Manual, ..goose() });
    pippo.beats(&pluto, Setup { options: Some(json!({"bridgeFromStart": false})), ..goose() });
    pippo.beats(&pluto, Setup { position: Some(json!({})), ..goose() });
    let shared_screen =
        pippo.create(with_seats(goose(), [pippo.seat(), pippo.seat(), pluto.seat()])).unwrap();
    pluto.act(&shared_screen, Join).unwrap();
    pippo.act(&shared_screen, Resign).unwrap();

    assert_eq!(pippo.games(PlayerGames::Finished).len(), 4);
    assert_eq!((pippo.tally("goose"), pluto.tally("goose")), ([0, 0, 0], [0, 0, 0]));
}
