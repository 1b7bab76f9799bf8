use std::ops::Deref;

use serde_json::{Value, json};

use super::{Json, Message, Player, Reply, TestApp};

/// A game in which one player holds every seat and sends the dice. It reads as the game's newest version.
pub struct Table {
    pub host: Player,
    pub game: Value,
    _app: TestApp,
}

impl Table {
    #[track_caller]
    pub fn new(kind: &str, seats: usize, setup: Value) -> Self {
        let app = TestApp::shared();
        let host = app.sign_up("Host");
        let game = host.try_table(kind, seats, setup).is(201);
        Self { host, game, _app: app }
    }

    /// Two seats, from a position.
    #[track_caller]
    pub fn at(kind: &str, position: Value) -> Self {
        Self::new(kind, 2, json!({"position": position}))
    }

    #[track_caller]
    pub fn roll<const N: usize>(&mut self, dice: [u8; N]) -> &mut Self {
        self.game = self.host.roll(&self.game, &dice).ok();
        self
    }

    #[track_caller]
    pub fn play(&mut self, chosen: Value) -> &mut Self {
        self.game = self.host.play(&self.game, chosen).ok();
        self
    }

    /// Asserts that the move is not listed, is refused, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, chosen: Value) -> Message {
        assert!(!self.moves().list().contains(&chosen), "{chosen} is listed as legal");
        let message = self.host.play(&self.game, chosen).error(422, "illegal_move");
        assert_eq!(self.host.read(&self.game), self.game);
        message
    }

    pub fn moves(&self) -> &Value {
        &self.game["turn"]["moves"]
    }
}

impl Deref for Table {
    type Target = Value;

    fn deref(&self) -> &Value {
        &self.game
    }
}

impl Player {
    pub fn try_table(&self, kind: &str, seats: usize, setup: Value) -> Reply {
        let terms =
            json!({"kind": kind, "seats": vec![self.seat(); seats], "dice": "manual", "order": "given"});
        self.try_create(terms.with(setup))
    }

    /// Both snails are stuck, so rolls of 1 can go on for ever.
    #[track_caller]
    pub fn endless_game(&self) -> Value {
        self.try_table("snail", 2, json!({"position": {"positions": [7, 14]}})).is(201)
    }
}
