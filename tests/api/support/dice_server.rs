use std::{
    collections::VecDeque,
    sync::{Arc, Mutex},
};

use axum::{
    Json, Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::{IntoResponse, Redirect, Response},
    routing::{any, post},
};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use serde_json::json;

use super::{PATIENCE, Served, store::cut_connection};

#[derive(Clone, Debug)]
pub enum Answer {
    Dice(u8, u8),
    Raw(u16, String),
    /// To a route of the same server, which answers with good dice.
    Redirect,
    Cut,
    Silence,
}

/// A RollDiceServer that answers as it is told, and otherwise with fair dice.
pub struct DiceServer {
    script: Arc<Mutex<Script>>,
    served: Served,
}

struct Script {
    next: VecDeque<Answer>,
    always: Option<Answer>,
    calls: usize,
    fair: Xoshiro256PlusPlus,
}

impl DiceServer {
    pub fn start() -> Self {
        Self::on(0)
    }

    pub fn on(port: u16) -> Self {
        let fair = Xoshiro256PlusPlus::seed_from_u64(63);
        let script = Arc::new(Mutex::new(Script { next: VecDeque::new(), always: None, calls: 0, fair }));
        let router = Router::new()
            .route("/diceRoll", post(answer))
            .route("/elsewhere", any(async || dice(1, 2)))
            .with_state(script.clone());
        Self { script, served: Served::on(port, router) }
    }

    pub fn url(&self) -> &str {
        &self.served.url
    }

    pub fn will_roll(&self, first: u8, second: u8) {
        self.will_answer(Answer::Dice(first, second));
    }

    pub fn will_answer(&self, answer: Answer) {
        self.script.lock().unwrap().next.push_back(answer);
    }

    pub fn always_answers(&self, answer: Answer) {
        self.script.lock().unwrap().always = Some(answer);
    }

    /// Goes back to fair dice.
    pub fn recover(&self) {
        let mut script = self.script.lock().unwrap();
        script.next.clear();
        script.always = None;
    }

    pub fn calls_during<T>(&self, action: impl FnOnce() -> T) -> usize {
        let before = self.script.lock().unwrap().calls;
        action();
        self.script.lock().unwrap().calls - before
    }
}

impl Script {
    fn take(&mut self) -> Answer {
        self.calls += 1;
        let told = self.next.pop_front().or_else(|| self.always.clone());
        told.unwrap_or_else(|| Answer::Dice(self.fair.random_range(1..=6), self.fair.random_range(1..=6)))
    }
}

async fn answer(State(script): State<Arc<Mutex<Script>>>) -> Response {
    let answer = script.lock().unwrap().take();
    match answer {
        Answer::Dice(first, second) => dice(first, second),
        Answer::Raw(status, body) => {
            (StatusCode::from_u16(status).unwrap(), [(CONTENT_TYPE, "application/json")], body)
                .into_response()
        }
        Answer::Redirect => Redirect::temporary("/elsewhere").into_response(),
        Answer::Cut => cut_connection(),
        Answer::Silence => {
            tokio::time::sleep(PATIENCE).await;
            cut_connection()
        }
    }
}

fn dice(first: u8, second: u8) -> Response {
    Json(json!({"firstDiceValue": first, "secondDiceValue": second})).into_response()
}
