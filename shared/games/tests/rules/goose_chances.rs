//! Traditional Goose against the chances that Groote, Wiedijk and Zantema computed for it (SIAM Review, 2016).

use parlour_domain::{Chance, Die, NoOptions, Rules, Seat};
use parlour_games::goose_traditional::GooseTraditional;

use crate::support::chance;

const GAMES: u32 = 1_000_000;

#[test]
fn two_seats_win_and_draw_as_often_as_computed() {
    assert_chances(&[0.393_625_1, 0.379_985_3], 0.226_389_6);
}

#[test]
fn three_seats_win_as_often_as_computed_and_never_draw() {
    assert_chances(&[0.3460, 0.3329, 0.3211], 0.0);
}

fn assert_chances(of_winning: &[f64], of_a_draw: f64) {
    let (seats, chance) = (of_winning.len(), &mut chance(1));
    let (mut wins, mut draws) = (vec![0_u32; seats], 0);
    for _ in 0..GAMES {
        match winner_of_a_game(seats, chance) {
            Some(seat) => wins[seat] += 1,
            None => draws += 1,
        }
    }
    for (seat, (&count, &expected)) in wins.iter().zip(of_winning).enumerate() {
        assert_within_three_standard_errors(&format!("wins of seat {seat}"), count, expected);
    }
    assert_within_three_standard_errors("draws", draws, of_a_draw);
}

fn winner_of_a_game(seats: usize, chance: &mut Chance) -> Option<Seat> {
    let mut game = GooseTraditional::start(seats, &NoOptions {}, Default::default(), chance).unwrap();
    while game.turn().is_some() {
        game.roll(&[Die::random(chance), Die::random(chance)], &mut |_, _| {});
    }
    game.places().winner()
}

fn assert_within_three_standard_errors(what: &str, count: u32, expected: f64) {
    let share = f64::from(count) / f64::from(GAMES);
    let standard_error = (expected * (1.0 - expected) / f64::from(GAMES)).sqrt();
    assert!((share - expected).abs() <= 3.0 * standard_error, "{what}: {share}, and not {expected}");
}
