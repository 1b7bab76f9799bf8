use crate::support::*;

fn chances_of(player: &Player, game: &Value) -> Value {
    player.post("/v1/analysis", json!({"gameId": game.id(), "hint": false})).ok()
}

fn numbers(list: &Value) -> Vec<f64> {
    list.list().iter().map(|number| number.as_f64().unwrap()).collect()
}

#[test]
fn traditional_goose_opens_with_the_published_chances() {
    // Groote, Wiedijk and Zantema (SIAM Review, 2016).
    let (two, three) =
        (Table::new("goose_traditional", 2, json!({})), Table::new("goose_traditional", 3, json!({})));

    chances_of(&two.host, &two)
        .has(json!({"best": null, "chances": [0.393_625_1, 0.379_985_3], "margin": 0.0}));
    let played_out = chances_of(&three.host, &three);
    let margin = played_out["margin"].as_f64().unwrap();
    assert!(margin > 0.0 && margin < 0.012, "{played_out}");
    for (chance, published) in numbers(&played_out["chances"]).into_iter().zip([0.3460, 0.3329, 0.3211]) {
        assert!((chance - published).abs() <= 2.0 * margin, "{played_out}");
    }
}

#[test]
fn every_kind_has_chances_for_players_and_spectators_and_they_do_not_vary() {
    let app = TestApp::shared();
    let [pippo, pluto, stranger] = app.players();

    for kind in kinds() {
        let game = start_game(json!({"kind": kind}), &[&pippo, &pluto]);

        let found = chances_of(&pippo, &game);

        let chances = numbers(&found["chances"]);
        assert_eq!(chances.len(), 2, "{kind}");
        assert!(chances.iter().all(|chance| *chance > 0.02), "{kind}: {found}");
        assert!(chances.iter().sum::<f64>() < 1.000_001, "{kind}: {found}");
        assert_eq!(chances_of(&stranger, &game), found, "{kind}");
    }
}

#[test]
fn a_proven_position_is_certain_and_a_proven_draw_is_nobodys_win() {
    let small = |stores: [u8; 2]| {
        let position = json!({"pits": [[0, 1], [0, 1]], "stores": stores});
        let table =
            Table::new("kalah", 2, json!({"options": {"pits": 2, "stones": 2}, "position": position}));
        chances_of(&table.host, &table)
    };

    small([2, 4]).has(json!({"chances": [0.0, 1.0], "margin": 0.0}));
    small([3, 3]).has(json!({"chances": [0.0, 0.0], "margin": 0.0}));
}

#[test]
fn a_rated_game_that_is_being_played_and_a_game_that_has_not_started_have_none() {
    let app = TestApp::shared();
    let [pippo, pluto] = app.players();
    let ask = |game: Value| pippo.post("/v1/analysis", json!({"gameId": game.id(), "hint": false}));

    ask(start_game(json!({"kind": "goose", "rated": true}), &[&pippo, &pluto])).forbidden();
    ask(pippo.create(json!({"kind": "goose", "seats": [pippo.seat(), {"open": true}]})))
        .error(409, "wrong_status");
}
