//! Clients of the classic routes, which have no versions to retry by, and the checks on what they were told.

use super::persistence::{attempt, insist, insist_until_done};
use super::progress::Progress;
use crate::support::*;

/// A Goose table with one player, whose every roll must start where the last one ended.
pub struct TrackedTable {
    app: Client,
    table: GooseTable,
    /// Unknown after a roll that got no answer, which cannot safely be repeated.
    position: Option<Value>,
}

impl TrackedTable {
    pub fn new(app: &Client) -> Self {
        let table = GooseTable::new(app);
        insist_until_done(|| app.request("POST", &table.path("/players")).json(&json!({"name": "Pippo"})));
        Self { app: app.clone(), table, position: Some(json!("Start")) }
    }

    /// Rolls of 12 always change the position, and never win.
    pub fn roll(&mut self) {
        let roll = json!({"playerName": "Pippo", "firstDiceValue": 6, "secondDiceValue": 6});
        let moved =
            attempt(self.app.request("POST", &self.table.path("/rolls")).json(&roll)).map(|reply| reply.ok());
        if let (Some(moved), Some(position)) = (&moved, &self.position) {
            assert_eq!(moved["oldPosition"], *position, "a roll was lost or applied twice");
        }
        self.position = moved.map(|moved| moved["newPosition"].clone());
    }

    pub fn audit(&self) {
        assert_eq!(self.table.positions(), json!([self.position]));
    }
}

pub fn play_goose(app: &Client, run: &Progress) -> Vec<TrackedTable> {
    let mut tables = Vec::new();
    while tables.is_empty() || !run.is_over() {
        let mut table = TrackedTable::new(app);
        for _ in 0..5 {
            table.roll();
        }
        eventually("an answered roll", || {
            table.roll();
            table.position.clone()
        });
        tables.push(table);
    }
    tables
}

/// A player who has won each of these races against the computer.
pub struct Racer {
    name: String,
    races: Vec<Race>,
}

pub fn play_snail(app: &Client, run: &Progress) -> Racer {
    let name = unique("Racer");
    insist_until_done(|| {
        app.request("POST", "/signin").json(&json!({"username": name, "email": "r@example.com"}))
    });
    let mut races = Vec::new();
    while races.is_empty() || !run.is_over() {
        // A repeat may leave a spare game behind, which is never played and so never counts.
        let race = Race::created(
            app,
            &insist(|| app.request("POST", "/new_game").json(&json!({"player": name}))).ok(),
        );
        for index in 0..RACE_MOVES {
            // Turns are enforced, so the repeat of a move that has landed is refused.
            let parameters = race.planned_move(index).with(json!({"urlsafekey": race.key}));
            insist_until_done(|| app.request("PUT", "/make_a_move").json(&parameters));
        }
        races.push(race);
    }
    Racer { name, races }
}

impl Racer {
    pub fn audit(&self, app: &Client) {
        for race in &self.races {
            race.history().has((0..RACE_MOVES).map(|index| race.planned_move(index)).collect());
        }
        let wins = self.races.len();
        app.ranking_after(wins, &self.name)
            .has(json!({"number_games": wins, "won": wins, "score": wins as i64 * WINNING_SCORE}));
    }
}
