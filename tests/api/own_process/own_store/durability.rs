//! No answered move is lost or doubled, whatever happens to the process or the disk.

use std::{
    sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst},
    thread,
    time::Duration,
};

use crate::support::*;

#[derive(Default)]
struct Tally {
    answered: AtomicUsize,
    unanswered: AtomicUsize,
    is_over: AtomicBool,
}

/// Plays four games during `trouble`. A roll with no answer is sent again, as a client would send it.
fn play_through(app: &Parlour, trouble: impl FnOnce(&Tally)) {
    let (host, tally) = (app.sign_up("Host"), Tally::default());
    let games: Vec<_> = (0..4).map(|_| host.endless_game()).collect();
    let play = |game: &Value| {
        let mut answers = vec![game.clone()];
        while !tally.is_over.load(SeqCst) {
            let roll = json!({"version": answers.last().unwrap().version(), "dice": [1]});
            answers.push(eventually("an answer", || {
                let reply = host.request("POST", &game.path("/rolls")).json(&roll).try_send();
                let answer = reply.ok().filter(|reply| reply.status != 503).map(|reply| reply.ok());
                if answer.is_some() { &tally.answered } else { &tally.unanswered }.fetch_add(1, SeqCst);
                answer
            }));
        }
        answers
    };
    let played = thread::scope(|scope| {
        let players = scope.spawn(|| at_once(&games, play));
        let ended = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| trouble(&tally)));
        tally.is_over.store(true, SeqCst);
        ended.and(players.join()).unwrap()
    });

    app.crash_and_restart();
    for answers in played {
        let told = |version: &Value| json!([version["version"], version["events"], version["board"]]);
        let stored = app.history(&answers[0]);
        assert!(stored.list().iter().map(told).eq(answers.iter().map(told)), "{stored} is not {answers:?}");
    }
}

fn await_more(count: &AtomicUsize, more: usize) {
    let wanted = count.load(SeqCst) + more;
    eventually("more rolls", || (count.load(SeqCst) >= wanted).then_some(()));
}

#[test]
fn a_hundred_kills_during_play() {
    let app = Parlour::start(&[]);
    play_through(&app, |tally| {
        for _ in 0..100 {
            await_more(&tally.answered, 6);
            app.crash_and_restart();
        }
        assert!(tally.unanswered.load(SeqCst) >= 20, "too few kills met a request");
    });
}

#[test]
fn a_disk_that_fills_in_the_middle_of_a_write() {
    let app = Parlour::on_a_disk_that_can_fill();
    play_through(&app, |tally| {
        for room in [0, 1_000, 5_000, 9_000, 30_000] {
            let log = app.data_folder().join("parlour.db-wal").metadata().unwrap();
            app.process().limit_files(Some(log.len() + room));
            await_more(&tally.unanswered, 8);
            app.process().limit_files(None);
            await_more(&tally.answered, 8);
        }
    });
}

#[test]
fn a_disk_whose_syncs_fail() {
    let disk = Disk::new();
    let app = Parlour::start(&disk.settings());
    play_through(&app, |tally| {
        for is_killed in [false, true, false] {
            disk.fail_syncs(true);
            await_more(&tally.unanswered, 8);
            let answered = tally.answered.load(SeqCst);
            await_more(&tally.unanswered, 8);
            assert_eq!(tally.answered.load(SeqCst), answered);
            if is_killed {
                app.process().kill();
            }
            disk.fail_syncs(false);
            if is_killed {
                app.crash_and_restart();
            }
            await_more(&tally.answered, 8);
        }
    });
}

#[test]
fn no_reply_push_or_read_shows_a_move_before_its_sync_has_ended() {
    let disk = Disk::new();
    let app = Parlour::start(&disk.settings());
    let host = app.sign_up("Host");
    let game = host.endless_game();
    let (mut feed, mut watcher, next) = (host.feed(), app.watch(&game), game.version() + 1);
    disk.hold_syncs(true);

    thread::scope(|scope| {
        let told = [
            scope.spawn(|| host.roll(&game, &[1]).ok()),
            scope.spawn(|| feed.hears(|message| message["game"]["version"] == next)["game"].clone()),
            scope.spawn(|| watcher.receive(next)),
        ];
        disk.await_a_held_sync();
        thread::sleep(Duration::from_millis(200));
        let (read, were_told) = (app.read(&game), told.each_ref().map(|it| it.is_finished()));
        disk.hold_syncs(false);

        assert_eq!((read.version(), were_told), (game.version(), [false; 3]));
        assert_eq!(told.map(|it| it.join().unwrap().version()), [next; 3]);
    });
}
