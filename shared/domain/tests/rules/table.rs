//! Players send any commands at any time, and the game around the rules stays sound.

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{
    Chance, Command, Draft, Entry, Game, GameId, Kind, Level, Name, Progress, Seat, SeatRequest, Setup,
    Status,
};
use proptest::prelude::*;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::{chance, names, random_dice, seeded};

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn any_commands_leave_a_sound_game(seed: u64) {
        let (rng, people) = (&mut chance(seed), names(4));
        let mut now = Timestamp::UNIX_EPOCH;
        let Ok(draft) = random_setup(&people, rng).create(id(), &people[0], now, chance(seed)) else { return Ok(()) };
        let mut game = checked(finish(draft, rng));

        for _ in 0..150 {
            now += SignedDuration::from_secs(rng.random_range(0..4));
            let (by, command) = (people.choose(rng).unwrap(), random_command(&game, rng));
            if let Ok(Some(draft)) = game.apply(by, &command, now, chance(seed)) {
                let next = checked(finish(draft, rng));
                prop_assert!(game.is_active(), "{command:?} changed a game that was over");
                prop_assert!(command == Command::Join || game.expected().contains(&by));
                prop_assert_eq!(next.version, game.version + 1);
                game = next;
            }
        }
        if let Ok(rematch) = game.create_rematch(id(), &people[0], now, chance(seed)) {
            prop_assert_eq!(checked(finish(rematch, rng)).seats.len(), game.seats.len());
        }
    }
}

#[test]
fn what_a_position_ignores_is_not_stored() {
    let deep = (0..125).fold(json!("junk"), |inner, _| json!([inner]));
    let monopoly = json!({ "doubles": deep, "offer": deep, "players": [{ "netWorth": deep }, {}] });
    for (kind, position) in [(Kind::Ashta, json!({ "cells": deep })), (Kind::Monopoly, monopoly)] {
        let setup = Setup { position: Some(position), ..Setup::new(kind) };
        let entry = setup.create(id(), &names(1)[0], Timestamp::UNIX_EPOCH, chance(0)).unwrap().into_entry();
        let stored = serde_json::to_string(&entry).unwrap();
        assert!(!stored.contains("junk"));
        assert_eq!(serde_json::from_str::<Entry>(&stored).unwrap(), entry);
    }
}

fn id() -> GameId {
    GameId::parse(&"a".repeat(22)).unwrap()
}

fn random_setup(people: &[Name], rng: &mut Chance) -> Setup {
    let kind = *Kind::ALL.choose(rng).unwrap();
    let others = rng.random_range(1..kind.facts().max_seats.min(5));
    let mut seats = vec![SeatRequest::of(&people[0])];
    seats.extend((0..others).map(|_| match rng.random_range(0..3) {
        0 => SeatRequest::of(people.choose(rng).unwrap()),
        1 => SeatRequest::Bot(Level::Easy),
        _ => SeatRequest::Open,
    }));
    Setup { seats: Some(seats), turn_seconds: Some(5), ..Setup::new(kind) }
}

fn random_command(game: &Game, rng: &mut Chance) -> Command {
    use Command::{Cancel, Claim, Join, Leave, Pause, Resign, Resume, Roll, Start};
    let moves = game.state.as_ref().map(|state| state.moves()).unwrap_or_default();
    let play = moves.choose(rng).cloned().map_or(Roll { dice: None }, Command::Move);
    let rare = [Leave, Start { bots: None }, Start { bots: Some(Level::Easy) }, Pause, Resign, Claim, Cancel];
    let common = [play, Roll { dice: None }, Join, Resume];
    if rng.random_ratio(1, 6) { rare.choose(rng) } else { common.choose(rng) }.unwrap().clone()
}

fn finish(mut draft: Draft, rng: &mut Chance) -> Entry {
    while let Progress::NeedsDice(count) = draft.advance().unwrap() {
        draft.roll(&random_dice(Kind::Goose, rng)[..count]).unwrap();
    }
    draft.into_entry()
}

fn checked(entry: Entry) -> Game {
    assert_eq!(serde_json::from_value::<Entry>(serde_json::to_value(&entry).unwrap()).unwrap(), entry);
    let Entry { game, events, .. } = entry;
    assert!(!events.is_empty());
    assert!(events.iter().all(|event| !event.describe(game.state.as_ref(), &game.names()).is_empty()));
    let called: Vec<_> = game.seats.iter().filter_map(|seat| seat.name()).collect();
    assert!(called.iter().enumerate().all(|(index, name)| !called[..index].contains(name)), "{called:?}");

    if game.status() == Status::Playing {
        assert!(game.expected().iter().any(|player| game.is_turn_of(player)), "nobody can act in {game:?}");
        assert!(game.deadline().is_some());
    }
    if let Some(outcome) = game.outcome() {
        let left = |seat: Seat| game.seats[seat].departure().map_or(u32::MAX, |departure| departure.version);
        for (one, other) in Seat::all(game.seats.len())
            .flat_map(|one| Seat::all(game.seats.len()).map(move |other| (one, other)))
        {
            assert!(
                left(one) <= left(other) || outcome.places.of(one) < outcome.places.of(other),
                "{game:?}"
            );
        }
    }
    game
}
