//! Finds the model's weights from seeded games between medium bots, and measures its margin.
//!
//! `cargo test --release -p parlour-games --lib fit_the_model -- --ignored --nocapture`

use parlour_domain::{Chance, Die, Level, simulation};
use rand::{RngExt, SeedableRng};

use super::*;

const GAMES: u64 = 9_000;
const SEATS: [usize; 12] = [2, 3, 4, 3, 4, 2, 3, 4, 5, 6, 4, 8];
const ONE_POSITION_IN: u32 = 40;
const POSITIONS_FOR_THE_MARGIN: usize = 200;
const PLAY_OUTS: u32 = 20;
const COUNT: usize = ASSETS * STAGES;
/// Keeps weights small where the games say little about them.
const RIDGE: f64 = 3.0;

/// Some positions of one game, and its winner.
fn play(number: u64) -> (Vec<MonopolyFull>, Option<Seat>) {
    let chance = &mut Chance::seed_from_u64(number);
    let seats = SEATS[number as usize % SEATS.len()];
    let mut game = MonopolyFull::start(seats, &Default::default(), Default::default(), chance).unwrap();
    let mut positions = Vec::new();
    while game.turn().is_some() {
        if chance.random_ratio(1, ONE_POSITION_IN) {
            positions.push(game.settled());
        }
        match game.habit() {
            Some(chosen) => game.play(chosen, &mut |_, _| {}).unwrap(),
            None => game.roll(&[Die::random(chance), Die::random(chance)], &mut |_, _| {}),
        }
    }
    positions.retain(|position| position.turn().is_some());
    (positions, game.places().winner())
}

/// One step of Newton's method towards the weights under which the winners were likeliest.
fn improve(weights: &mut [f64; COUNT], examples: &[(Vec<Features>, usize)]) {
    let mut slope = weights.map(|weight| -RIDGE * weight);
    let mut curvature: [Features; COUNT] =
        std::array::from_fn(|i| std::array::from_fn(|j| if i == j { RIDGE } else { 0.0 }));
    for (seats, winner) in examples {
        let shares = shares(seats, weights);
        let mean: Features = std::array::from_fn(|i| seats.iter().zip(&shares).map(|(x, p)| x[i] * p).sum());
        for i in 0..COUNT {
            slope[i] += seats[*winner][i] - mean[i];
            for (x, share) in seats.iter().zip(&shares) {
                for j in 0..COUNT {
                    curvature[i][j] += share * (x[i] - mean[i]) * (x[j] - mean[j]);
                }
            }
        }
    }
    for pivot in 0..COUNT {
        let pivot_row = curvature[pivot];
        for row in (0..COUNT).filter(|row| *row != pivot) {
            let factor = curvature[row][pivot] / pivot_row[pivot];
            curvature[row] = std::array::from_fn(|j| curvature[row][j] - factor * pivot_row[j]);
            slope[row] -= factor * slope[pivot];
        }
    }
    for i in 0..COUNT {
        weights[i] += slope[i] / curvature[i][i];
    }
}

/// The play-outs' own variance is taken off, so that a few of them are enough.
fn squared_error(position: &MonopolyFull, weights: &[f64], chance: &mut Chance) -> f64 {
    let mut wins = vec![0.0; position.players.len()];
    for _ in 0..PLAY_OUTS {
        let (mut game, levels) = (position.as_known_to(None, chance), vec![Level::Medium; wins.len()]);
        if let Some(winner) = simulation::play_out(&mut game, &levels, chance, &mut []).0.winner() {
            wins[winner] += 1.0 / f64::from(PLAY_OUTS);
        }
    }
    let shares = shares(&position.features(), weights);
    let error = |(seat, share): (Seat, &f64)| {
        (share - wins[seat]).powi(2) - wins[seat] * (1.0 - wins[seat]) / f64::from(PLAY_OUTS - 1)
    };
    position.survivors().zip(&shares).map(error).sum::<f64>() / shares.len() as f64
}

#[test]
#[ignore = "a tool that takes minutes"]
fn fit_the_model() {
    let mut examples = Vec::new();
    for (positions, winner) in (0..GAMES).map(play) {
        for position in positions {
            if let Some(winner) = position.survivors().position(|seat| Some(seat) == winner) {
                examples.push((position.features(), winner));
            }
        }
    }
    let mut weights = [0.0; COUNT];
    for _ in 0..12 {
        improve(&mut weights, &examples);
    }
    assert!(weights.iter().all(|weight| weight.is_finite()));
    for row in weights.chunks(STAGES) {
        println!("{row:.3?},");
    }

    let chance = &mut Chance::seed_from_u64(0);
    let one_of_each_game = (GAMES..).filter_map(|number| {
        let positions = play(number).0;
        positions.get(number as usize % positions.len().max(1)).cloned()
    });
    let errors =
        one_of_each_game.take(POSITIONS_FOR_THE_MARGIN).map(|it| squared_error(&it, &weights, chance));
    println!("margin {:.3}", (errors.sum::<f64>() / POSITIONS_FOR_THE_MARGIN as f64).sqrt());
}
