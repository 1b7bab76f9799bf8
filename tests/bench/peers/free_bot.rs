//! The default bot, for the `free-bot` benchmark.
//!
//! `free_bot matches` plays it against random play and against games' own habits, and prints a line of JSON for each.
//! `free_bot connect-four [SIMULATIONS]` answers each line of columns that have been played with the column to play.

use std::env;
use std::io::stdin;
use std::time::Instant;

use anyhow::{Context, Result};
use parlour_domain::prelude::*;
use parlour_domain::{limiting_searches, tree_search};
use parlour_examples::connect_four::{ConnectFour, Move};
use parlour_examples::{magpie::Magpie, pig::Pig, whist::Whist};
use parlour_games::{ashta::Ashta, chowka_bhara::ChowkaBhara, kalah::Kalah, monopoly::Monopoly};
use rand::SeedableRng;
use rayon::prelude::*;
use serde_json::json;

/// Magpie with none of its bots' code but the disguise.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct BareMagpie(Magpie);

impl Rules for BareMagpie {
    const FACTS: Facts = Magpie::FACTS;

    type Options = NoOptions;
    type Position = <Magpie as Rules>::Position;
    type Move = <Magpie as Rules>::Move;
    type Event = <Magpie as Rules>::Event;
    type Board = NoLayout;
    type Layout = NoLayout;

    fn start(
        seats: usize,
        _: &NoOptions,
        from: Self::Position,
        chance: &mut Chance,
    ) -> Result<Self, BadSetup> {
        Magpie::start(seats, &NoOptions {}, from, chance).map(Self)
    }

    fn turn(&self) -> Option<Turn> {
        self.0.turn()
    }

    fn turns(&self) -> Vec<Turn> {
        self.0.turns()
    }

    fn moves_of(&self, seat: Seat) -> Vec<Self::Move> {
        self.0.moves_of(seat)
    }

    fn play_as(&mut self, seat: Seat, chosen: Self::Move, emit: Emit<Self::Event>) -> Result<(), Illegal> {
        self.0.play_as(seat, chosen, emit)
    }

    fn draw_on_chance(&mut self, chance: &mut Chance, emit: Emit<Self::Event>) {
        self.0.draw_on_chance(chance, emit);
    }

    fn places(&self) -> Places {
        self.0.places()
    }

    fn board(&self) -> NoLayout {
        NoLayout {}
    }
}

impl Bots for BareMagpie {
    fn disguised_for(&self, seat: Seat, chance: &mut Chance) -> Option<Self> {
        self.0.disguised_for(seat, chance).map(Self)
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "camelCase")]
enum Rival {
    Random,
    Habit,
}

/// The bot's points, and the seconds of each search. Two games share each seed, with the bot on either side.
fn play<R: Bots>(rival: Rival, number: u64) -> Result<(f64, Vec<f64>)> {
    let [luck, thought] = &mut [number / 2, !number].map(Chance::seed_from_u64);
    let mut state = R::start(R::FACTS.min_seats, &R::Options::default(), R::Position::default(), luck)?;
    let (side, mut seconds, untold) = (number as usize % 2, Vec::new(), &mut |_, _| {});
    while let Some(turn @ Turn { seat, .. }) = state.turn() {
        let seen = state.disguised_for(seat, thought).unwrap_or_else(|| state.clone());
        let has_choice = state.moves_of(seat).len() + usize::from(turn.can_roll) > 1;
        let choice = match rival {
            _ if !has_choice && state.open_moves(seat).is_empty() => state.moves_of(seat).pop(),
            _ if seat.index() % 2 == side => {
                let (began, choice) = (Instant::now(), tree_search(&seen, seat, thought));
                seconds.push(began.elapsed().as_secs_f64());
                choice
            }
            Rival::Random => state.whim(turn, thought),
            Rival::Habit => seen.habit_of(seat),
        };
        if let Some(chosen) = choice {
            state.play_as(seat, chosen, untold)?;
        } else {
            let faces: Vec<_> = (0..state.dice_count(seat)).map(|_| R::FACTS.faces.random(luck)).collect();
            state.roll_as(seat, &faces, untold);
        }
        state.draw_on_chance(luck, untold);
    }
    let places: Vec<_> = Seat::all(2).map(|seat| state.places().of(seat)).collect();
    Ok((f64::from(places[1 - side].cmp(&places[side]) as i8 + 1) / 2.0, seconds))
}

fn play_match<R: Bots>(rival: Rival, games: u64) -> Result<()> {
    let played: Result<Vec<_>> = (0..games).into_par_iter().map(|number| play::<R>(rival, number)).collect();
    let (points, seconds): (Vec<_>, Vec<_>) = played?.into_iter().unzip();
    println!(
        "{}",
        json!({ "game": R::FACTS.title, "rival": rival, "points": points, "seconds": seconds.concat() })
    );
    Ok(())
}

fn answer_in_connect_four(simulations: usize) -> Result<()> {
    let chance = &mut Chance::seed_from_u64(1);
    for line in stdin().lines() {
        let mut state = ConnectFour::default();
        for column in line?.split_whitespace() {
            state.play(Move::Drop { column: column.parse()? }, &mut |_, _| {})?;
        }
        let chosen = limiting_searches(move |made| made >= simulations, || state.search(chance));
        let Move::Drop { column } = chosen.context("the game is over")?;
        println!("{column}");
    }
    Ok(())
}

fn main() -> Result<()> {
    if env::args().nth(1).as_deref() == Some("connect-four") {
        return answer_in_connect_four(env::args().nth(2).map_or(Ok(usize::MAX), |count| count.parse())?);
    }
    play_match::<BareMagpie>(Rival::Random, 200)?;
    play_match::<Whist>(Rival::Random, 200)?;
    play_match::<Magpie>(Rival::Habit, 200)?;
    play_match::<Pig>(Rival::Habit, 200)?;
    play_match::<Kalah>(Rival::Habit, 60)?;
    play_match::<Ashta>(Rival::Habit, 60)?;
    play_match::<ChowkaBhara>(Rival::Habit, 60)?;
    play_match::<Monopoly>(Rival::Habit, 60)
}
