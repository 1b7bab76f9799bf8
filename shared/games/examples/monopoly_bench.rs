//! Measures the bots of full Monopoly in seeded games.
//!
//! `cargo run --release -p parlour-games --example monopoly_bench -- [GAMES] [SEED]`

use std::error::Error;
use std::time::{Duration, Instant};

use parlour_domain::{Chance, Die, Kind, Level, Seat, State};
use parlour_games::monopoly_full::MonopolyFull;
use rand::SeedableRng;
use serde_json::Value;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

#[derive(Clone, Copy)]
enum Player {
    Bot(Level),
    /// Buys and bids for everything that it has the cash for, and never builds or trades.
    Collector,
}

const EASY: Player = Player::Bot(Level::Easy);
const MEDIUM: Player = Player::Bot(Level::Medium);
const HARD: Player = Player::Bot(Level::Hard);

/// What became of one game, for the first of the players.
struct Outcome {
    won: bool,
    one_seat_left: bool,
    rounds: u64,
    /// The longest that the others took between two of its steps, while it was in the game.
    longest_wait: Duration,
}

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).map(|argument| argument.parse::<u64>());
    let games = arguments.next().transpose()?.unwrap_or(2000).max(1);
    let seed = arguments.next().transpose()?.unwrap_or(1);
    let series = |players: &[Player], games: u64| -> Result<Vec<Outcome>> {
        (0..games).map(|number| play(players, seed, number)).collect()
    };

    let began = Instant::now();
    let four = series(&[MEDIUM; 4], games)?;
    let rounds: u64 = four.iter().map(|game| game.rounds).sum();
    println!(
        "Four medium bots: {} rounds and {:.1?} a game",
        rounds / games,
        began.elapsed().div_f64(games as f64)
    );
    report("  ended by bankruptcy", &four, |game| game.one_seat_left);

    let contests: [(&str, &[Player]); 5] = [
        ("A collector against medium", &[Player::Collector, MEDIUM]),
        ("A collector against three medium", &[Player::Collector, MEDIUM, MEDIUM, MEDIUM]),
        ("Hard against medium", &[HARD, MEDIUM]),
        ("Hard against three medium", &[HARD, MEDIUM, MEDIUM, MEDIUM]),
        ("Medium against easy", &[MEDIUM, EASY]),
    ];
    for (title, players) in contests {
        report(&format!("{title} wins"), &series(players, games)?, |game| game.won);
    }

    let crowded = series(&[MEDIUM, HARD, HARD, HARD, HARD, HARD, HARD, HARD], games.div_ceil(10))?;
    let longest = crowded.iter().map(|game| game.longest_wait).max().unwrap_or_default();
    println!(
        "Seven hard bots took {longest:.1?} at most between a player's steps, in {} games",
        crowded.len()
    );
    Ok(())
}

fn report(title: &str, games: &[Outcome], counts: impl Fn(&Outcome) -> bool) {
    let total = games.len() as f64;
    let share = games.iter().filter(|&game| counts(game)).count() as f64 / total;
    let error = (share * (1.0 - share) / total).sqrt();
    println!("{title}: {:.1}% ± {:.1} of {total} games", 100.0 * share, 100.0 * error);
}

/// The first of the players takes each seat in turn, from game to game.
fn play(players: &[Player], seed: u64, number: u64) -> Result<Outcome> {
    let chance = &mut Chance::seed_from_u64(seed.rotate_left(32) ^ number);
    let seats = players.len();
    let own = number as usize % seats;
    let mut state =
        Kind::register::<MonopolyFull>("monopoly_full")?.default_options().start(seats, None, chance)?;
    let (mut since, mut longest_wait) = (Instant::now(), Duration::ZERO);

    while let Some(turn) = state.turn() {
        let is_own = turn.seat.index() == own;
        if is_own {
            longest_wait = longest_wait.max(since.elapsed());
        }
        let choice = match players[(turn.seat.index() + seats - own) % seats] {
            Player::Bot(level) => state.suggest_for(turn.seat, level, chance),
            Player::Collector => collect(&state, turn.seat, chance),
        };
        // Unlike a real game, this fails if a bot's move is illegal.
        match choice {
            Some(chosen) => state.play_as(turn.seat, &chosen, chance, &mut Vec::new())?,
            None => {
                let dice = [Die::random(chance), Die::random(chance)].map(Die::pips);
                state.roll_as(turn.seat, &dice, chance, &mut Vec::new())?;
            }
        }
        if is_own {
            since = Instant::now();
        }
    }
    Ok(Outcome {
        won: state.places().winner().is_some_and(|winner| winner.index() == own),
        one_seat_left: Seat::all(seats).filter(|&seat| !state.is_out(seat)).count() == 1,
        rounds: state.board().0["round"].as_u64().unwrap_or_default(),
        longest_wait,
    })
}

/// In debt it raises cash as a medium bot would, and it redeems whenever it can.
fn collect(state: &State, seat: Seat, chance: &mut Chance) -> Option<Value> {
    let moves = state.moves_of(seat);
    let wishes = ["buy", "pass", "bid", "decline", "useCard", "payFine", "redeem", "endTurn"];
    // The last bid that is listed is the highest.
    let wish = wishes.into_iter().find_map(|wish| moves.iter().rfind(|listed| listed["type"] == wish));
    if wish.is_some() || state.turn_of(seat).is_some_and(|turn| turn.can_roll) {
        return wish.cloned();
    }
    state.suggest_for(seat, Level::Medium, chance)
}
