//! Finds the model's weights, measures its margin, and checks it on other games.
//!
//! Kalah's bots always play the same game, so the players here are a quick search that makes one move in ten at random.
//! They stop slipping in the ending, since a proven position's chances are those of perfect play.
//!
//! `cargo test --release -p parlour-games --lib kalah::chances -- --ignored --nocapture`

use parlour_domain::{Chance, Rules};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::kalah::search::Limits;
use crate::kalah::{Move, Options};
use crate::model::fitting::{fit, squared_error};

const STONES: [u8; 5] = [4, 4, 4, 3, 6];
const NODES_A_MOVE: u64 = 8_000;
const ONE_SLIP_IN: u32 = 10;
const STONES_IN_AN_ENDING: u8 = 20;
const FITTED_GAMES: u64 = 3_000;
const PLAY_OUTS: usize = 20;

/// The positions before the ending, and the winner.
fn play_on(mut game: Kalah, chance: &mut Chance) -> (Vec<Kalah>, Option<Seat>) {
    let mut positions = Vec::new();
    while game.turn().is_some() && game.pits.iter().flatten().sum::<u8>() > STONES_IN_AN_ENDING {
        positions.push(game.clone());
        let chosen = if chance.random_ratio(1, ONE_SLIP_IN) {
            *game.moves().choose(chance).unwrap()
        } else {
            let limits = Limits { table_bytes: 1 << 18, stop: &mut |nodes| nodes >= NODES_A_MOVE };
            Move::Sow { pit: search::analyse(&game.fast_board(), limits).unwrap().best.into() }
        };
        game.play(chosen, &mut |_, _| {}).unwrap();
    }
    let lead = game.expected_lead().0;
    (positions, (lead != 0).then(|| if lead > 0 { game.seat } else { opponent(game.seat) }))
}

/// One position in eight from each game, with that game's winner.
fn samples(games: impl Iterator<Item = u64>) -> impl Iterator<Item = (Kalah, Option<Seat>)> {
    games.flat_map(|number| {
        let chance = &mut Chance::seed_from_u64(number);
        let options = Options { stones: STONES[number as usize % STONES.len()], ..Options::default() };
        let (mut positions, winner) =
            play_on(Kalah::start(2, &options, Default::default(), chance).unwrap(), chance);
        positions.retain(|_| chance.random_ratio(1, 8));
        positions.into_iter().map(move |position| (position, winner))
    })
}

/// The widest gap, in points, between the mean of the chances in one of so many bands and how often they came true.
fn widest_gap(games: u64, bands: usize) -> f64 {
    let mut sums = vec![(0.0, 0.0); bands];
    for (position, winner) in samples(1_000_000..1_000_000 + games) {
        for (seat, predicted) in Seat::zip(&position.chances_by_search().wins) {
            let (count, surplus) = &mut sums[((predicted * bands as f64) as usize).min(bands - 1)];
            (*count, *surplus) = (*count + 1.0, *surplus + predicted - f64::from(winner == Some(seat)));
        }
    }
    let gaps: Vec<f64> = sums.iter().map(|(count, surplus)| 100.0 * surplus / count).collect();
    println!("gaps {gaps:.1?} of {sums:.0?}");
    gaps.into_iter().map(f64::abs).fold(0.0, f64::max)
}

#[test]
#[ignore = "a tool that takes minutes"]
fn fit_the_model() {
    let unproven = |(position, winner): (Kalah, Option<Seat>)| {
        let (lead, is_proven) = position.expected_lead();
        let outcome = winner.map_or(2, |winner| usize::from(winner != position.seat));
        (!is_proven).then(|| ((position.outcomes(lead), outcome), position))
    };
    let weights = fit(&samples(0..FITTED_GAMES).filter_map(unproven).map(|it| it.0).collect::<Vec<_>>());
    println!("{weights:.3?}");

    let (chance, mut errors) = (&mut Chance::seed_from_u64(0), Vec::new());
    for ((outcomes, _), position) in samples(FITTED_GAMES..).filter_map(unproven).take(200) {
        let wins =
            (0..PLAY_OUTS).filter(|_| play_on(position.clone(), chance).1 == Some(position.seat)).count();
        errors.push(squared_error(shares(&outcomes, &weights)[0], wins, PLAY_OUTS));
    }
    println!("margin {:.3}", (errors.iter().sum::<f64>() / errors.len() as f64).sqrt());
}

#[test]
#[ignore = "takes minutes"]
fn the_chances_are_calibrated() {
    assert!(widest_gap(5_000, 10) <= 3.0);
}

#[test]
fn the_model_still_fits() {
    assert!(widest_gap(150, 4) < 9.0);
}
