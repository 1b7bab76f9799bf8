//! Stores an item of every type, and a game of every kind and status.

use parlour_domain::{GameId, Kind};
use serde_json::{Map, Value, json};

use super::{FOLDER, Sample};
use crate::stack::{Api, Stack};
use crate::support::{list, path, text};

pub const PASSWORD: &str = "a sample's password";
pub const CONNECTION: &str = "connection=";
const STEPS: usize = 20;

#[tokio::test]
#[ignore = "writes a new sample"]
async fn record() {
    let file = path(FOLDER).join(std::env::var("SAMPLE").expect("SAMPLE names the file") + ".json");
    let stack = Stack::start().await;
    let api = stack.api();
    let sign_up = json!({ "name": "Pippo", "password": PASSWORD, "Idempotency-Key": "a key for signing up" });
    let session = api.call("", "POST /v1/players", sign_up).await;
    let pippo = text(&session["accessToken"]);

    let mut games = games_against_bots(&api, pippo).await;
    games.extend(games_between_players(&api, pippo).await);
    let watched = GameId::parse(&games[0]).unwrap();
    stack.live().watch(&watched, CONNECTION).await.unwrap();

    let mut requests = accounts(&api, pippo).await;
    requests.extend(classic(&api).await);
    let reads = games
        .iter()
        .flat_map(|id| [format!("GET /v1/games/{id}"), format!("GET /v1/games/{id}/history?after=18")]);
    requests.extend(reads.map(|line| (line, json!({}))));

    let mut tables = Map::new();
    for table in ["parlour", "parlour-credentials"] {
        let mut scan = stack.dynamo("Scan", json!({ "TableName": table })).await;
        assert!(scan["LastEvaluatedKey"].is_null());
        tables.insert(table.into(), scan["Items"].take());
    }
    let mut replies = Vec::new();
    for (line, body) in requests {
        let (status, reply) = api.attempt(pippo, &line, body.clone()).await;
        replies.push((line, body, status, reply));
    }
    let sample = Sample { tables, refresh_token: text(&session["refreshToken"]).into(), replies, watched };
    serde_json::to_writer(std::fs::File::create_new(file).unwrap(), &sample).unwrap();
}

fn id(game: &Value) -> String {
    text(&game["id"]).into()
}

/// Of each kind, one that is under way and one that has just begun.
async fn games_against_bots(api: &Api, pippo: &str) -> Vec<String> {
    let mut games = Vec::new();
    for kind in Kind::ALL {
        for steps in [STEPS, 0] {
            let mut game = api.call(pippo, "POST /v1/games", json!({ "kind": kind })).await;
            for _ in 0..steps {
                if game["status"] == "playing" {
                    game = api.step(pippo, &game).await;
                }
            }
            games.push(id(&game));
        }
    }
    let seats = json!([{ "player": "Pippo", "label": "Horse" }, { "player": "Pippo" }]);
    let players = json!([{ "square": 10, "jailTurns": 1 }, { "jailCards": 1 }]);
    let position =
        json!({ "players": players, "properties": [{ "square": 1, "owner": 0, "mortgaged": true }] });
    let bargain = json!({ "kind": "monopoly", "seats": seats, "position": position, "dice": "manual", "turnSeconds": 60 });
    let bargain = id(&api.call(pippo, "POST /v1/games", bargain).await);
    let offer = json!({ "move": { "type": "offer", "seat": 1, "price": 30 } });
    api.call(pippo, &format!("POST /v1/games/{bargain}/moves"), offer).await;
    api.call(pippo, &format!("POST /v1/games/{bargain}/pause"), json!({})).await;
    games.push(bargain);
    games
}

async fn games_between_players(api: &Api, pippo: &str) -> Vec<String> {
    let (jose, kalah) = (api.sign_up("José Li").await, json!({ "kind": "kalah" }));
    let act = async |token: &str, game: &str, action| {
        api.call(token, &format!("POST /v1/games/{game}/{action}"), json!({})).await
    };

    let rated = id(&api.call(pippo, "POST /v1/matchmaking", kalah.clone()).await);
    api.call(&jose, "POST /v1/matchmaking", kalah.clone()).await;
    act(&jose, &rated, "resign").await;
    let rematch = id(&act(&jose, &rated, "rematch").await);
    let on_offer = id(&api.call(pippo, "POST /v1/matchmaking", kalah).await);

    let seats = json!([{ "player": "Pippo" }, { "player": "José Li" }, { "open": true }]);
    let public = json!({ "kind": "ashta", "seats": seats, "public": true, "Idempotency-Key": "public" });
    let public = id(&api.call(pippo, "POST /v1/games", public).await);
    act(&jose, &public, "leave").await;
    let cancelled = id(&api.call(pippo, "POST /v1/games", json!({ "kind": "snail" })).await);
    act(pippo, &cancelled, "cancel").await;
    vec![rated, rematch, on_offer, public, cancelled]
}

/// Returns the requests that read what it stored.
async fn accounts(api: &Api, pippo: &str) -> Vec<(String, Value)> {
    api.call(pippo, "PUT /v1/friends/Jos%C3%A9%20Li", json!({})).await;
    api.call(&api.sign_up("Pluto").await, "DELETE /v1/me", json!({})).await;
    let guess = json!({ "name": "José Li", "password": "a wrong guess" });
    for _ in 0..10 {
        assert_eq!(api.attempt("", "POST /v1/sessions", guess.clone()).await.0, 401);
    }
    let reads =
        ["me", "players/Pluto", "friends", "games", "games?status=finished", "lobby", "lobby?kind=ashta"];
    let reads = reads.into_iter().chain(["rankings/kalah", "rankings/kalah?by=rating"]);
    let writes = [
        ("sessions", guess),
        ("players", json!({ "name": "Pluto" })),
        ("matchmaking", json!({ "kind": "kalah" })),
        ("games", json!({ "kind": "ashta", "Idempotency-Key": "public" })),
    ];
    let reads = reads.map(|route| (format!("GET /v1/{route}"), json!({})));
    reads.chain(writes.map(|(route, body)| (format!("POST /v1/{route}"), body))).collect()
}

/// Returns the requests that read what it stored.
async fn classic(api: &Api) -> Vec<(String, Value)> {
    api.call("", "POST /players", json!({ "name": "Pippo" })).await;
    api.call("", "POST /rolls", json!({ "playerName": "Pippo" })).await;
    api.call("", "POST /signin", json!({ "username": "Pippo", "email": "pippo@example.com" })).await;

    let race = async || api.call("", "POST /new_game", json!({ "player": "Pippo" })).await;
    let (saved, finished) = (race().await, race().await);
    api.call("", "PUT /save_game", saved).await;
    api.call("", "PUT /set_first_player", finished.clone()).await;
    // Pippo reaches 100 with the last of these.
    for (turn, die) in [5, 5, 5, 5, 5, 5, 5, 5, 5, 3, 6, 3].into_iter().enumerate() {
        let roll =
            |player, die| json!({ "urlsafekey": finished["urlsafekey"], "player": player, "dice": die });
        if turn > 0 {
            api.call("", "PUT /make_a_move", roll("computer", 1)).await;
        }
        api.call("", "PUT /make_a_move", roll("Pippo", die)).await;
    }
    let races = api.call("", "GET /get_user_games", finished.clone()).await;
    assert_eq!(list(&races["history"])[1]["status"], "finished");
    let reads = ["players", "get_user_games", "get_game_history", "get_user_rankings"];
    reads.map(|route| (format!("GET /{route}"), finished.clone())).into()
}
