use super::{OPENING, public_site, public_site_on};
use crate::support::*;

#[test]
fn resignations_win_nothing_until_both_players_have_moved_twice() {
    let app = public_site();
    let [pippo, puppet] = app.players();
    let resigned_after = |moves: usize| {
        let game = start_game(json!({"kind": "kalah", "rated": true}), &[&pippo, &puppet]);
        let game = sow_all(&game, &[&pippo, &puppet], &OPENING[..moves]);
        assert!(game["notCounted"].is_null());
        puppet.act(&game, "resign").ok()
    };

    for moves in 0..OPENING.len() {
        assert_eq!(resigned_after(moves)["notCounted"], "tooShort");
    }
    assert_eq!([pippo.tally("kalah"), puppet.tally("kalah")], [[0; 3]; 2]);
    assert_eq!(app.items("/v1/rankings/kalah"), json!([]));
    assert_eq!(pippo.items("/v1/games?status=finished").pluck("notCounted"), json!(vec!["tooShort"; 4]));

    assert!(resigned_after(OPENING.len())["notCounted"].is_null());
    assert_eq!([pippo.tally("kalah"), puppet.tally("kalah")], [[1, 1, 0], [1, 0, 0]]);
}

#[test]
fn a_sole_players_game_counts_after_two_rolls_against_hard_bots_alone() {
    let app = public_site();
    let pippo = app.sign_up("Pippo");
    let reason_after = |rolls: usize, bots: &[&str]| {
        let seats: Vec<_> =
            [pippo.seat()].into_iter().chain(bots.iter().map(|level| json!({"bot": level}))).collect();
        let game = pippo.create(json!({"kind": "goose", "seats": seats}));
        let game = (0..rolls).fold(game, |game, _| pippo.step(&game).ok());
        pippo.act(&game, "resign").ok()["notCounted"].clone()
    };

    assert_eq!(reason_after(2, &["medium"]), "weakBot");
    assert_eq!(reason_after(2, &["hard", "easy"]), "weakBot");
    assert_eq!(reason_after(1, &["hard"]), "tooShort");
    assert_eq!(pippo.tally("goose"), [0; 3]);

    assert!(reason_after(2, &["hard"]).is_null());
    assert_eq!(pippo.tally("goose"), [1, 0, 0]);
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

#[test]
fn a_game_keeps_the_rules_that_the_site_had_when_it_was_created() {
    let store = Store::start();
    let (private, public) = (store.clocked_app(), public_site_on(&store));
    let [pippo, pluto] = private.players();
    let [public_pippo, public_pluto] =
        [&pippo, &pluto].map(|player| public.signed_in(&public.refresh(&player.refresh_token).ok()));

    let earlier = start_game(json!({"kind": "kalah"}), &[&pippo, &pluto]);
    assert!(public_pluto.act(&earlier, "resign").ok()["notCounted"].is_null());

    public_pippo.act(&earlier, "rematch").ok();
    let strict = public_pluto.act(&earlier, "rematch").ok();
    assert_eq!(pluto.act(&strict, "resign").ok()["notCounted"], "tooShort");

    pippo.act(&strict, "rematch").ok();
    let later = pluto.act(&strict, "rematch").ok();
    assert!(pluto.act(&later, "resign").ok()["notCounted"].is_null());

    assert_eq!(pippo.tally("kalah"), [2, 2, 0]);
}
