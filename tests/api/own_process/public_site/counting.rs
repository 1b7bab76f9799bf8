use super::{OPENING, public_site};
use crate::support::*;

#[test]
fn a_game_says_why_it_does_not_count_only_once_it_has_finished() {
    let app = public_site();
    let [pippo, pluto] = app.players();
    let game = pippo.create(json!({"kind": "goose"}));
    assert_eq!(game.get("notCounted"), None);

    assert_eq!(pippo.act(&game, "resign").ok()["notCounted"], "weakBot");

    assert_eq!(pippo.items("/v1/games?status=finished").pluck("notCounted"), json!(["weakBot"]));
    let counted =
        sow_all(&start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]), &[&pippo, &pluto], &OPENING);
    assert_eq!(pluto.act(&counted, "resign").ok().get("notCounted"), None);
}

#[test]
fn the_reasons_that_hold_on_every_site_are_named_too() {
    let app = public_site();
    let players = app.players::<2>();
    let [pippo, pluto] = &players;
    let reason = |game: &Value| pippo.act(game, "resign").ok()["notCounted"].clone();

    assert_eq!(reason(&pippo.create(json!({"kind": "goose", "dice": "manual"}))), "customSetup");
    let both_seats = json!({"kind": "goose", "seats": [pippo.seat(), pippo.seat(), pluto.seat()]});
    assert_eq!(reason(&pluto.act(&pippo.create(both_seats), "join").ok()), "severalSeats");

    let game = sow_all(&start_game(json!({"kind": "kalah"}), &[pippo, pluto]), &[pippo, pluto], &OPENING);
    assert_eq!(reason(&pippo.accept(&pluto.propose(&game, "takeback").ok()).ok()), "takenBack");

    let tournament = Tournament::started(&app, json!({}), &players);
    let game = tournament.games(1).remove(0);
    tournament.set_result(&game, json!([1, 0])).ok();
    assert_eq!(app.read(&game)["notCounted"], "awarded");
}

#[test]
fn a_tournaments_short_game_gives_its_point_but_no_standing() {
    let app = public_site();
    let players = app.players::<2>();
    let tournament = Tournament::started(&app, json!({"rated": true}), &players);
    let game = tournament.games(1).remove(0);
    let [winner, loser] = seated(&game, &players);

    assert_eq!(loser.act(&game, "resign").ok()["notCounted"], "tooShort");

    assert_eq!(tournament.standing(winner)["points"].as_f64(), Some(1.0));
    assert_eq!(winner.tally("kalah"), [0; 3]);
}
