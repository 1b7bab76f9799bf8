use crate::support::*;

fn simulate(request: Value) -> Reply {
    TestApp::shared().sign_up("Pippo").post("/v1/simulations", request)
}

#[test]
fn one_game_is_the_default_and_shows_its_board_result_and_events() {
    for kind in kinds() {
        let report = simulate(json!({"kind": kind, "seats": ["medium", "easy"], "seed": 7})).ok();

        report.has(json!({"games": 1, "seed": 7, "result": {"reason": "completed"}}));
        assert_eq!(report["wins"][0].int() + report["wins"][1].int() + report["draws"].int(), 1);
        assert_eq!(report.event("finished")["places"], report["result"]["places"]);
        assert!(report["board"].is_object());
        assert_eq!(report["landings"].is_array(), kind.starts_with("monopoly"));
    }
}

#[test]
fn the_seed_that_a_simulation_reports_repeats_it() {
    let request = json!({"kind": "monopoly", "seats": ["easy", "medium", "easy"]});

    let first = simulate(request.clone()).ok();

    // A browser holds a number as a double, and must be able to send the seed back.
    assert!(first["seed"].as_u64().unwrap() < 1 << 53);
    assert_eq!(simulate(request.with(json!({"seed": first["seed"]}))).ok(), first);
    assert_ne!(simulate(request).ok()["events"], first["events"]);
}

#[test]
fn wins_are_counted_in_the_order_of_the_seats() {
    let wins = |seats: [&str; 2]| {
        let report = simulate(json!({"kind": "kalah", "seats": seats, "games": 100, "seed": 1})).ok();
        assert_eq!(report.keys(), ["draws", "games", "seed", "wins"]);
        assert_eq!(report["wins"][0].int() + report["wins"][1].int() + report["draws"].int(), 100);
        [0, 1].map(|seat| report["wins"][seat].int())
    };

    assert!(wins(["medium", "easy"])[0] > 65);
    assert!(wins(["easy", "medium"])[1] > 65);
}

#[test]
fn who_starts_is_drawn_for_each_game() {
    // With one pit of three stones, whoever starts wins.
    let options = json!({"pits": 1, "stones": 3});

    let report = simulate(
        json!({"kind": "kalah", "seats": ["easy", "easy"], "options": options, "games": 200, "seed": 1}),
    );

    assert!((60..140).contains(&report.ok()["wins"][0].int()), "{report}");
}

#[test]
fn monopoly_counts_where_each_roll_ends() {
    let report = simulate(json!({"kind": "monopoly", "seats": ["easy", "easy"], "seed": 3})).ok();

    let landings: Vec<_> = report["landings"].list().iter().map(Value::int).collect();
    assert_eq!((landings.len(), landings[30]), (41, 0));
    assert_eq!(landings.iter().sum::<i64>(), report.events_of("rolled").list().len() as i64);
}

#[test]
fn too_much_work_is_refused_with_the_limit() {
    for kind in kinds() {
        let refusal = simulate(json!({"kind": kind, "seats": ["hard", "hard"], "games": 100_000_000}));

        refusal.invalid().mentions("games");
        assert!(refusal.body["message"].text().contains(|c: char| c.is_ascii_digit()), "{refusal}");
    }
}

#[test]
fn a_simulation_needs_games_and_fitting_seats() {
    simulate(json!({"kind": "goose", "seats": ["easy", "easy"], "games": 0})).invalid().mentions("games");
    simulate(json!({"kind": "kalah", "seats": ["easy", "easy", "easy"]})).invalid().mentions("seats");
    simulate(json!({"kind": "kalah", "seats": ["easy", "easy"], "options": {"pits": 0}}))
        .invalid()
        .mentions("pits");
}
