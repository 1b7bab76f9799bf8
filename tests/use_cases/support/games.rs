use parlour_domain::{DiceSource, Game, GameId, SeatRequest, Setup};
use serde_json::json;

use super::{Join, Player};

pub fn game_of(kind: &str) -> Setup {
    // A test may want a setup before it has a site.
    parlour_games::register().unwrap();
    Setup::new(kind.parse().unwrap())
}

pub fn goose() -> Setup {
    game_of("goose")
}

pub fn kalah() -> Setup {
    game_of("kalah")
}

pub fn rated(setup: Setup) -> Setup {
    Setup { rated: true, ..setup }
}

/// Shown in the lobby.
pub fn public(setup: Setup) -> Setup {
    Setup { public: true, ..setup }
}

pub fn with_seats(setup: Setup, seats: impl IntoIterator<Item = SeatRequest>) -> Setup {
    Setup { seats: Some(seats.into_iter().collect()), ..setup }
}

/// The first player invites the others, and they all join.
#[track_caller]
pub fn start_game(setup: Setup, players: &[&Player]) -> Game {
    let mut game = players[0].create(with_seats(setup, players.iter().map(|player| player.seat()))).unwrap();
    for guest in &players[1..] {
        game = guest.act(&game, Join).unwrap();
    }
    game
}

#[track_caller]
pub fn to_act<'a>(game: &Game, players: &[&'a Player]) -> &'a Player {
    players.iter().copied().find(|player| game.is_turn_of(&player.name)).unwrap()
}

/// Sows these pits in a game of Kalah, each by whoever is to act.
pub fn sow_all(game: &Game, players: &[&Player], pits: &[usize]) -> Game {
    pits.iter().fold(game.clone(), |game, &pit| to_act(&game, players).sow(&game, pit).unwrap())
}

/// Monopoly with manual dice, in which the first seat owns square 1 and can mortgage it.
pub fn monopoly_with_a_street() -> Setup {
    let position = json!({"properties": [{"square": 1, "owner": 0, "mortgaged": false}]});
    Setup { dice: DiceSource::Manual, position: Some(position), ..game_of("monopoly") }
}

pub fn ids(games: &[Game]) -> Vec<&GameId> {
    games.iter().map(|game| &game.id).collect()
}
