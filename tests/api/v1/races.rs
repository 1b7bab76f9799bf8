//! Requests that arrive together. More are in `matchmaking` and `own_process::clocks`.

use crate::support::*;

#[test]
fn twenty_three_players_racing_for_seven_seats_seat_seven() {
    let app = TestApp::shared();
    let (host, rivals) = (app.sign_up("Host"), app.players::<23>());
    let seats = [vec![host.seat()], vec![json!({"open": true}); 7]].concat();
    let game = host.create(json!({"kind": "goose", "seats": seats}));

    let replies = at_once(&rivals, |rival| rival.act(&game, "join"));

    let mut admitted = vec![host.name.as_str()];
    for (rival, reply) in rivals.iter().zip(&replies) {
        if reply.status == 200 {
            admitted.push(&rival.name);
        } else {
            reply.error(409, "no_seat");
        }
        assert_eq!(rival.items("/v1/games").list().len(), usize::from(reply.status == 200));
    }
    let game = app.read(&game);
    game.has(json!({"version": 8, "status": "playing"}));
    assert_eq!(sorted(game["seats"].list().iter().map(|seat| seat["player"].text())), sorted(admitted));
}

#[test]
fn both_players_asking_for_a_rematch_several_times_at_once_make_one_game() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let old = pippo.beats(&pluto, json!({"kind": "kalah"}));

    let replies = at_once([&pippo, &pluto].repeat(4), |player| player.act(&old, "rematch").ok());

    let marked = app.read(&old);
    assert_eq!(marked.version(), old.version() + 1);
    assert_eq!(distinct(replies.iter().map(Value::id)), [marked["rematch"].text()]);
    for player in [&pippo, &pluto] {
        player.items("/v1/games").has(json!([{"id": marked["rematch"], "status": "playing"}]));
    }
}

#[test]
fn one_players_games_finishing_at_once_all_change_the_rating() {
    let app = TestApp::shared();
    let rated = json!({"kind": "kalah", "rated": true});
    let [busy, calm] = app.players();
    let losers: [Player; 4] = app.players();
    let games = losers.each_ref().map(|loser| start_game(rated.clone(), &[&busy, loser]));

    at_once(losers.iter().zip(&games), |(loser, game)| loser.act(game, "resign").ok());

    for loser in app.players::<4>() {
        calm.beats(&loser, rated.clone());
    }
    assert_eq!(busy.tally("kalah"), [4, 4, 0]);
    assert_eq!(busy.standing("kalah"), calm.standing("kalah"));
}

#[test]
fn of_different_moves_on_one_version_exactly_one_is_played() {
    let table = Table::new("kalah", 2, json!({}));
    let (host, path) = (&table.host, table.path("/moves"));

    let replies = at_once(0..6, |pit| host.post(&path, json!({"version": 1, "move": sow(pit)})));

    let (played, refused): (Vec<_>, Vec<_>) = replies.iter().partition(|reply| reply.status == 200);
    assert_eq!(played.iter().map(|reply| &reply.body).collect::<Vec<_>>(), [&host.read(&table)]);
    for reply in refused {
        reply.error(409, "stale_version");
    }
}

#[test]
fn fifty_rolls_at_once_without_a_version_are_fifty_versions() {
    let app = TestApp::alone();
    let host = app.sign_up("Host");
    let game = host.endless_game();

    let versions = at_once(0..50, |_| host.roll(&game, &[1]).ok().version());

    assert_eq!(sorted(versions), Vec::from_iter(2..=51));
    assert_eq!(host.read(&game)["board"]["scores"], json!([25 * 7, 25 * 14]));
}

#[test]
fn one_name_signing_up_ten_times_at_once_has_one_owner() {
    let app = TestApp::shared();
    let body = json!({"name": unique("Pippo")});

    let replies = at_once(0..10, |_| app.post("/v1/players", body.clone()));

    assert_eq!((count_status(&replies, 201), count_status(&replies, 409)), (1, 9));
}

#[test]
fn an_account_is_deleted_or_joins_a_game_but_never_both() {
    let app = TestApp::shared();
    let host = app.sign_up("Host");

    for guest in app.players::<4>() {
        let game = host.create(json!({"kind": "goose", "seats": [host.seat(), {"open": true}]}));

        let statuses = at_once([true, false], |joins| {
            if joins { guest.act(&game, "join") } else { guest.delete("/v1/me") }.status
        });

        assert!(statuses == [200, 409] || statuses == [401, 204], "{statuses:?}");
    }
}
