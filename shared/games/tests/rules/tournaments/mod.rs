//! Whole tournaments with seeded results, checked against a recount and, on small fields, against brute force.

mod fide_example;
mod round_robin;
mod swiss;

use jiff::{SignedDuration, Timestamp};
use parlour_domain::tournament::{
    Announcement, GameResult, Pairing, Points, RunningGame, Score, Status, System, Tournament, TournamentId,
};
use parlour_domain::{Chance, GameId, Name, Refusal, Setup};
use rand::{RngExt, SeedableRng};

use crate::support::kind_named;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

fn player(number: usize) -> Name {
    Name::parse("name", &format!("P{number}")).unwrap()
}

fn organiser() -> Name {
    Name::parse("name", "Organiser").unwrap()
}

fn entered(system: System, players: usize, rounds: Option<usize>) -> Tournament {
    let games = Setup::new(kind_named("kalah"));
    let announcement =
        Announcement { name: "Open".into(), system, rounds, public: false, starts_at: None, games };
    let id = TournamentId::random(&mut rand::rng());
    let mut tournament = announcement.create(id, &organiser(), NOW, Chance::seed_from_u64(0)).unwrap();
    for number in 0..players {
        tournament.join(&player(number)).unwrap();
    }
    tournament
}

fn started(system: System, players: usize, rounds: Option<usize>) -> Tournament {
    let mut tournament = entered(system, players, rounds);
    tournament.start(&organiser()).unwrap();
    tournament
}

fn advance_at(tournament: &mut Tournament, now: Timestamp) {
    tournament.advance(now, || GameId::random(&mut rand::rng()));
}

/// Sits out the break, if there is one.
fn advance(tournament: &mut Tournament) {
    advance_at(tournament, NOW);
    advance_at(tournament, NOW + SignedDuration::from_hours(1));
}

fn score_all(tournament: &mut Tournament, mut score: impl FnMut() -> Score) {
    for game in tournament.running_games() {
        tournament.record(&GameResult::played(game.id, score()));
    }
}

fn any_score(chance: &mut Chance) -> Score {
    Score::ALL[chance.random_range(0..3_usize)]
}

fn no_show(game: &RunningGame, seat: usize) -> GameResult {
    let score = [Score::SecondWins, Score::FirstWins][seat];
    GameResult { absent: vec![game.players[seat].clone()], ..GameResult::played(game.id.clone(), score) }
}

fn pairings(tournament: &Tournament) -> impl Iterator<Item = &Pairing> {
    tournament.rounds().iter().flatten()
}

fn earned(pairing: &Pairing, entrant: usize) -> f64 {
    pairing.points().map_or(0.0, |points| Points::as_f64(points[usize::from(pairing.first != entrant)]))
}

fn opponent(pairing: &Pairing, entrant: usize) -> Option<usize> {
    if pairing.first == entrant { pairing.second } else { Some(pairing.first) }
}

fn points_of(tournament: &Tournament, entrant: usize) -> f64 {
    pairings(tournament).filter(|it| it.has(entrant)).map(|it| earned(it, entrant)).sum()
}

fn paired_in(round: &[Pairing]) -> Vec<usize> {
    let mut paired: Vec<_> = round.iter().flat_map(|it| [Some(it.first), it.second]).flatten().collect();
    paired.sort_unstable();
    paired
}

#[test]
fn a_full_tournament_takes_nobody_else() {
    for (system, capacity) in [(System::RoundRobin, 16), (System::Swiss, 256)] {
        assert_eq!(entered(system, capacity, None).join(&player(capacity)), Err(Refusal::NoSeat));
    }
}
