//! Full Monopoly. What it shares with `monopoly` is tested there, and here only where money makes it differ.

mod auctions;
mod bankruptcy;
mod bots;
mod building;
mod buying;
mod debts;
mod house_rules;
mod positions;
mod rent;
mod trades;
mod turns;

use crate::support::*;

const KIND: &str = "monopoly_full";

const MEDITERRANEAN: u8 = 1;
const BALTIC: u8 = 3;
const READING: u8 = 5;
const PARK_PLACE: u8 = 37;
const BOARDWALK: u8 = 39;
const PURPLE: [u8; 2] = [MEDITERRANEAN, BALTIC];
const ORANGE: [u8; 3] = [16, 18, 19];
const BLUE: [u8; 2] = [PARK_PLACE, BOARDWALK];

/// From Go this reaches Just Visiting, and from there Free Parking.
const QUIET_TEN: [u8; 2] = [4, 6];
/// From Go this reaches Baltic Avenue.
const THREE: [u8; 2] = [1, 2];

fn players(each: Value) -> Value {
    json!({"players": each})
}

fn two() -> Value {
    players(json!([{}, {}]))
}

fn table(position: Value) -> Table {
    table_with(json!({}), position)
}

fn table_with(options: Value, position: Value) -> Table {
    Table::new(KIND, position["players"].list().len(), json!({"options": options, "position": position}))
}

fn plain(move_type: &str) -> Value {
    json!({"type": move_type})
}

fn at(move_type: &str, square: u8) -> Value {
    json!({"type": move_type, "square": square})
}

fn bid(amount: i64) -> Value {
    json!({"type": "bid", "amount": amount})
}

fn trade(seat: u8, give: Value, take: Value) -> Value {
    json!({"type": "trade", "seat": seat, "give": give, "take": take})
}

fn squares(squares: &[u8]) -> Value {
    json!({"squares": squares})
}

fn cash(amount: i64) -> Value {
    json!({"cash": amount})
}

trait Position: Sized {
    fn deed(self, deed: Value) -> Value;
    fn built(self, owner: u8, squares: &[u8], buildings: u8) -> Value;

    fn owning(self, owner: u8, squares: &[u8]) -> Value {
        self.built(owner, squares, 0)
    }

    fn mortgaged(self, owner: u8, square: u8) -> Value {
        self.deed(json!({"square": square, "owner": owner, "mortgaged": true}))
    }
}

impl Position for Value {
    fn deed(self, deed: Value) -> Value {
        let mut deeds = self["properties"].as_array().cloned().unwrap_or_default();
        deeds.push(deed);
        self.with(json!({"properties": deeds}))
    }

    fn built(self, owner: u8, squares: &[u8], buildings: u8) -> Value {
        let deed = |square: &u8| json!({"square": square, "owner": owner, "buildings": buildings});
        squares.iter().map(deed).fold(self, Position::deed)
    }
}

fn stacked(position: Value, deck: &str, cards: &[u8]) -> Value {
    position.with(json!({"decks": {deck: cards}}))
}

/// Reads a game of full Monopoly.
trait Reading {
    /// One field of each player.
    fn each(&self, field: &str) -> Value;
    /// One field of each owned property, by square.
    fn deeds(&self, field: &str) -> Value;
    fn stock(&self) -> [i64; 2];
    fn listed_types(&self) -> Vec<&str>;
}

impl Reading for Value {
    fn each(&self, field: &str) -> Value {
        self["board"]["players"].pluck(field)
    }

    fn deeds(&self, field: &str) -> Value {
        self["board"]["properties"].pluck(field)
    }

    fn stock(&self) -> [i64; 2] {
        [self["board"]["houses"].int(), self["board"]["hotels"].int()]
    }

    fn listed_types(&self) -> Vec<&str> {
        distinct(self["turn"]["moves"].list().iter().map(|legal| legal["type"].text()))
    }
}
