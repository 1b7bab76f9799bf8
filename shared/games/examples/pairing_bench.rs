//! Times the pairing of each round of a Swiss: the largest, and fields so small that pairing must look ahead.
//!
//! cargo run --release -p parlour-games --example pairing_bench

use std::time::{Duration, Instant};

use jiff::Timestamp;
use parlour_domain::tournament::{Announcement, GameResult, MOST_ROUNDS, Score, System, TournamentId};
use parlour_domain::{Chance, GameId, Kind, Name, Setup};
use parlour_games::kalah::Kalah;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const SCORES: [Score; 5] =
    [Score::FirstWins, Score::FirstWins, Score::SecondWins, Score::SecondWins, Score::Draw];

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

fn main() -> Result<()> {
    for players in [System::Swiss.capacity(), 61, 40, 31, 16] {
        let (rounds, slowest) = play(players)?;
        println!("{players:3} players: {rounds} rounds, of which the slowest was paired in {slowest:.1?}");
    }
    Ok(())
}

fn play(players: usize) -> Result<(usize, Duration)> {
    let (now, mut chance) = (Timestamp::UNIX_EPOCH, Chance::seed_from_u64(1));
    let organiser = Name::parse("name", "Organiser")?;
    let announcement = Announcement {
        name: "Benchmark".into(),
        system: System::Swiss,
        rounds: Some(MOST_ROUNDS),
        public: false,
        starts_at: None,
        games: Setup::new(Kind::register::<Kalah>("kalah")?),
    };
    let id = TournamentId::random(&mut rand::rng());
    let mut tournament = announcement.create(id, &organiser, now, chance.clone())?;
    for player in Name::parse("name", "Player")?.variants().take(players) {
        tournament.join(&player)?;
    }
    tournament.start(&organiser)?;

    let mut slowest = Duration::ZERO;
    while tournament.is_active() {
        let began = Instant::now();
        tournament.advance(now, || GameId::random(&mut rand::rng()));
        slowest = slowest.max(began.elapsed());
        for game in tournament.running_games() {
            let score = SCORES.choose(&mut chance).copied().unwrap_or(Score::Draw);
            tournament.record(&GameResult::played(game.id, score));
        }
    }
    Ok((tournament.round(), slowest))
}
