//! Whole tournaments with random results, checked against a recount and, on small fields, against brute force.

use std::collections::BTreeSet;

use jiff::Timestamp;
use parlour_domain::tournament::{
    Announcement, GameResult, Pairing, Points, Score, Status, System, Tournament, TournamentId,
};
use parlour_domain::{Chance, GameId, Name, Refusal, Setup};
use rand::{RngExt, SeedableRng};

use crate::support::kind_named;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;
const LARGEST_FOR_BRUTE_FORCE: usize = 11;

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

fn advance(tournament: &mut Tournament) {
    tournament.advance(NOW, || GameId::random(&mut rand::rng()));
}

fn score_round(tournament: &mut Tournament, chance: &mut Chance, no_shows: f64) {
    for game in tournament.running_games() {
        let (mut score, mut absent) = (Score::ALL[chance.random_range(0..3_usize)], Vec::new());
        if chance.random_bool(no_shows) {
            (score, absent) = (Score::SecondWins, vec![game.players[0].clone()]);
        }
        tournament.record(&GameResult { game: game.id, score, by_hand: false, absent });
    }
}

/// Somebody may leave, somebody may come back, and somebody new may ask to enter.
fn come_and_go(tournament: &mut Tournament, chance: &mut Chance) {
    let count = tournament.entrants().len();
    if chance.random_bool(0.3) {
        tournament.leave(&player(chance.random_range(0..count))).unwrap();
    }
    if chance.random_bool(0.5) {
        tournament.join(&player(chance.random_range(0..count))).unwrap();
    }
    if chance.random_bool(0.5) {
        let is_welcome = count < 256 && 2 * tournament.round() <= tournament.round_count();
        assert_eq!(tournament.join(&player(count)).is_ok(), is_welcome);
    }
}

fn pairings(tournament: &Tournament) -> impl Iterator<Item = &Pairing> {
    tournament.rounds().iter().flatten()
}

/// An entrant's opponents, each with what the entrant earned.
fn record_of(tournament: &Tournament, entrant: usize) -> Vec<(Option<usize>, f64)> {
    let own = |pairing: &Pairing| {
        let [of_first, of_second] = pairing.score?.points().map(Points::as_f64);
        if pairing.first == entrant {
            return Some((pairing.second, of_first));
        }
        (pairing.second == Some(entrant)).then_some((Some(pairing.first), of_second))
    };
    pairings(tournament).filter_map(own).collect()
}

fn points_of(tournament: &Tournament, entrant: usize) -> f64 {
    record_of(tournament, entrant).iter().map(|(_, earned)| earned).sum()
}

fn assert_standings_equal_a_recount(tournament: &Tournament) {
    let everybody = 0..tournament.entrants().len();
    let points: Vec<f64> = everybody.clone().map(|entrant| points_of(tournament, entrant)).collect();
    let tie_break = |entrant: usize| -> f64 {
        let record = record_of(tournament, entrant).into_iter();
        record.filter_map(|(opponent, earned)| Some(earned * points[opponent?])).sum()
    };
    let merits: Vec<(f64, f64)> = everybody.map(|entrant| (points[entrant], tie_break(entrant))).collect();

    let standings = tournament.standings();
    assert_eq!(standings.len(), merits.len());
    assert!(standings.is_sorted_by_key(|place| place.rank));
    for place in standings {
        let own = merits[place.entrant];
        assert_eq!((place.points.as_f64(), place.tie_break.as_f64()), own);
        assert_eq!(place.rank, 1 + merits.iter().filter(|other| **other > own).count());
    }
}

/// A bye counts as a meeting with nobody, so this covers a second bye too.
fn assert_nobody_meets_twice(tournament: &Tournament) {
    let mut met = BTreeSet::new();
    for pairing in pairings(tournament) {
        let (first, second) = (Some(pairing.first), pairing.second);
        assert!(met.insert((first.min(second), first.max(second))), "{pairing:?}");
    }
}

fn paired_in(round: &[Pairing]) -> Vec<usize> {
    let mut paired: Vec<_> = round.iter().flat_map(|it| [Some(it.first), it.second]).flatten().collect();
    paired.sort_unstable();
    paired
}

/// The best first.
fn present(tournament: &Tournament) -> Vec<usize> {
    let ranked = tournament.standings().into_iter().map(|place| place.entrant);
    ranked.filter(|&entrant| tournament.entrants()[entrant].withdrawn.is_none()).collect()
}

fn has_met(tournament: &Tournament, entrant: usize, opponent: Option<usize>) -> bool {
    record_of(tournament, entrant).iter().any(|(earlier, _)| *earlier == opponent)
}

fn gap(tournament: &Tournament, one: usize, other: usize) -> f64 {
    (points_of(tournament, one) - points_of(tournament, other)).powi(2)
}

/// Of all the ways to pair an even field with no second meeting.
fn least_gap(tournament: &Tournament, field: &[usize]) -> Option<f64> {
    let Some((&one, others)) = field.split_first() else { return Some(0.0) };
    let allowed = others.iter().copied().filter(|&other| !has_met(tournament, one, Some(other)));
    allowed
        .filter_map(|other| {
            Some(gap(tournament, one, other) + least_gap(tournament, &without(others, other))?)
        })
        .min_by(f64::total_cmp)
}

fn without(field: &[usize], left_out: usize) -> Vec<usize> {
    field.iter().copied().filter(|&entrant| entrant != left_out).collect()
}

/// Who has the bye, and the least gap among the others.
fn best_round(tournament: &Tournament) -> Option<(Option<usize>, f64)> {
    let field = present(tournament);
    if field.len() < 2 {
        return None;
    }
    if field.len().is_multiple_of(2) {
        return Some((None, least_gap(tournament, &field)?));
    }
    let mut from_the_lowest = field.iter().rev().copied().filter(|&it| !has_met(tournament, it, None));
    from_the_lowest.find_map(|bye| Some((Some(bye), least_gap(tournament, &without(&field, bye))?)))
}

fn assert_round_is_sound(before: &Tournament, round: Option<&[Pairing]>) {
    let mut field = present(before);
    field.sort_unstable();
    if field.len() <= LARGEST_FOR_BRUTE_FORCE {
        let found = round.map(|round| {
            let bye = round.iter().find(|it| it.second.is_none()).map(|it| it.first);
            (bye, round.iter().filter_map(|it| Some(gap(before, it.first, it.second?))).sum::<f64>())
        });
        assert_eq!(found, best_round(before));
    } else {
        assert!(round.is_some(), "a field of {} can still be paired", field.len());
    }
    if let Some(round) = round {
        assert_eq!(paired_in(round), field);
    }
}

fn play_swiss(players: usize, rounds: Option<usize>, seed: u64) {
    println!("{players} players, seed {seed}");
    let (mut tournament, mut chance) = (started(System::Swiss, players, rounds), Chance::seed_from_u64(seed));
    while tournament.status == Status::Playing {
        let before = tournament.clone();
        advance(&mut tournament);
        if before.round() < before.round_count() {
            assert_round_is_sound(&before, tournament.rounds().get(before.round()).map(Vec::as_slice));
        }
        if tournament.status == Status::Playing {
            score_round(&mut tournament, &mut chance, 0.05);
            come_and_go(&mut tournament, &mut chance);
        }
    }
    assert!(tournament.round() <= tournament.round_count());
    assert_nobody_meets_twice(&tournament);
    assert_standings_equal_a_recount(&tournament);
}

#[test]
fn a_small_swiss_is_paired_as_near_as_can_be_and_ends_only_when_it_cannot_be() {
    for players in 2..=10 {
        for seed in 0..8 {
            play_swiss(players, [None, Some(5)][seed as usize % 2], seed);
        }
    }
}

#[test]
fn a_large_swiss_survives_late_entries_no_shows_and_withdrawals() {
    for players in [17, 32, 61, 127, 256] {
        play_swiss(players, None, players as u64);
    }
}

#[test]
fn a_swiss_has_one_round_more_than_a_knockout() {
    for (players, rounds) in [(2, 2), (3, 3), (4, 3), (5, 4), (16, 5), (17, 6), (256, 9)] {
        assert_eq!(entered(System::Swiss, players, None).round_count(), rounds);
    }
}

#[test]
fn a_swiss_lets_those_start_who_did_not() {
    let mut tournament = started(System::Swiss, 16, Some(4));
    for _ in 0..4 {
        advance(&mut tournament);
        for game in tournament.running_games() {
            tournament.record(&GameResult {
                game: game.id,
                score: Score::Draw,
                by_hand: false,
                absent: vec![],
            });
        }
    }
    for entrant in 0..16 {
        assert_eq!(pairings(&tournament).filter(|pairing| pairing.first == entrant).count(), 2);
    }
}

#[test]
fn in_a_round_robin_everybody_meets_once_and_starts_half_of_their_games() {
    for players in 2..=16 {
        let (mut tournament, mut chance) =
            (started(System::RoundRobin, players, None), Chance::seed_from_u64(1));
        while tournament.status == Status::Playing {
            advance(&mut tournament);
            score_round(&mut tournament, &mut chance, 0.0);
        }

        assert_nobody_meets_twice(&tournament);
        assert_standings_equal_a_recount(&tournament);
        assert!(tournament.rounds().iter().all(|round| paired_in(round).into_iter().eq(0..players)));
        let games: Vec<_> = pairings(&tournament).filter(|pairing| pairing.second.is_some()).collect();
        assert_eq!(games.len(), players * (players - 1) / 2);
        for entrant in 0..players {
            let starts = games.iter().filter(|game| game.first == entrant).count();
            assert!((2 * starts).abs_diff(players - 1) <= 1, "{entrant} of {players} starts {starts}");
        }
    }
}

#[test]
fn a_full_tournament_takes_nobody_else() {
    for (system, capacity) in [(System::RoundRobin, 16), (System::Swiss, 256)] {
        assert_eq!(entered(system, capacity, None).join(&player(capacity)), Err(Refusal::NoSeat));
    }
}
