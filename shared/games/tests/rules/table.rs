//! Players send any commands at any time, and the game around the rules stays sound.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use jiff::{SignedDuration, Timestamp};
use parlour_domain::{
    Chance, Command, Die, Draft, Entry, Game, GameId, Level, Name, Progress, ProposalType, Seat, SeatRequest,
    Setup, Status, TotalClock,
};
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::json;

use crate::support::{OneSeat, chance, kind_named, kinds, names};

/// What was not refused. Without it, a game that refused everything would pass for sound.
#[derive(Default)]
struct Accepted {
    commands: HashSet<Discriminant<Command>>,
    kinds_played: HashSet<&'static str>,
    rematches: usize,
    takebacks: usize,
}

#[test]
fn any_commands_leave_a_sound_game() {
    let mut accepted = Accepted::default();
    for seed in 0..300 {
        send_random_commands(seed, &mut accepted);
    }
    for command in rare_commands().into_iter().chain(common_commands(Command::Move(json!({})))) {
        assert!(accepted.commands.contains(&discriminant(&command)), "{command:?} was always refused");
    }
    for kind in kinds() {
        assert!(accepted.kinds_played.contains(kind.name()), "nobody played in a game of {kind}");
    }
    assert!(accepted.rematches > 0, "every rematch was refused");
    assert!(accepted.takebacks > 0, "no move was ever taken back");
}

fn send_random_commands(seed: u64, accepted: &mut Accepted) {
    let (rng, people) = (&mut chance(seed), names(4));
    let mut now = Timestamp::UNIX_EPOCH;
    let Ok(draft) = random_setup(&people, rng).create(id(), &people[0], now, chance(seed)) else { return };
    let mut log = vec![finish(draft, rng)];
    let mut game = checked(log[0].clone());

    for _ in 0..200 {
        now += SignedDuration::from_secs(rng.random_range(0..4));
        let (by, command) = (people.choose(rng).unwrap(), random_command(&game, rng));
        if let Ok(Some(draft)) = game.apply(by, None, &command, now, chance(seed))
            && let Some(draft) = looked_back(draft, &log)
        {
            let entry = finish(draft, rng);
            let next = checked(entry.clone());
            if let Some(version) = next.taken_back_to
                && next.taken_back_to != game.taken_back_to
            {
                assert_eq!(next.state, log[version as usize - 1].game.state, "seed {seed}");
                assert!(!next.counts(), "seed {seed}");
                accepted.takebacks += 1;
            }
            log.push(entry);
            assert!(game.is_active(), "seed {seed}: {command:?} changed a game that was over");
            assert!(command == Command::Join || game.expected().contains(&by), "seed {seed}: {command:?}");
            assert_eq!(next.version, game.version + 1, "seed {seed}");
            accepted.commands.insert(discriminant(&command));
            game = next;
        }
    }
    if game.played {
        accepted.kinds_played.insert(game.kind().name());
    }
    if let Ok(rematch) = game.create_rematch(id(), &people[0], now, chance(seed)) {
        assert_eq!(checked(finish(rematch, rng)).seats.len(), game.seats.len(), "seed {seed}");
        accepted.rematches += 1;
    }
}

#[test]
fn a_move_that_the_first_release_stored_without_steps_can_be_taken_back() {
    let (player, now, rng) = (&names(1)[0], Timestamp::UNIX_EPOCH, &mut chance(0));
    let start = finish(Setup::new(kind_named("kalah")).create(id(), player, now, chance(0)).unwrap(), rng);
    let apply = |entry: &Entry, command: Command| {
        entry.game.apply(player, None, &command, now, chance(0)).unwrap().unwrap()
    };
    let mut moved = finish(apply(&start, Command::Move(json!({ "type": "sow", "pit": 2 }))), rng);
    moved.steps.clear();

    let takeback = apply(&moved, Command::Propose(ProposalType::Takeback));
    let back = finish(looked_back(takeback, &[start.clone(), moved]).unwrap(), rng);

    assert_eq!(back.game.state, start.game.state);
}

#[test]
fn what_a_position_ignores_is_not_stored() {
    let deep = (0..125).fold(json!("junk"), |inner, _| json!([inner]));
    let monopoly = json!({ "doubles": deep, "offer": deep, "players": [{ "netWorth": deep }, {}] });
    for (kind, position) in
        [(kind_named("ashta"), json!({ "cells": deep })), (kind_named("monopoly"), monopoly)]
    {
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
    let kind = *kinds().choose(rng).unwrap();
    let others = rng.random_range(1..kind.facts().max_seats.min(5));
    let mut seats = vec![SeatRequest::of(&people[0])];
    seats.extend((0..others).map(|_| match rng.random_range(0..3) {
        0 => SeatRequest::of(people.choose(rng).unwrap()),
        1 => SeatRequest::Bot(Level::Easy),
        _ => SeatRequest::Open,
    }));
    let clock = rng.random_ratio(1, 2).then_some(TotalClock { seconds: 5, increment: 2 });
    let turn_seconds = clock.is_none().then_some(5);
    Setup { seats: Some(seats), turn_seconds, clock, ..Setup::new(kind) }
}

fn rare_commands() -> Vec<Command> {
    use Command::{Cancel, Claim, DeclineProposal, Leave, Pause, Propose, Resign, Start};
    let mut commands = vec![Leave, Start { bots: None }, Start { bots: Some(Level::Easy) }, Pause, Resign];
    commands.extend([Claim, Cancel, Propose(ProposalType::Draw), DeclineProposal]);
    commands
}

fn common_commands(play: Command) -> Vec<Command> {
    use Command::{AcceptProposal, Join, Propose, Resume, Roll};
    vec![play, Roll { dice: None }, Join, Resume, Propose(ProposalType::Takeback), AcceptProposal]
}

fn random_command(game: &Game, rng: &mut Chance) -> Command {
    let moves = game.state.as_ref().map(|state| state.moves()).unwrap_or_default();
    let play = moves.choose(rng).cloned().map_or(Command::Roll { dice: None }, Command::Move);
    let commands = if rng.random_ratio(1, 6) { rare_commands() } else { common_commands(play) };
    commands.choose(rng).unwrap().clone()
}

/// `None` if the log shows that a takeback cannot be had.
fn looked_back(mut draft: Draft, log: &[Entry]) -> Option<Draft> {
    while let Some(version) = draft.version_needed() {
        draft.look_back(&log[version as usize - 1]).ok()?;
    }
    Some(draft)
}

fn finish(mut draft: Draft, rng: &mut Chance) -> Entry {
    while let Progress::NeedsDice(count) = draft.advance().unwrap() {
        let dice: Vec<Die> = (0..count).map(|_| Die::random(rng)).collect();
        draft.roll(&dice).unwrap();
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
    assert!(game.proposal.is_none() || game.is_active(), "a proposal outlived {game:?}");
    if game.terms.clock.is_some() {
        for turn in game.turns() {
            let until_deadline = game.deadline_of(turn.seat).unwrap().duration_since(game.updated_at);
            assert_eq!(game.time_left()[turn.seat], until_deadline.max(SignedDuration::ZERO), "{game:?}");
        }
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
