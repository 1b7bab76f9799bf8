//! Times the pairing of each round of a Swiss tournament of 256.
//!
//! cargo run --release -p parlour-games --example pairing_bench

use std::time::Instant;

use jiff::Timestamp;
use parlour_domain::tournament::{Announcement, GameResult, MOST_ROUNDS, Score, System, TournamentId};
use parlour_domain::{Chance, GameId, Kind, Name, Setup};
use parlour_games::kalah::Kalah;
use rand::SeedableRng;
use rand::seq::IndexedRandom;

const SCORES: [Score; 5] =
    [Score::FirstWins, Score::FirstWins, Score::SecondWins, Score::SecondWins, Score::Draw];

fn main() -> Result<(), Box<dyn std::error::Error>> {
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
    for player in Name::parse("name", "Player")?.variants().take(System::Swiss.capacity()) {
        tournament.join(&player)?;
    }
    tournament.start(&organiser)?;

    for round in 1..=MOST_ROUNDS {
        let began = Instant::now();
        tournament.advance(now, || GameId::random(&mut rand::rng()));
        let (elapsed, games) = (began.elapsed(), tournament.running_games());
        println!("round {round:2}: {} games paired in {elapsed:.1?}", games.len());
        for game in games {
            let score = SCORES.choose(&mut chance).copied().unwrap_or(Score::Draw);
            tournament.record(&GameResult::played(game.id, score));
        }
    }
    Ok(())
}
