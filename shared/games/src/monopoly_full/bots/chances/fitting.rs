//! Finds the model's weights from seeded games between medium bots, and measures its margin.
//!
//! `cargo test --release -p parlour-games --lib fit_the_model -- --ignored --nocapture`

use parlour_domain::{Chance, Die, Level, simulation};
use rand::{RngExt, SeedableRng};

use super::*;
use crate::model::fitting::{fit, squared_error};

const GAMES: u64 = 9_000;
const SEATS: [usize; 12] = [2, 3, 4, 3, 4, 2, 3, 4, 5, 6, 4, 8];
const ONE_POSITION_IN: u32 = 40;
const POSITIONS_FOR_THE_MARGIN: usize = 200;
const PLAY_OUTS: usize = 20;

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

fn mean_squared_error(position: &MonopolyFull, weights: &[f64], chance: &mut Chance) -> f64 {
    let levels = vec![Level::Medium; position.players.len()];
    let winner = |_| {
        simulation::play_out(&mut position.as_known_to(None, chance), &levels, chance, &mut []).0.winner()
    };
    let winners: Vec<_> = (0..PLAY_OUTS).map(winner).collect();
    let shares = shares(&position.features(), weights);
    let error = |(seat, share): (Seat, &f64)| {
        squared_error(*share, winners.iter().filter(|winner| **winner == Some(seat)).count(), PLAY_OUTS)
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
    let weights = fit(&examples);
    for row in weights.chunks(STAGES) {
        println!("{row:.3?},");
    }

    let chance = &mut Chance::seed_from_u64(0);
    let one_of_each_game = (GAMES..).filter_map(|number| {
        let positions = play(number).0;
        positions.get(number as usize % positions.len().max(1)).cloned()
    });
    let errors =
        one_of_each_game.take(POSITIONS_FOR_THE_MARGIN).map(|it| mean_squared_error(&it, &weights, chance));
    println!("margin {:.3}", (errors.sum::<f64>() / POSITIONS_FOR_THE_MARGIN as f64).sqrt());
}
