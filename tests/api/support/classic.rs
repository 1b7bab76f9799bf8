//! Clients of the classic routes.

use serde_json::{Value, json};

use super::{Client, Json, Reply, encoded, unique};

/// A Goose table that nobody else uses.
pub struct GooseTable {
    client: Client,
    name: String,
}

impl GooseTable {
    pub fn new(client: &Client) -> Self {
        Self { client: client.clone(), name: unique("table") }
    }

    /// Seats the players in order, and walks each to their space.
    pub fn with(client: &Client, players: &[(&str, u8)]) -> Self {
        let table = Self::new(client);
        for &(name, space) in players {
            table.join(name).is(201);
            table.walk(name, space);
        }
        table
    }

    /// Strides of 12 meet neither the Bridge nor a goose.
    fn walk(&self, name: &str, space: u8) {
        for _ in 0..space / 12 {
            self.roll(name, 6, 6).ok();
        }
        let rest = space % 12;
        if rest > 0 {
            self.roll(name, rest / 2, rest - rest / 2).ok();
        }
    }

    pub fn path(&self, route: &str) -> String {
        format!("{route}?table={}", self.name)
    }

    pub fn join(&self, name: &str) -> Reply {
        self.client.post(&self.path("/players"), json!({"name": name}))
    }

    pub fn roll(&self, name: &str, first: u8, second: u8) -> Reply {
        self.send_roll(json!({"playerName": name, "firstDiceValue": first, "secondDiceValue": second}))
    }

    pub fn roll_for(&self, name: &str) -> Reply {
        self.send_roll(json!({"playerName": name}))
    }

    pub fn send_roll(&self, body: Value) -> Reply {
        self.client.post(&self.path("/rolls"), body)
    }

    #[track_caller]
    pub fn players(&self) -> Value {
        self.client.get(&self.path("/players")).ok()["players"].clone()
    }

    #[track_caller]
    pub fn positions(&self) -> Value {
        self.players().pluck("position")
    }
}

/// In this many moves, a first player who always rolls 5 beats a second who always rolls 1.
pub const RACE_MOVES: usize = 21;
pub const WINNING_SCORE: i64 = 600;
pub const LOSING_SCORE: i64 = 50;

/// A game of Snail Race.
pub struct Race {
    pub key: String,
    pub player: String,
    pub opponent: String,
    client: Client,
}

impl Client {
    #[track_caller]
    pub fn sign_in(&self, stem: &str) -> String {
        let name = unique(stem);
        self.post("/signin", json!({"username": name, "email": "snail@example.com"})).ok();
        name
    }

    /// The player's row in the classic rankings, once it counts this many games: an index may lag.
    #[track_caller]
    pub fn ranking_after(&self, games: usize, name: &str) -> Value {
        super::eventually("the rankings to catch up", || {
            let rows = self.items("/get_user_rankings");
            let row = rows.list().iter().find(|row| row["player"] == name)?;
            (row["number_games"].int() >= games as i64).then(|| row.clone())
        })
    }

    #[track_caller]
    pub fn races_of(&self, name: &str) -> Value {
        self.all_pages(&format!("/get_user_games?username={}", encoded(name)), "history")
    }
}

impl Race {
    /// Between two new players.
    #[track_caller]
    pub fn new(client: &Client) -> Self {
        Self::between(client, &client.sign_in("Ada"), &client.sign_in("Bob"))
    }

    #[track_caller]
    pub fn between(client: &Client, player: &str, opponent: &str) -> Self {
        Self::created(client, &client.post("/new_game", json!({"player": player, "opponent": opponent})).ok())
    }

    #[track_caller]
    pub fn created(client: &Client, game: &Value) -> Self {
        let [key, player, opponent] =
            ["urlsafekey", "player", "opponent"].map(|key| game[key].text().to_owned());
        Self { key, player, opponent, client: client.clone() }
    }

    /// Calls a route with the game's key and further parameters.
    pub fn call(&self, method: &str, route: &str, parameters: Value) -> Reply {
        let path = format!("{route}?urlsafekey={}", self.key);
        let request = self.client.request(method, &path);
        if parameters == json!({}) { request } else { request.json(&parameters) }.send()
    }

    pub fn make_a_move(&self, player: &str, dice: u8) -> Reply {
        self.call("PUT", "/make_a_move", json!({"player": player, "dice": dice}))
    }

    /// The parameters of one of the `RACE_MOVES`.
    pub fn planned_move(&self, index: usize) -> Value {
        let (player, dice) = if index.is_multiple_of(2) { (&self.player, 5) } else { (&self.opponent, 1) };
        json!({"player": player, "dice": dice})
    }

    /// Makes the first so many of the `RACE_MOVES`.
    pub fn run(&self, moves: usize) {
        for index in 0..moves {
            self.call("PUT", "/make_a_move", self.planned_move(index)).ok();
        }
    }

    #[track_caller]
    pub fn history(&self) -> Value {
        self.client.all_pages(&format!("/get_game_history?urlsafekey={}", self.key), "history")
    }
}
