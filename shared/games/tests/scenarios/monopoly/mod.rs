//! Monopoly. A test whose name starts with a release's number is an acceptance criterion of the brief.

mod cards;
mod go_and_taxes;
mod jail;
mod jail_cards;
mod mortgages;
mod movement;
mod real_estate;

use crate::support::*;

const BALTIC: u8 = 3;
const JAIL: i64 = 10;
const BOARDWALK: u8 = 39;

/// From Go this reaches Just Visiting, and from there Free Parking: squares where nothing happens.
const QUIET_TEN: [u8; 2] = [4, 6];

fn monopoly(position: Value) -> Table {
    Table::new("monopoly", position["players"].as_array().map_or(2, Vec::len), json!({"position": position}))
}

/// A position in which the first of two players is as given.
fn mover(player: Value) -> Value {
    json!({"players": [player, {}]})
}

fn on(square: u8) -> Value {
    mover(json!({"square": square}))
}

fn in_jail(failed_tries: u8) -> Value {
    mover(json!({"square": JAIL, "jailTurns": failed_tries}))
}

fn act(move_type: &str) -> Value {
    json!({"type": move_type})
}

trait Position {
    fn owning(self, owner: u8, squares: &[u8]) -> Value;
    fn mortgaged(self, owner: u8, square: u8) -> Value;
    fn on_top(self, deck: &str, cards: &[u8]) -> Value;
}

impl Position for Value {
    fn owning(self, owner: u8, squares: &[u8]) -> Value {
        squares.iter().fold(self, |position, &square| with_property(position, owner, square, false))
    }

    fn mortgaged(self, owner: u8, square: u8) -> Value {
        with_property(self, owner, square, true)
    }

    fn on_top(mut self, deck: &str, cards: &[u8]) -> Value {
        self["decks"][deck] = json!(cards);
        self
    }
}

fn with_property(position: Value, owner: u8, square: u8, mortgaged: bool) -> Value {
    let mut properties = position["properties"].as_array().cloned().unwrap_or_default();
    properties.push(json!({"square": square, "owner": owner, "mortgaged": mortgaged}));
    position.with(json!({"properties": properties}))
}

impl Table {
    fn player(&self, seat: usize) -> &Value {
        &self["board"]["players"][seat]
    }

    /// The first player's square and cash.
    fn place_and_cash(&self) -> (i64, i64) {
        (self.player(0)["square"].int(), self.player(0)["cash"].int())
    }

    fn balances(&self) -> Vec<i64> {
        self["board"]["players"].list().iter().map(|player| player["cash"].int()).collect()
    }

    fn is_jailed(&self) -> bool {
        !self.player(0)["jailTurns"].is_null()
    }

    fn move_types(&self) -> Vec<&str> {
        distinct(self.moves().list().iter().map(|legal| legal["type"].text()))
    }

    /// Plays on, steering every seat to the deck's squares, until so many of its cards have been drawn.
    fn next_cards(&mut self, deck: &str, count: usize) -> Vec<i64> {
        let targets = if deck == "chance" { [7, 22, 36] } else { [2, 17, 33] };
        let mut drawn = Vec::new();
        while drawn.len() < count {
            let player = self.player(self.acting_seat());
            let reached = |sum: u8| (player["square"].int() + i64::from(sum)) % 40;
            let to_card = (3..=11).find(|&sum| targets.contains(&reached(sum)));
            let sum = to_card.unwrap_or(if reached(10) == 30 { 9 } else { 10 });
            let first_die = (sum - 1).min(6);
            if self["turn"]["canRoll"] == true {
                self.roll([first_die, sum - first_die]);
            } else {
                self.play(act("endTurn"));
            }
            let cards = self.events_of("drew");
            drawn.extend(
                cards.list().iter().filter(|card| card["deck"] == deck).map(|card| card["card"].int()),
            );
        }
        drawn
    }
}

/// Long enough to draw through a whole deck.
fn long_game(position: Value) -> Table {
    Table::new("monopoly", 2, json!({"options": {"rounds": 200}, "position": position}))
}
