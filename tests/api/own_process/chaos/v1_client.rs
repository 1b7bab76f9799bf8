//! A client that plays one kind of game through `/v1`, and the checks on what it was told.

use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{persistence::insist, progress::Progress};
use crate::support::*;

/// Most games are resigned early, so that even a short run finishes many.
const MOVES_BEFORE_RESIGNING: [usize; 3] = [2, 8, usize::MAX];

pub struct Played {
    pub host: Player,
    pub games: Vec<Answers>,
}

/// Every reply about one game, in order.
pub struct Answers {
    players: Vec<Player>,
    replies: Vec<Told>,
    last: Value,
}

struct Told {
    /// Which of the players got it. In a kind with secrets, a reply is that player's view.
    caller: usize,
    /// Text, since a million parsed replies would not fit in memory.
    gist: String,
}

/// What a reply and its entry in the history have in common.
fn gist(version: &Value) -> Value {
    json!([version["version"], version["events"], version["board"]])
}

pub fn play(
    app: &Client,
    kind: &str,
    guests: &[Player],
    mut random: Xoshiro256PlusPlus,
    run: &Progress,
) -> Played {
    let host = app.signed_in(&create(app, "/v1/players", json!({"name": unique("Host")})));
    let mut games = Vec::new();
    while games.is_empty() || !run.is_over() {
        let guest = guests.choose(&mut random).filter(|_| games.len() % 3 != 2);
        let most_moves = *MOVES_BEFORE_RESIGNING.choose(&mut random).unwrap();
        games.push(play_one(kind, &host, guest, most_moves, run));
    }
    Played { host, games }
}

fn create(client: &Client, path: &str, body: Value) -> Value {
    let key = unique("create-");
    insist(|| client.request("POST", path).header("idempotency-key", &key).json(&body)).is(201)
}

/// Against the guest, whose moves it makes too, or else against a bot.
fn play_one(kind: &str, host: &Player, guest: Option<&Player>, most_moves: usize, run: &Progress) -> Answers {
    let opponent = guest.map_or(json!({"bot": "easy"}), Player::seat);
    let setup = json!({"kind": kind, "rated": guest.is_some(), "seats": [host.seat(), opponent]});
    let players: Vec<_> = [host].into_iter().chain(guest).collect();
    let mut answers = Answers::between(&players);
    answers.add(host, create(host, "/v1/games", setup));
    loop {
        let game = &answers.last;
        let seen = json!({"version": game.version()});
        let (player, (path, body)) = match game["status"].text() {
            "finished" => return answers,
            "waiting" => (guest.unwrap(), (game.path("/join"), seen)),
            _ if answers.versions() > most_moves || run.is_over() => {
                (to_act(game, &players), (game.path("/resign"), seen))
            }
            _ if game["turn"]["canRoll"] == false && game["turn"]["moves"] == json!([]) => {
                // In a kind with secrets, only a seat's own view lists its moves.
                let player = to_act(game, &players);
                (player, insist(|| player.request("GET", &game.path(""))).ok().next_step())
            }
            _ => (to_act(game, &players), game.next_step()),
        };
        answers.add(player, insist(|| player.request("POST", &path).json(&body)).ok());
        if path.ends_with("/rolls") || path.ends_with("/moves") {
            run.count_move();
        }
    }
}

impl Answers {
    fn between(players: &[&Player]) -> Self {
        Self { players: players.iter().copied().cloned().collect(), replies: Vec::new(), last: Value::Null }
    }

    fn add(&mut self, caller: &Player, reply: Value) {
        let caller = self.players.iter().position(|player| player.name == caller.name).unwrap();
        self.replies.push(Told { caller, gist: gist(&reply).to_string() });
        self.last = reply;
    }

    fn versions(&self) -> usize {
        self.replies.len()
    }

    /// The versions that no client asked for.
    pub fn times_given_back(&self) -> usize {
        self.last.version() as usize - self.versions()
    }

    /// The history is the answers: each once, with no gap, and nothing else but time that the server gave back.
    pub fn audit(&self) {
        let id = self.last.id();
        for (caller, player) in self.players.iter().enumerate() {
            let history = player.history(&self.last);
            assert_eq!(history.pluck("version"), (1..=self.last.version()).collect::<Value>(), "{id}");
            let asked: Vec<_> =
                history.list().iter().filter(|entry| entry.story() != ["timeGivenBack"]).collect();
            assert_eq!(asked.len(), self.versions(), "{history}");
            for (entry, told) in
                asked.into_iter().zip(&self.replies).filter(|(_, told)| told.caller == caller)
            {
                assert_eq!(gist(entry), told.gist.parse::<Value>().unwrap(), "{id}");
            }
        }
    }

    /// What the game adds to the player's games played, won and drawn, if they were in it.
    fn tally_for(&self, player: &Player) -> Option<[i64; 3]> {
        let seat = self.last["seats"].list().iter().position(|seat| seat["player"] == player.name)?;
        let places = &self.last["result"]["places"];
        let (is_first, is_shared) = (places[seat] == 1, places[0] == places[1]);
        Some([1, i64::from(is_first && !is_shared), i64::from(is_shared)])
    }
}

/// The player's standings and lists equal a recount of the games.
pub fn audit_standings(player: &Player, games: &[&Answers]) {
    let own: Vec<_> = games.iter().filter_map(|game| Some((&game.last, game.tally_for(player)?))).collect();
    for kind in kinds() {
        let of_kind = || own.iter().filter(|(game, _)| game["kind"] == kind);
        let recount = [0, 1, 2].map(|figure| of_kind().map(|(_, tally)| tally[figure]).sum::<i64>());
        assert_eq!(player.tally(kind), recount, "{} at {kind}", player.name);
    }
    let listed = player.items("/v1/games?status=finished&limit=200");
    assert_eq!(sorted(listed.list().iter().map(Value::id)), sorted(own.iter().map(|(game, _)| game.id())));
    assert_eq!(player.items("/v1/games"), json!([]));
}
