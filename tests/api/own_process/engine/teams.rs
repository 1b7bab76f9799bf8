//! Partnerships, games that all play together, and solitaires.

use super::{app, register_games};
use crate::support::*;

fn seat_of(game: &Value, player: &Player) -> usize {
    game["seats"].list().iter().position(|seat| seat["player"] == *player.name).unwrap()
}

fn play_to_the_end(mut game: Value, players: &[&Player]) -> Value {
    while game["status"] == "playing" {
        let player = to_act(&game, players);
        game = player.step(&player.read(&game)).ok();
    }
    game
}

/// In the order of their seats.
fn matched(app: &Client) -> (Value, [Player; 4]) {
    let mut players: [Player; 4] = app.players();
    let replies = players.each_ref().map(|player| player.find_match("whist").ok());
    assert_eq!(json!(replies).pluck("status"), json!(["waiting", "waiting", "waiting", "playing"]));
    assert_eq!(distinct(replies.iter().map(Value::id)).len(), 1);
    players.sort_by_key(|player| seat_of(&replies[3], player));
    (replies[3].clone(), players)
}

/// It starts at 0.
fn rating(player: &Player) -> f64 {
    player.standing("whist")["rating"].as_f64().unwrap()
}

#[test]
fn four_are_matched_and_both_winners_gain_a_win_and_rating() {
    let app = app();
    let (game, players) = matched(&app);
    game.has(json!({"rated": true, "seats": [{"team": 0}, {"team": 1}, {"team": 0}, {"team": 1}]}));

    let over = play_to_the_end(game, &players.each_ref());

    let winners = usize::from(over["board"]["tricks"][1].int() > 6);
    for (seat, player) in players.iter().enumerate() {
        let has_won = seat % 2 == winners;
        assert_eq!(over["result"]["outcomes"][seat], if has_won { "won" } else { "lost" });
        assert_eq!(over["result"]["places"][seat], if has_won { 1 } else { 3 });
        assert_eq!((player.tally("whist"), rating(player) > 0.0), ([1, i64::from(has_won), 0], has_won));
    }
    let last = over["events"].list().last().unwrap();
    assert_eq!(last["text"], format!("{} and {} win", players[winners].name, players[winners + 2].name));
    let review = players[0].items(&over.path("/review"));
    for chances in review.pluck("chances").list() {
        assert!(chances[0] == chances[2] && chances[1] == chances[3], "{chances}");
        assert!(
            (chances[0].as_f64().unwrap() + chances[1].as_f64().unwrap() - 1.0).abs() < 0.01,
            "{chances}"
        );
    }
    assert_eq!(review.list().last().unwrap()["chances"][winners], 1.0);
}

#[test]
fn a_resigner_loses_and_their_partner_plays_on_with_no_rating_at_risk() {
    let app = app();
    let mut seen = Vec::new();
    while distinct(seen.clone()).len() < 2 {
        let (game, [partner, rival, leaver, other]) = matched(&app);
        let game = leaver.act(&partner.step(&partner.read(&game)).ok(), "resign").ok();
        assert_eq!(game["status"], "playing");

        let over = play_to_the_end(game, &[&partner, &rival, &other]);

        let has_won = over["board"]["tricks"][0].int() > 6;
        let (ours, theirs) = if has_won { ("won", "lost") } else { ("lost", "won") };
        assert_eq!(over["result"]["outcomes"], json!([ours, theirs, "lost", theirs]));
        assert!(rating(&leaver) < 0.0 && leaver.tally("whist") == [1, 0, 0]);
        assert!(if has_won { rating(&partner) > 0.0 } else { rating(&partner) == 0.0 });
        assert_eq!(rating(&rival) > 0.0, !has_won);
        seen.push(has_won);
    }
}

#[test]
fn a_game_ends_when_one_team_has_no_player_left() {
    let app = app();
    let (game, players) = matched(&app);

    let over = players[3].act(&players[1].act(&game, "resign").ok(), "resign").ok();

    over.has(json!({"result": {"places": [1, 3, 1, 3], "outcomes": ["won", "lost", "won", "lost"]}}));
    let seats = json!([players[0].seat(), players[1].seat(), {"bot": "easy"}, {"bot": "easy"}]);
    let game = players[1].act(&players[0].create(json!({"kind": "whist", "seats": seats})), "join").ok();
    players[0].act(&game, "resign").ok().has(json!({"result": {"outcomes": ["lost", "won", "lost", "won"]}}));
}

#[test]
fn partners_choose_to_sit_together_and_a_shuffle_keeps_them_so() {
    let app = app();
    let [host, friend, rival, other] = app.players();
    let open = json!({"open": true});
    let mut seats_of_the_host = Vec::new();
    while distinct(seats_of_the_host.clone()).len() < 4 {
        let game = host
            .create(json!({"kind": "whist", "order": "random", "seats": [host.seat(), open, open, open]}));
        let join = |player: &Player, team: usize| player.post(&game.path("/join"), json!({"team": team}));
        assert_eq!(seat_of(&friend.act(&game, "join").ok(), &friend), 1);
        let moved = join(&friend, 0).ok();
        assert_eq!((seat_of(&moved, &friend), moved["events"].pluck("type")), (2, json!(["left", "joined"])));
        assert_eq!(join(&friend, 0).ok().version(), moved.version());
        join(&rival, 0).error(409, "no_seat").mentions("team is full");
        join(&rival, 2).invalid().mentions("team");
        host.post(&game.path("/invite"), json!({"player": rival.name, "team": 1})).ok();
        join(&rival, 1).ok();

        let game = other.post(&game.path("/join"), json!({})).ok();

        assert_eq!(seat_of(&game, &host).abs_diff(seat_of(&game, &friend)), 2);
        seats_of_the_host.push(seat_of(&game, &host));
    }
    let kalah = host.create(json!({"kind": "kalah", "seats": [host.seat(), open]}));
    friend.post(&kalah.path("/join"), json!({"team": 0})).invalid().mentions("no teams");
}

#[test]
fn a_table_on_offer_is_cancelled_when_one_of_its_waiters_has_gone() {
    let app = app();
    let [first, gone, third, late] = app.players();
    let renew = |player: &Player, game: &Value| {
        player.post("/v1/matchmaking", json!({"kind": "whist", "gameId": game.id()})).ok()
    };
    let game = first.find_match("whist").ok();
    gone.find_match("whist").ok();
    app.wait(40);
    renew(&first, &game);
    renew(&gone, &game);
    app.wait(40);
    assert_eq!(third.find_match("whist").ok().id(), game.id());
    renew(&first, &game);
    app.wait(40);

    assert_eq!(renew(&third, &game)["status"], "cancelled");
    let next = late.find_match("whist").ok();
    assert_ne!(next.id(), game.id());

    third.find_match("whist").ok();
    app.wait(40);
    renew(&late, &next);
    app.wait(40);
    assert_ne!(first.find_match("whist").ok().id(), next.id());
}

#[test]
fn those_who_play_together_win_or_lose_together() {
    let app = app();
    let [pippo, pluto] = app.players();
    let mut results = Vec::new();
    while distinct(results.clone()).len() < 2 {
        pippo.find_match("orchard").ok();
        let game = pluto.find_match("orchard").ok();
        game.has(json!({"rated": false, "seats": [{"team": 0}, {"team": 0}]}));
        pippo.propose(&game, "draw").forbidden();

        let over = play_to_the_end(game, &[&pippo, &pluto]);

        let outcome = if over["board"]["crow"] == 5 { "lost" } else { "won" };
        over.has(json!({"result": {"places": [1, 1], "outcomes": [outcome, outcome]}}));
        results.push(outcome);
    }
    let won = results.iter().filter(|outcome| **outcome == "won").count();
    assert_eq!(pluto.tally("orchard"), [results.len() as i64, won as i64, 0]);
    pippo.try_organise(json!({"kind": "orchard"})).invalid().mentions("rivals");
    let seats = json!([pippo.seat(), {"open": true}]);
    pippo
        .try_create(json!({"kind": "orchard", "rated": true, "seats": seats}))
        .invalid()
        .mentions("two sides");
}

#[test]
fn a_solitaire_has_chances_and_giving_it_up_loses_it() {
    let app = app();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "orchard"}));
    let chances = pippo.post("/v1/analysis", json!({"gameId": game.id()})).ok()["chances"].clone();
    assert!(chances.list().len() == 1 && (0.5..0.7).contains(&chances[0].as_f64().unwrap()), "{chances}");

    let over = pippo.act(&pippo.step(&game).ok(), "resign").ok();

    over.has(json!({"result": {"outcomes": ["lost"], "reason": "resigned"}}));
    assert_eq!(over["events"].list().last().unwrap()["text"], format!("{} loses", pippo.name));
}

#[test]
fn a_simulation_counts_a_teams_win_for_both_partners() {
    let app = app();
    let request =
        json!({"kind": "whist", "seats": ["medium", "easy", "medium", "easy"], "games": 40, "seed": 1});

    let report = app.sign_up("Pippo").post("/v1/simulations", request).ok();

    let won = report["wins"][0].int();
    report.has(json!({"wins": [won, 40 - won, won, 40 - won], "draws": 0}));
    let request = json!({"kind": "whist", "seats": ["medium", "easy", "medium", "easy"], "games": 10_000});
    app.sign_up("Pluto").post("/v1/simulations", request).invalid().mentions("from 1 to 827");
}

#[test]
fn a_waiter_who_has_changed_teams_lapses_like_any_other() {
    let app = app();
    let [first, gone, late] = app.players();
    let game = first.find_match("whist").ok();
    gone.post(&gone.find_match("whist").ok().path("/join"), json!({"team": 0})).ok();
    app.wait(40);
    first.find_match("whist").ok();
    app.wait(40);

    assert_ne!(late.find_match("whist").ok().id(), game.id());
}

#[test]
fn on_a_public_site_partners_gain_nothing_from_weak_bots() {
    register_games();
    let app = ClockedApp::with(&[("PUBLIC_SITE", "on")]);
    let [pippo, pluto] = app.players();
    let easy = json!({"bot": "easy"});
    let play = |seats: Value| {
        let game = pippo.create(json!({"kind": "whist", "seats": seats}));
        play_to_the_end(pluto.act(&game, "join").ok(), &[&pippo, &pluto])
    };

    assert_eq!(play(json!([pippo.seat(), easy, pluto.seat(), easy]))["notCounted"], "weakBot");
    assert!(play(json!([pippo.seat(), pluto.seat(), easy, easy])).get("notCounted").is_none());
}

#[test]
fn a_team_whose_only_player_still_in_resigns_has_lost() {
    let app = app();
    let players @ [out, rival, leaver, other] = &app.players();
    let game = start_game(json!({"kind": "quitting_pairs"}), &players.each_ref());
    out.play(&game, json!({"type": "quit"})).ok();
    rival.play(&game, json!({"type": "quit"})).ok();
    leaver.play(&game, json!({"type": "pass"})).ok();

    let over = leaver.act(&game, "resign").ok();

    over.has(json!({"result": {"outcomes": ["lost", "won", "lost", "won"]}}));
    assert_eq!(other.tally("quitting_pairs"), [1, 1, 0]);
}
