//! When the server must next look at a clock, and time given back after it was down.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{Command, Entry, Game, GameId, SeatRequest, Setup, TotalClock};
use serde_json::json;

use crate::support::{chance, kind_named, names};

fn at(second: i64) -> Timestamp {
    Timestamp::from_second(second).unwrap()
}

/// One player holds both seats, from second 0.
fn kalah(terms: Setup) -> Game {
    let player = &names(1)[0];
    let setup = Setup { seats: Some(vec![SeatRequest::of(player); 2]), ..terms };
    setup.create(GameId::parse(&"a".repeat(22)).unwrap(), player, at(0), chance(0)).unwrap().into_entry().game
}

fn a_minute_each() -> Setup {
    Setup {
        clock: Some(TotalClock { seconds: 60, increment: 0 }),
        auto_claim: true,
        ..Setup::new(kind_named("kalah"))
    }
}

fn after(game: &Game, command: Command, second: i64) -> Game {
    game.apply(&game.creator, None, &command, at(second), chance(0)).unwrap().unwrap().into_entry().game
}

fn sow() -> Command {
    Command::Move(json!({ "type": "sow", "pit": 2 }))
}

#[test]
fn a_seat_that_waits_with_little_time_may_run_out_first() {
    let game = after(&kalah(a_minute_each()), sow(), 50);

    assert_eq!(game.deadline(), Some(at(110)));
    assert_eq!(game.next_timeout(at(50)), Some(at(60)));
    assert_eq!(game.next_timeout(at(105)), Some(at(110)));
    assert_eq!(after(&game, Command::Pause, 51).next_timeout(at(51)), None);
}

#[test]
fn a_seat_that_waits_with_no_time_does_not_keep_the_server_busy() {
    let game = after(&kalah(a_minute_each()), sow(), 61);

    assert_eq!(game.next_timeout(at(70)), Some(at(71)));
}

#[test]
fn the_server_alone_gives_time_back_even_after_the_deadline() {
    let game = kalah(a_minute_each());
    let command = Command::GiveTimeBack { lost: SignedDuration::from_secs(100) };

    let entry: Entry = game.apply_automatically(&command, at(120), chance(0)).unwrap().into_entry();

    assert_eq!(entry.game.deadline(), Some(at(160)));
    assert_eq!(entry.game.time_left(), [40, 60].map(SignedDuration::from_secs));
    assert!(entry.leaves_in_time(None, &sow()), "a move that is retried after the outage must land");
    assert!(game.apply(&game.creator, None, &command, at(120), chance(0)).is_err());
}
