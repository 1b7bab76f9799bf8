//! Finds the model's weights, measures its margin, and checks it on other games.
//!
//! Kalah's bots always play the same game, so the players here follow the short search, but make their first two moves
//! and then one in five at random. A game is over once its result is proven, as the chances then say.
//!
//! `cargo test --release -p parlour-games --lib kalah::chances -- --ignored --nocapture`

use std::ops::Range;

use parlour_domain::{Chance, Rules};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::kalah::{Move, Options};
use crate::model::fitting::{fit, squared_error};

const STONES: [u8; 4] = [6, 4, 6, 5];
const ONE_SLIP_IN: u32 = 5;
const FITTED_GAMES: Range<u64> = 10_000..13_000;
const OTHER_GAMES: Range<u64> = 30_000..35_000;
const POSITIONS_FOR_THE_MARGIN: usize = 100;
const PLAY_OUTS: usize = 10;

/// An unproven position, the mover's lead as the search expects it, and who then won.
type Sample = (Kalah, i16, Option<Seat>);

fn slip(game: &mut Kalah, chance: &mut Chance) {
    game.play(*game.moves().choose(chance).unwrap(), &mut |_, _| {}).unwrap();
}

fn play_on(mut game: Kalah, chance: &mut Chance) -> Vec<Sample> {
    let mut positions = Vec::new();
    while let Some((found, false)) = search::estimate(&game.fast_board()) {
        positions.push((game.clone(), found.value));
        if chance.random_ratio(1, ONE_SLIP_IN) {
            slip(&mut game, chance);
        } else {
            game.play(Move::Sow { pit: found.best.into() }, &mut |_, _| {}).unwrap();
        }
    }
    let chances = game.chances_by_search();
    let winner = Seat::all(2).find(|&seat| chances.of(seat) > 0.5);
    positions.into_iter().map(|(position, lead)| (position, lead, winner)).collect()
}

fn samples(games: Range<u64>) -> Vec<Sample> {
    let play = |number: u64| {
        let chance = &mut Chance::seed_from_u64(number);
        let options = Options { stones: STONES[number as usize % STONES.len()], ..Options::default() };
        let mut game = Kalah::start(2, &options, Default::default(), chance).unwrap();
        (0..2).for_each(|_| slip(&mut game, chance));
        play_on(game, chance)
    };
    games.flat_map(play).collect()
}

/// The widest gap, in points, between the mean of the chances in a tenth and how often they came true.
fn widest_gap(samples: &[Sample], weights: &Features) -> f64 {
    let mut sums = [(0.0, 0.0); 10];
    for (position, lead, winner) in samples {
        for (seat, predicted) in Seat::zip(&position.modelled_chances(*lead, weights).wins) {
            let (count, surplus) = &mut sums[((predicted * 10.0) as usize).min(9)];
            (*count, *surplus) = (*count + 1.0, *surplus + predicted - f64::from(*winner == Some(seat)));
        }
    }
    let gaps: Vec<f64> = sums.iter().map(|(count, surplus)| 100.0 * surplus / count).collect();
    println!("gaps {gaps:.1?}");
    gaps.into_iter().map(f64::abs).fold(0.0, f64::max)
}

#[test]
#[ignore = "a tool that takes minutes"]
fn fit_the_model() {
    let example = |(position, lead, winner): Sample| {
        (position.outcomes(lead), winner.map_or(2, |winner| usize::from(winner != position.seat)))
    };
    let weights = fit(&samples(FITTED_GAMES).into_iter().map(example).collect::<Vec<_>>());
    println!("{weights:.3?}");

    let (others, chance, mut errors) = (samples(OTHER_GAMES), &mut Chance::seed_from_u64(0), Vec::new());
    let gap = widest_gap(&others, &weights);
    for (position, lead, _) in others.iter().step_by(others.len() / POSITIONS_FOR_THE_MARGIN) {
        let wins = (0..PLAY_OUTS).filter(|_| play_on(position.clone(), chance)[0].2 == Some(position.seat));
        errors.push(squared_error(shares(&position.outcomes(*lead), &weights)[0], wins.count(), PLAY_OUTS));
    }
    println!("margin {:.3}", (errors.iter().sum::<f64>() / errors.len() as f64).sqrt());
    assert!(gap <= 3.0);
}

#[test]
fn the_model_still_foretells_games_better_than_a_coin() {
    let samples = samples(0..40);
    let error = |(position, lead, winner): &Sample| {
        let chance = position.modelled_chances(*lead, &WEIGHTS).of(Seat::FIRST);
        (chance - f64::from(*winner == Some(Seat::FIRST))).powi(2)
    };

    let brier_score = samples.iter().map(error).sum::<f64>() / samples.len() as f64;
    assert!(brier_score < 0.22, "{brier_score}, where a coin has 0.25");
}

#[test]
fn on_any_board_a_greater_lead_is_a_greater_chance() {
    for stones in 1..=12 {
        let options = Options { stones, ..Options::default() };
        let game = Kalah::start(2, &options, Default::default(), &mut Chance::seed_from_u64(0)).unwrap();

        let chances: Vec<_> =
            (-12..=12).map(|lead| game.modelled_chances(lead, &WEIGHTS).of(game.seat)).collect();

        assert!(chances.is_sorted_by(|less, more| less < more), "{chances:?}");
    }
}
