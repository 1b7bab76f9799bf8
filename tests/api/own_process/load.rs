//! One server under load, with 256 descriptors and 1 GB of address space.

use std::{fs, thread, time::Duration};

use rustix::process::Signal;

use super::wire::{Wire, handshake};
use crate::support::*;

const HEALTH: &str = "GET /health HTTP/1.1\r\nhost: parlour\r\n\r\n";
const HALF_A_HEADER: &str = "GET /health HTTP/1.1\r\nhos";
const HALF_A_BODY: &str =
    "POST /v1/players HTTP/1.1\r\nhost: parlour\r\nexpect: 100-continue\r\ncontent-length: 20\r\n\r\n{";
/// The first byte of a WebSocket's closing frame.
const CLOSE: u8 = 0x88;

fn about_process(app: &Parlour, file: &str) -> String {
    fs::read_to_string(format!("/proc/{}/{file}", app.process().id())).unwrap()
}

/// The processor time used so far, in hundredths of a second.
fn ticks(app: &Parlour) -> u64 {
    let stat = about_process(app, "stat");
    let after_name = stat.rsplit_once(") ").unwrap().1;
    after_name.split(' ').skip(11).take(2).map(|field| field.parse::<u64>().unwrap()).sum()
}

#[track_caller]
fn assert_unharmed(app: &Parlour) {
    Client::new(&app.url()).sign_up("Newcomer").create(json!({"kind": "goose"}));
    let status = about_process(app, "status");
    let resident = status.lines().find_map(|line| line.strip_prefix("VmRSS:")).unwrap();
    let kilobytes: u64 = resident.trim_end_matches("kB").trim().parse().unwrap();
    assert!(kilobytes < 100_000, "{kilobytes} kB are resident");
}

/// The wait for a body begins when the server reads the head, and a busy one reads heads in any order. So this returns
/// only once it has.
fn stall(app: &Parlour, sent: &str) -> Wire {
    let mut wire = app.wire_with(sent);
    if sent == HALF_A_BODY {
        assert_eq!(wire.reply().status, 100);
    }
    wire
}

fn long_analysis() -> Value {
    json!({"kind": "kalah", "options": {"stones": 6}, "millis": 2000})
}

/// Returns once the server is at work on the request.
fn set_to_work(app: &Parlour, path: &str, request: &Value) -> Wire {
    let pippo = app.sign_up("Pippo");
    let before = ticks(app);
    let wire = pippo.begin_post(path, request);
    eventually("the work to begin", || (ticks(app) >= before + 10).then_some(()));
    wire
}

#[test]
fn many_long_lists_at_once_share_a_few_connections_to_the_store() {
    let app = Parlour::confined();
    let pippo = app.sign_up("Pippo");
    for _ in 0..50 {
        pippo.create(json!({"kind": "goose"}));
    }

    for reply in at_once(0..40, |_| pippo.get("/v1/games?limit=50")) {
        assert_eq!(reply.ok()["items"].list().len(), 50);
    }

    let descriptors = fs::read_dir(format!("/proc/{}/fd", app.process().id())).unwrap().count();
    assert!(descriptors < 128, "{descriptors} descriptors are open");
    assert_unharmed(&app);
}

#[test]
fn hashes_and_searches_give_their_memory_back() {
    let app = Parlour::confined();

    at_once(0..20, |_| [(); 3].map(|()| app.sign_up_with_password("Pippo")));
    let pluto = app.sign_up("Pluto");
    at_once(0..3, |_| pluto.post("/v1/analysis", long_analysis()).ok());

    assert_unharmed(&app);
}

#[test]
fn a_huge_body_is_refused_before_its_end_and_its_sender_can_read_why() {
    let app = Parlour::confined();
    let most_of_it = vec![b' '; 9_900_000];

    let _still_open = at_once(0..100, |_| {
        let mut wire =
            app.wire_with("POST /v1/players HTTP/1.1\r\nhost: parlour\r\ncontent-length: 10000000\r\n\r\n");
        wire.send(&most_of_it);
        let reply = wire.reply();
        assert_eq!((reply.status, reply.closes), (413, true));
        wire
    });

    assert_unharmed(&app);
}

#[test]
fn a_huge_websocket_frame_is_refused_by_its_header() {
    let app = Parlour::confined();
    let game = app.sign_up("Pippo").create(json!({"kind": "goose"}));
    // A masked text frame with a length of 64 bits.
    let header = [&[0x81, 0xFF][..], &10_000_000_u64.to_be_bytes(), &[0; 4]].concat();

    for _ in 0..100 {
        let mut wire = app.wire_with(&handshake(game.id()));
        assert_eq!(wire.reply().status, 101);
        wire.send(&header);
        assert_eq!(wire.rest().first(), Some(&CLOSE));
    }

    assert_unharmed(&app);
}

#[test]
fn stalled_connections_give_way_to_new_ones() {
    let app = Parlour::confined();

    let halves = [
        ("", HEALTH, 200),
        (HALF_A_HEADER, "t: parlour\r\n\r\n", 200),
        (HALF_A_BODY, r#""name":"Slowcoach"}"#, 201),
    ];

    for (sent, rest, status) in halves {
        let mut stalled: Vec<_> = (0..260).map(|_| stall(&app, sent)).collect();

        assert_unharmed(&app);

        // There is room for 160. Had the newcomer waited for their time-out, this one would have been closed too.
        stalled[150].send(rest.as_bytes());
        assert_eq!(stalled[150].reply().status, status);
    }
}

#[test]
fn stalled_connections_time_out_but_a_quiet_watcher_stays() {
    let app = Parlour::confined();
    let pippo = app.sign_up("Pippo");
    let game = pippo.create(json!({"kind": "goose"}));
    let mut watcher = app.watch(&game);
    let mut kept_alive = app.wire_with(HEALTH);
    assert_eq!(kept_alive.reply().status, 200);
    let stalled = ["", HALF_A_HEADER, HALF_A_BODY].map(|sent| stall(&app, sent));

    for mut wire in stalled.into_iter().chain([kept_alive]) {
        assert!(wire.rest().is_empty());
    }

    let moved = pippo.step(&game).ok();
    assert_eq!(watcher.receive(2), moved);
}

#[test]
fn watchers_leave_room_for_players() {
    let app = Parlour::confined();
    let pippo = app.sign_up("Pippo");
    let games = [(); 3].map(|()| pippo.create(json!({"kind": "goose"})));
    let watch = |game: &Value| {
        let mut wire = app.wire_with(&handshake(game.id()));
        (wire.reply().status, wire)
    };

    let watchers: Vec<_> = games.iter().cycle().take(270).map(watch).collect();

    assert_eq!(distinct(watchers.iter().map(|(status, _)| *status)), [101, 429]);
    assert_unharmed(&app);
}

#[test]
fn signing_in_and_playing_do_not_wait_for_analyses() {
    let app = Parlour::confined();
    let pippo = app.sign_up_with_password("Pippo");
    let game =
        pippo.create(json!({"kind": "kalah", "seats": [pippo.seat(), {"bot": "hard"}], "order": "given"}));
    let mut analyses = vec![set_to_work(&app, "/v1/analysis", &long_analysis())];
    analyses.extend((0..60).map(|_| pippo.begin_post("/v1/analysis", &long_analysis())));

    app.log_in(&pippo.name, PASSWORD).ok();
    pippo.play(&game, sow(0)).ok();

    // In one queue with the analyses, they would have been answered only once the last had run or been given up.
    let mut last = analyses.pop().unwrap();
    drop(analyses);
    assert_eq!(last.reply().status, 200);
    assert_unharmed(&app);
}

#[test]
fn a_dropped_request_stops_its_search_or_simulation() {
    let app = Parlour::confined();
    let simulation =
        json!({"kind": "monopoly", "options": {"rounds": 20}, "seats": ["easy", "easy"], "games": 17_000});

    for (path, request) in [("/v1/analysis", long_analysis()), ("/v1/simulations", simulation)] {
        drop(set_to_work(&app, path, &request));

        let before = ticks(&app);
        thread::sleep(Duration::from_secs(2));
        assert!(ticks(&app) - before < 20, "{path} ran on");
    }
}

#[test]
fn a_connection_outlives_a_request_that_is_refused_for_its_headers() {
    let app = Parlour::confined();
    let mut wire = app.wire_with("POST /v1/games HTTP/1.1\r\nhost: parlour\r\ncontent-length: 2\r\n\r\n");

    thread::sleep(Duration::from_millis(300));
    wire.send(b"{}");
    assert_eq!(wire.reply().status, 401);

    wire.send(HEALTH.as_bytes());
    assert_eq!(wire.reply().status, 200);
}

#[test]
fn a_signal_answers_the_requests_in_progress_closes_the_sockets_and_checkpoints() {
    for signal in [Signal::TERM, Signal::INT] {
        let app = Parlour::confined();
        let pippo = app.sign_up("Pippo");
        let game = pippo.create(json!({"kind": "goose"}));
        let mut watcher = app.wire_with(&handshake(game.id()));
        assert_eq!(watcher.reply().status, 101);
        let _stalled = app.wire_with(HALF_A_HEADER);
        let mut analysis = set_to_work(&app, "/v1/analysis", &long_analysis());

        let exit = app.process().stop(signal);

        assert!(exit.success, "{}", exit.stderr);
        assert_eq!(analysis.reply().status, 200);
        assert_eq!(watcher.rest().first(), Some(&CLOSE));
        assert!(!app.data_folder().join("parlour.db-wal").exists());
        app.crash_and_restart();
        assert_eq!(pippo.read(&game), game);
    }
}
