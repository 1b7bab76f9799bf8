use crate::support::*;

/// A few requests against a bot, and then the player resigns.
fn short_game(player: &Player, kind: &str, requests: usize) -> Value {
    let seats = json!([player.seat(), {"bot": "medium"}]);
    let mut game = player.create(json!({"kind": kind, "seats": seats, "order": "given"}));
    for _ in 0..requests {
        if game["status"] == "playing" {
            game = player.step(&game).ok();
        }
    }
    if game["status"] == "playing" { player.act(&game, "resign").ok() } else { game }
}

#[test]
fn every_kind_gets_an_item_for_each_step_of_its_history() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");

    for kind in kinds() {
        let game = short_game(&pippo, kind, 2);

        let review = pippo.items(&game.path("/review"));

        let history = pippo.history(&game);
        let steps = history.list().iter().flat_map(|version| {
            version["steps"].list().iter().map(|step| step.with(json!({"version": version["version"]})))
        });
        let shown = review.list().iter().filter(|item| item.get("dice").or(item.get("move")).is_some());
        Value::from_iter(shown.cloned()).has(steps.collect());
        for pair in review.list().windows(2) {
            assert_eq!(pair[1]["before"], pair[0]["chances"], "{kind}");
        }
    }
}

#[test]
fn a_review_is_the_same_however_it_is_paged() {
    let app = TestApp::shared();
    let pippo = app.sign_up("Pippo");
    let game = short_game(&pippo, "chowka_bhara", 4);
    let whole = app.items(&game.path("/review"));

    assert_eq!(app.items(&game.path("/review?limit=1")), whole);
    let later = whole.list().iter().filter(|item| item.version() > 3).cloned();
    assert_eq!(app.items(&game.path("/review?after=3")), Value::from_iter(later));
    assert_eq!(app.items(&game.path("/review?after=4294967295")), json!([]));
}

#[test]
fn on_a_small_kalah_board_the_marked_moves_are_those_that_change_the_proven_result() {
    let mut results_changed = Vec::new();
    for (pits, stones, pick) in [(3, 2, 0), (3, 3, 1), (4, 2, 2), (4, 3, 3), (2, 3, 0), (3, 4, 1), (5, 1, 2)]
    {
        let options = json!({"pits": pits, "stones": stones});
        let mut table = Table::new("kalah", 2, json!({"options": options}));
        let mut proofs = Vec::new();
        while table["status"] == "playing" {
            let position = table["board"].with(json!({"seat": table.acting_seat()}));
            let request = json!({"kind": "kalah", "options": options, "position": position, "millis": 2000});
            let prove = || {
                Some(table.host.post("/v1/analysis", request.clone()).ok()).filter(|it| it["exact"] == true)
            };
            proofs.push((eventually("a proof", prove), table["board"].clone()));
            let moves = table.moves().list();
            table.play(moves[(pick + proofs.len()) % moves.len()].clone());
        }

        let review = table.host.items(&table.path("/review"));

        assert_eq!(review.list().len(), proofs.len());
        for (item, (proof, board)) in review.list().iter().zip(proofs) {
            let value_of = |chosen: &Value| {
                proof["moves"].list().iter().find(|line| line["move"] == *chosen).unwrap()["value"].int()
            };
            let (played, best) = (value_of(&item["move"]), value_of(&proof["best"]));
            let is_mistake = played.signum() != best.signum();
            item.has(json!({"value": played, "margin": 0.0, "loss": f64::from(is_mistake)}));
            assert_eq!(value_of(&item["best"]).signum(), best.signum(), "{item}");
            assert_eq!(item.get("board"), is_mistake.then_some(&board));
            results_changed.push((best.signum(), played.signum()));
        }
    }
    for change in [(1, -1), (1, 0), (0, -1), (1, 1)] {
        assert!(results_changed.contains(&change), "no move made the change {change:?}");
    }
}

#[test]
fn only_a_finished_game_is_reviewed() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let game = start_game(json!({"kind": "goose"}), &[&pippo, &pluto]);

    app.get(&game.path("/review")).error(409, "wrong_status").mentions("finished");
    pippo.act(&game, "resign").ok();

    assert_eq!(app.items(&game.path("/review")), json!([]));
    app.get(&game.path("/review?after=soon")).invalid().mentions("after");
    pippo.get(&game.path("/review?seat=1")).forbidden();
    app.get("/v1/games/k3J9xQ2mVb7LwT0aZc5RfA/review").error(404, "not_found");
}
