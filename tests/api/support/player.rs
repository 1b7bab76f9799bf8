use std::ops::Deref;

use jsonwebtoken::{EncodingKey, Header};
use serde_json::{Value, json};

use super::{Client, GameView, Json, Reply, encoded, sow, unique};

pub const PASSWORD: &str = "correct horse battery";

/// A `/v1` player, whose requests carry their access token.
#[derive(Clone)]
pub struct Player {
    pub name: String,
    pub access_token: String,
    pub refresh_token: String,
    client: Client,
}

impl Client {
    #[track_caller]
    pub fn sign_up(&self, stem: &str) -> Player {
        self.signed_in(&self.post("/v1/players", json!({"name": unique(stem)})).is(201))
    }

    #[track_caller]
    pub fn sign_up_with_password(&self, stem: &str) -> Player {
        self.signed_in(&self.post("/v1/players", json!({"name": unique(stem), "password": PASSWORD})).is(201))
    }

    #[track_caller]
    pub fn sign_up_program(&self, stem: &str) -> Player {
        self.signed_in(&self.post("/v1/players", json!({"name": unique(stem), "bot": true})).is(201))
    }

    pub fn players<const N: usize>(&self) -> [Player; N] {
        let stems = ["Pippo", "Pluto", "Minnie", "Paperino"];
        std::array::from_fn(|index| self.sign_up(stems[index % stems.len()]))
    }

    #[track_caller]
    pub fn signed_in(&self, session: &Value) -> Player {
        Player {
            name: session["name"].text().into(),
            access_token: session["accessToken"].text().into(),
            refresh_token: session["refreshToken"].text().into(),
            client: self.with_token(session["accessToken"].text()),
        }
    }

    pub fn log_in(&self, name: &str, password: &str) -> Reply {
        self.post("/v1/sessions", json!({"name": name, "password": password}))
    }

    pub fn refresh(&self, refresh_token: &str) -> Reply {
        self.post("/v1/sessions", json!({"refreshToken": refresh_token}))
    }

    pub fn try_create(&self, setup: Value) -> Reply {
        self.post("/v1/games", setup)
    }

    #[track_caller]
    pub fn create(&self, setup: Value) -> Value {
        self.try_create(setup).is(201)
    }

    /// The game's newest version.
    #[track_caller]
    pub fn read(&self, game: &Value) -> Value {
        self.get(&game.path("")).ok()
    }

    #[track_caller]
    pub fn history(&self, game: &Value) -> Value {
        self.items(&game.path("/history?limit=200"))
    }

    /// Posts to one of the game's routes, such as `pause`, with no body.
    pub fn act(&self, game: &Value, action: &str) -> Reply {
        self.request("POST", &game.path(&format!("/{action}"))).send()
    }

    pub fn roll(&self, game: &Value, dice: &[u8]) -> Reply {
        self.post(&game.path("/rolls"), json!({"dice": dice}))
    }

    pub fn play(&self, game: &Value, chosen: Value) -> Reply {
        self.post(&game.path("/moves"), json!({"move": chosen}))
    }

    pub fn step(&self, game: &Value) -> Reply {
        let (path, body) = game.next_step();
        self.post(&path, body)
    }

    /// This and the two answers send the version that `game` has.
    pub fn propose(&self, game: &Value, what: &str) -> Reply {
        self.post(&game.path("/proposals"), json!({"version": game.version(), "type": what}))
    }

    pub fn accept(&self, game: &Value) -> Reply {
        self.post(&game.path("/proposals/accept"), json!({"version": game.version()}))
    }

    pub fn decline(&self, game: &Value) -> Reply {
        self.post(&game.path("/proposals/decline"), json!({"version": game.version()}))
    }

    pub fn set_auto(&self, game: &Value, on: bool) -> Reply {
        self.post(&game.path("/auto"), json!({"on": on}))
    }

    pub fn say(&self, game: &Value, text: &str) -> Reply {
        self.post(&game.path("/messages"), json!({"text": text}))
    }

    #[track_caller]
    pub fn messages(&self, game: &Value) -> Value {
        self.items(&game.path("/messages?limit=2")).pluck("text")
    }

    /// The kind's entry in `/v1/kinds`.
    #[track_caller]
    pub fn kind(&self, kind: &str) -> Value {
        self.items("/v1/kinds").list().iter().find(|entry| entry["kind"] == kind).unwrap().clone()
    }

    pub fn find_match(&self, kind: &str) -> Reply {
        self.post("/v1/matchmaking", json!({"kind": kind}))
    }
}

impl Player {
    pub fn seat(&self) -> Value {
        json!({"player": self.name})
    }

    pub fn profile_path(&self) -> String {
        format!("/v1/players/{}", encoded(&self.name))
    }

    pub fn befriend(&self, friend: &Player) -> Reply {
        self.request("PUT", &format!("/v1/friends/{}", encoded(&friend.name))).send()
    }

    pub fn block(&self, other: &Player) -> Reply {
        self.request("PUT", &format!("/v1/blocks/{}", encoded(&other.name))).send()
    }

    pub fn unblock(&self, other: &Player) -> Reply {
        self.delete(&format!("/v1/blocks/{}", encoded(&other.name)))
    }

    #[track_caller]
    pub fn standing(&self, kind: &str) -> Value {
        self.get(&self.profile_path()).ok()["standings"][kind].clone()
    }

    /// Games played, won and drawn. A kind that was never played may be left out of a profile.
    #[track_caller]
    pub fn tally(&self, kind: &str) -> [i64; 3] {
        let standing = self.standing(kind);
        ["played", "won", "drawn"].map(|key| if standing.is_null() { 0 } else { standing[key].int() })
    }

    /// Wins a two-seat game by the other's resignation.
    #[track_caller]
    pub fn beats(&self, loser: &Player, setup: Value) -> Value {
        loser.act(&start_game(setup, &[self, loser]), "resign").ok()
    }
}

impl Deref for Player {
    type Target = Client;

    fn deref(&self) -> &Client {
        &self.client
    }
}

/// The first player invites the others, and they all join.
#[track_caller]
pub fn start_game(setup: Value, players: &[&Player]) -> Value {
    let seats: Vec<_> = players.iter().map(|player| player.seat()).collect();
    let mut game = players[0].create(setup.with(json!({"seats": seats})));
    for guest in &players[1..] {
        game = guest.act(&game, "join").ok();
    }
    game
}

#[track_caller]
pub fn to_act<'a>(game: &Value, players: &[&'a Player]) -> &'a Player {
    players.iter().find(|player| player.name == game.acting_player()).unwrap()
}

/// Sows these pits in a game of Kalah, each by whoever is to act.
#[track_caller]
pub fn sow_all(game: &Value, players: &[&Player], pits: &[usize]) -> Value {
    pits.iter().fold(game.clone(), |game, &pit| to_act(&game, players).play(&game, sow(pit)).ok())
}

pub fn signed_token(claims: &Value, key: &[u8]) -> String {
    jsonwebtoken::encode(&Header::default(), claims, &EncodingKey::from_secret(key).unwrap()).unwrap()
}
