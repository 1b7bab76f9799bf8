//! Chances against how games really end, and reviews against how well bots play.
//!
//! The ignored tests are the full-size runs, whose figures the docs give.

use jiff::Timestamp;
use parlour_domain::analysis::{Analyst, Charges, VersionReview};
use parlour_domain::{Chance, Entry, GameId, Kind, Level, Seat, SeatRequest, Setup, State, Step};
use rand::RngExt;

use crate::support::{chance, kind_named, kinds, names};

/// The opening, and each step with the position after it.
fn play(kind: Kind, levels: &[Level], chance: &mut Chance) -> (State, Vec<(Step, State)>) {
    let opening = kind.default_options().start(levels.len(), None, chance).unwrap();
    let (mut state, mut steps) = (opening.clone(), Vec::new());
    while let Some(turn) = state.turn() {
        let seat = turn.seat;
        let step = match state.suggest_for(seat, levels[seat], chance) {
            Some(chosen) => {
                state.play_as(seat, &chosen, chance, &mut Vec::new()).unwrap();
                Step::Move { seat, chosen }
            }
            None => {
                let dice: Vec<_> =
                    (0..state.dice_count(seat)).map(|_| kind.facts().faces.random(chance)).collect();
                state.roll_as(seat, &dice, chance, &mut Vec::new()).unwrap();
                Step::Roll { seat, dice }
            }
        };
        steps.push((step, state.clone()));
    }
    (opening, steps)
}

/// Sorts every seat's chance in random positions of games of two to four seats into tenths. Gives the widest gap, in
/// points, between a tenth's mean chance and how often it came true.
fn widest_gap(kind: Kind, games: u64, one_position_in: u32) -> f64 {
    let (options, mut tenths) = (kind.default_options(), [(0.0, 0.0); 10]);
    for number in 0..games {
        // Other seeds than those that Full Monopoly's model was fitted to.
        let chance = &mut chance(1_000_000 + number);
        let seats = (2 + number as usize % 3).min(kind.facts().max_seats);
        let (_, steps) = play(kind, &vec![Level::Medium; seats], chance);
        let winner = steps.last().unwrap().1.places().winner();
        let analyst = Analyst::new(&options, seats, None, &|| false);
        // The same number from each game would favour short games, which the leader tends to win.
        for (_, position) in steps.iter().filter(|_| chance.random_ratio(1, one_position_in)) {
            // A review's chances are cheaper and rougher than a request's, so they are the harder test.
            for (seat, predicted) in Seat::zip(&analyst.quick_chances(position).unwrap().wins) {
                let (count, surplus) = &mut tenths[((predicted * 10.0) as usize).min(9)];
                *count += 1.0;
                *surplus += predicted - f64::from(winner == Some(seat));
            }
        }
    }
    let gaps = tenths.map(|(count, surplus): (f64, f64)| 100.0 * surplus / count);
    println!("{kind}: {gaps:.1?} of {:?}", tenths.map(|(count, _)| count));
    gaps.into_iter().map(f64::abs).fold(0.0, f64::max)
}

#[test]
fn the_solved_race_and_the_fitted_model_still_fit_their_games() {
    assert!(widest_gap(kind_named("snail"), 3_000, 1) < 3.0);
    assert!(widest_gap(kind_named("monopoly_full"), 300, 10) < 9.0);
}

#[test]
#[ignore = "takes many minutes, unless KIND names one"]
fn chances_are_calibrated_in_every_kind_with_dice() {
    let one_position_in = |kind: Kind| match kind.name() {
        "snail" => 1,
        "goose" | "goose_traditional" => 2,
        "monopoly_full" => 10,
        "chowka_bhara" => 20,
        _ => 80,
    };
    let is_wanted = |kind: &Kind| std::env::var("KIND").ok().is_none_or(|only| only == kind.name());
    let with_dice = kinds().into_iter().filter(|kind| kind.facts().dice > 0).filter(is_wanted);
    let gaps: Vec<_> = with_dice.map(|kind| widest_gap(kind, 5_000, one_position_in(kind))).collect();
    assert!(gaps.iter().all(|gap| *gap <= 3.0), "{gaps:?}");
}

/// What an easy bot and a hard one lose by their choices, in one game against each other.
fn losses(kind: Kind, number: u64) -> [f64; 2] {
    let mut levels = [Level::Easy, Level::Hard];
    levels.rotate_left(number as usize % 2);
    let (mut earlier, steps) = play(kind, &levels, &mut chance(number));
    let (options, mut entry, mut losses) = (kind.default_options(), first_version(kind), [0.0; 2]);
    // Each bot is judged by what it could see, or its secret bids would not be judged at all.
    let analysts: Vec<_> =
        Seat::all(2).map(|seat| Analyst::new(&options, 2, Some(seat), &|| false)).collect();
    let charges = &mut Charges::default();
    for (step, state) in steps {
        let analyst = &analysts[step.seat()];
        (entry.steps, entry.game.state) = (vec![step], Some(state.clone()));
        let reviewed =
            VersionReview::new(analyst, Some(&earlier), &entry).step(analyst, 0, charges).unwrap().unwrap();
        losses[usize::from(levels[reviewed.seat.index()] == Level::Hard)] += reviewed.loss;
        earlier = state;
    }
    losses
}

fn first_version(kind: Kind) -> Entry {
    let host = &names(1)[0];
    let seats = vec![SeatRequest::Player { player: host.clone(), label: None }; 2];
    let setup = Setup { seats: Some(seats), ..Setup::new(kind) };
    setup
        .create(GameId::parse(&"a".repeat(22)).unwrap(), host, Timestamp::UNIX_EPOCH, chance(0))
        .unwrap()
        .into_entry()
}

/// How much more the easy bot loses, in standard errors.
fn easy_bots_excess(kind: Kind, games: u64) -> f64 {
    let all: Vec<_> = (0..games).map(|number| losses(kind, number)).collect();
    let mean = |of: &dyn Fn(&[f64; 2]) -> f64| all.iter().map(of).sum::<f64>() / games as f64;
    let (easy, hard) = (mean(&|game| game[0]), mean(&|game| game[1]));
    let error = (mean(&|game| (game[0] - game[1] - (easy - hard)).powi(2)) / (games - 1) as f64).sqrt();
    println!("{kind}: easy loses {easy:.3} a game and hard {hard:.3}, a difference known to {error:.3}");
    (easy - hard) / error
}

#[test]
fn an_easy_bot_loses_more_by_its_choices_than_a_hard_one() {
    assert!(easy_bots_excess(kind_named("ashta"), 4) > 1.0);
    assert!(easy_bots_excess(kind_named("monopoly_full"), 16) > 1.0);
}

#[test]
#[ignore = "takes minutes"]
fn an_easy_bot_loses_clearly_more_over_many_games() {
    let excesses =
        [easy_bots_excess(kind_named("ashta"), 20), easy_bots_excess(kind_named("monopoly_full"), 100)];
    assert!(excesses.iter().all(|excess| *excess > 3.0), "{excesses:?}");
}
