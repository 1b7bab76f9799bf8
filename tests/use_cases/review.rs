//! What a review holds against a seat.

use parlour_app::ReviewRequest;

use crate::support::*;

#[test]
fn a_house_that_stays_unbuilt_is_charged_once_however_the_review_is_paged() {
    let site = Site::private();
    let [pippo, pluto] = site.people();
    let orange = [16, 18, 19].map(|square| json!({"square": square, "owner": 0, "buildings": 2}));
    let red = [21, 23, 24].map(|square| json!({"square": square, "owner": 1, "buildings": 3}));
    let properties = [orange, red].concat();
    let position = json!({"players": [{"cash": 900}, {"cash": 50}], "properties": properties});
    let setup = Setup {
        dice: DiceSource::Manual,
        order: Some(Order::Given),
        position: Some(position),
        ..game_of("monopoly_full")
    };
    let game = start_game(setup, &[&pippo, &pluto]);
    // Both stop only where nothing happens: Just Visiting, Free Parking, and then jail.
    for _ in 0..2 {
        pippo.roll(&game, [4, 6]).unwrap();
        pippo.play(&game, json!({"type": "endTurn"})).unwrap();
        pluto.roll(&game, [4, 6]).unwrap();
    }
    let game = pluto.act(&game, Resign).unwrap();

    for limit in [1, 50] {
        let wanted =
            || ReviewRequest { game: game.clone(), by: Some(pippo.name.clone()), seat: None, after: 0 };
        let steps = all_pages(limit, |page| site.review(wanted(), page).done()).unwrap();

        let charged: Vec<_> = steps.iter().filter(|step| step.loss > 0.0).collect();
        assert_eq!(charged.len(), 1, "{charged:?}");
        assert_eq!(charged[0].best.as_ref().unwrap()["type"], "build");
    }
}
