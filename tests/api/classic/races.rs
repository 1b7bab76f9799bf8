//! Requests to the classic routes that arrive together.
//!
//! The crowds of fifty run alone: with other tests' load on top, a slow machine would rightly answer 503.

use crate::support::*;

#[test]
fn fifty_players_joining_at_once_are_all_there() {
    let app = TestApp::alone();
    let table = GooseTable::new(&app);
    let names = sorted((0..50).map(|number| format!("Player {number}")));

    at_once(&names, |name| table.join(name).is(201));

    assert_eq!(sorted(table.players().list().iter().map(|player| player["name"].text())), names);
}

#[test]
fn one_name_joining_ten_times_at_once_sits_once() {
    let app = TestApp::shared();
    let table = GooseTable::new(&app);

    let replies = at_once(0..10, |_| table.join("Pippo"));

    assert_eq!((count_status(&replies, 201), count_status(&replies, 409)), (1, 9));
    assert_eq!(table.players().pluck("name"), json!(["Pippo"]));
}

#[test]
fn fifty_rolls_at_once_are_each_applied_exactly_once() {
    // Rolls of 12 bounce between 54 and 60 and never win. One lost or doubled would change the replies.
    let app = TestApp::alone();
    let (raced, calm) = (GooseTable::with(&app, &[("Pippo", 0)]), GooseTable::with(&app, &[("Pippo", 0)]));

    let together = at_once(0..50, |_| raced.roll("Pippo", 6, 6).ok().to_string());
    let one_by_one = (0..50).map(|_| calm.roll("Pippo", 6, 6).ok().to_string());

    assert_eq!(sorted(together), sorted(one_by_one));
    assert_eq!(raced.players(), calm.players());
}

#[test]
fn fifty_players_rolling_at_once_each_leave_start_once() {
    let app = TestApp::alone();
    let table = GooseTable::new(&app);
    let names: Vec<_> = (0..50).map(|number| format!("Player {number}")).collect();
    for name in &names {
        table.join(name).is(201);
    }

    let rolls = at_once(&names, |name| table.roll(name, 1, 2).ok());

    // Each roll but the first pranks the one before it, so the pranks spell out one order of all fifty.
    let victims =
        rolls.iter().filter_map(|roll| roll["event"].as_str()?.split_once(" found ")?.1.split_once(" on 3"));
    let standing = table.players().list().iter().find(|player| player["position"] == "3").unwrap().clone();
    assert!(rolls.iter().all(|roll| roll["oldPosition"] == "Start" && roll["newPosition"] == "3"));
    assert_eq!(sorted(victims.map(|(victim, _)| victim).chain([standing["name"].text()])), sorted(names));
}

#[test]
fn two_last_moves_at_once_count_one_win() {
    let app = TestApp::shared();
    let race = Race::new(&app);
    race.run(RACE_MOVES - 1);

    let replies = at_once(0..2, |_| race.make_a_move(&race.player, 5));

    assert_eq!(sorted(replies.iter().map(|reply| reply.status)), [200, 409]);
    assert_eq!(race.history().list().len(), RACE_MOVES);
    app.ranking_after(1, &race.player).has(json!({"number_games": 1, "won": 1, "score": WINNING_SCORE}));
    app.ranking_after(1, &race.opponent).has(json!({"number_games": 1, "won": 0, "score": LOSING_SCORE}));
}

#[test]
fn one_name_signing_in_ten_times_at_once_is_one_player() {
    let app = TestApp::shared();
    let form = json!({"username": unique("Ada"), "email": "ada@example.com"});

    let replies = at_once(0..10, |_| app.post("/signin", form.clone()));

    assert_eq!((count_status(&replies, 200), count_status(&replies, 409)), (1, 9));
}
