//! Where a seed may not be, and what `parlour verify` makes of honest and tampered games.

use std::cell::RefCell;

use crate::support::*;

#[track_caller]
fn assert_fails(exit: Exit, cause: &str) {
    assert!(!exit.success && exit.stdout.is_empty(), "{}", exit.stdout);
    assert!(exit.stderr.contains(cause) && exit.stderr.lines().count() == 1, "{}", exit.stderr);
}

#[test]
fn every_kind_verifies_and_no_dice_server_is_asked() {
    let dice = DiceServer::start();
    let app = Parlour::start(&[("ROLL_DICE_SERVER_URL", dice.url())]);
    let pippo = app.sign_up("Pippo");

    for kind in kinds() {
        assert_eq!(dice.calls_during(|| app.assert_verifies(&pippo.play_verifiably(kind, 12))), 0);
    }
}

#[test]
fn the_command_takes_the_clients_link_and_a_noted_commitment() {
    let app = Parlour::start(&[]);
    let game = app.sign_up("Pippo").play_verifiably("goose", 2);
    let link = format!("{}/#/game/{}", app.url(), game.id());
    let with_noted = |commitment: &str| Process::run(&["verify", &link, "--commitment", commitment], &[]);

    assert!(with_noted(&game["fairness"]["commitment"].text().to_uppercase()).success);
    assert_fails(with_noted(&"0".repeat(64)), "the commitment that you noted");
    assert_fails(with_noted("abc"), "64 hex digits");
}

#[test]
fn the_command_reads_a_history_of_several_pages() {
    let app = Parlour::start(&[]);
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose", "dice": "verifiable"}));
    for action in ["pause", "resume"].repeat(101) {
        pippo.act(&game, action).ok();
    }
    pippo.act(&game, "rolls").ok();
    pippo.act(&game, "resign").ok();

    assert!(app.assert_verifies(&game).contains("rolls follow"));
}

#[test]
fn the_command_says_why_a_game_cannot_be_checked() {
    let app = Parlour::start(&[]);
    let pippo = app.sign_up("Pippo");
    let running = pippo.create(json!({"kind": "goose", "dice": "verifiable"}));

    assert_fails(app.verify(&running), running["fairness"]["commitment"].text());
    assert_fails(app.verify(&pippo.create(json!({"kind": "goose"}))), "does not have verifiable dice");
    assert_fails(app.verify(&json!({"id": "A".repeat(22)})), "404");
    assert_fails(Process::run(&["verify", &app.url()], &[]), "/#/game/ID");
}

#[test]
fn the_command_catches_a_changed_roll_nonce_or_seed() {
    let (app, store) = Store::with_parlour();
    let pippo = app.sign_up("Pippo");
    // It has so many rolls that other nonces or another seed do not give them all by chance.
    let tampered = |edit: &dyn Fn(&mut Value)| {
        let game = pippo.play_verifiably("ashta", 30);
        app.assert_verifies(&game);
        let changed = store.rewrite(|item| {
            if item["record"]["game"]["id"] == game.id() && item["record"]["by"].is_string() {
                edit(&mut item["record"]);
            }
        });
        assert!(changed > 0);
        app.verify(&game)
    };
    // Version 2 is the player's first roll.
    let change_die_at = |pointer: &'static str| {
        move |entry: &mut Value| {
            if entry["game"]["version"] == 2 {
                let die = entry.pointer_mut(pointer).unwrap();
                *die = json!(die.int() % 6 + 1);
            }
        }
    };
    let change_seed = |entry: &mut Value| entry["game"]["seed"] = json!("ab".repeat(32));
    let change_seed_at_the_end = |entry: &mut Value| {
        if entry["game"]["version"] != 1 {
            change_seed(entry);
        }
    };

    assert_fails(tampered(&change_die_at("/steps/0/dice/0")), "version 2, roll 1");
    assert_fails(tampered(&change_die_at("/events/0/common/1/dice/0")), "version 2: the events");
    assert_fails(tampered(&|entry: &mut Value| entry["nonce"] = json!("other")), "the nonce give");
    assert_fails(tampered(&change_seed), "the nonce give");
    assert_fails(tampered(&change_seed_at_the_end), "the commitment of version 1");
}

#[test]
fn until_the_game_ends_its_seed_is_in_no_reply_push_list_or_log_line() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    let mut feed = pippo.feed();
    let seats = json!([pippo.seat(), {"open": true}, {"bot": "hard"}]);
    let waiting =
        pippo.create(json!({"kind": "ashta", "dice": "verifiable", "seats": seats, "public": true}));
    let mut socket = app.watch(&waiting);
    let mut told = vec![waiting.to_string(), app.items("/v1/lobby").to_string()];

    let joined = pluto.act(&waiting, "join").ok();
    let game = pippo.step_with_nonce(&joined, "mine");
    feed.hears_of(&game);
    told.extend([&joined, &game, &socket.receive(game.version()), &json!(feed.heard)].map(Value::to_string));
    for path in [game.path(""), game.path("?version=1"), game.path("/history")] {
        told.extend([app.get(&path).ok(), pippo.get(&path).ok()].map(|reply| reply.to_string()));
    }
    told.push(pippo.items("/v1/games").to_string());
    told.push(pippo.post("/v1/analysis", json!({"gameId": game.id()})).ok().to_string());
    told.push(pippo.get(&game.path("/review")).text);
    told.push(pippo.roll(&game, &[1]).text);
    let records = RefCell::new(Vec::new());
    store.rewrite(|item| records.borrow_mut().push(item["record"].clone()));

    pippo.act(&game, "resign").ok();
    let ended = pluto.act(&game, "resign").ok();

    let seed = ended["fairness"]["seed"].text();
    let as_bytes = format!("{:?}", hex::decode(seed).unwrap());
    for text in told.iter().chain([&app.log()]) {
        assert!(!text.contains(seed) && !text.contains(&as_bytes), "{text}");
    }
    let mut holders = records.into_inner();
    holders.retain(|record| record.to_string().contains(seed));
    assert_eq!(holders.len() as i64, game.version(), "only the game's versions hold the seed");
}

#[test]
fn a_move_with_the_longest_nonce_is_one_put_of_one_write_unit() {
    let (app, store) = Store::with_parlour();
    let [pippo, pluto] = app.players();
    for kind in kinds() {
        let mut game = start_game(json!({"kind": kind, "dice": "verifiable"}), &[&pippo, &pluto]);
        // No game of any kind can end in its first two steps.
        for _ in 0..2 {
            let player = to_act(&game, &[&pippo, &pluto]);
            let (own_view, nonce) = (player.read(&game), hex::encode(rand::random::<[u8; 32]>()));
            let (next, calls) = store.record(|| player.step_with_nonce(&own_view, &nonce));

            let writes = calls.iter().filter(|call| is_write(&call.operation));
            let writes: Vec<_> = writes.map(|call| (call.operation.as_str(), call.capacity_units)).collect();
            assert_eq!(writes, [("PutItem", 1.0)], "{kind}");
            game = next;
        }
    }
}

#[test]
fn rolls_that_the_server_makes_for_both_players_verify_and_stop_at_fifty_steps() {
    let app = Parlour::start(&[]);
    let players = app.players::<2>();
    let players = players.each_ref();
    let mut longest = 0;
    for kind in ["goose", "snail", "ashta"] {
        let mut game = start_game(json!({"kind": kind, "dice": "verifiable"}), &players);
        for player in players {
            if game["status"] == "playing" {
                game = player.set_auto(&game, true).ok();
            }
        }
        while game["status"] == "playing" {
            game = to_act(&game, &players).step_with_nonce(&game, "n0nce");
        }

        app.assert_verifies(&game);
        longest =
            app.history(&game).list().iter().map(|it| it["steps"].list().len()).fold(longest, usize::max);
    }
    assert!((3..=50).contains(&longest), "{longest}");
}
