use parlour_app::ports::{Change, Guard, Key, Space, Write};
use parlour_domain::GameId;
use serde_json::{Value, json};

use crate::meter::{Meter, Work};
use crate::stack::Stack;
use crate::support::text;

async fn stored(stack: &Stack, key: Key) -> String {
    String::from_utf8(stack.store.get(&key).await.unwrap().unwrap().json).unwrap()
}

#[tokio::test]
async fn a_move_costs_the_same_at_version_10_000_as_at_version_10() {
    let mut stack = Stack::start().await;
    let meter = Meter::on(&mut stack);
    let api = stack.api();
    let token = api.sign_up("Pippo").await;
    let mut sizes = Vec::new();

    for versions in [10, 10_000] {
        let new_game = json!({ "kind": "kalah", "seats": [{ "player": "Pippo" }, { "player": "Pippo" }] });
        let game = api.call(&token, "POST /v1/games", new_game).await;
        let key = |version| Key::Version(Space::V1, GameId::parse(text(&game["id"])).unwrap(), version);
        let mut entry: Value = serde_json::from_str(&stored(&stack, key(1)).await).unwrap();
        let copy = |version| {
            entry["game"]["version"] = json!(version);
            let change = Change::Put { json: entry.to_string().into(), expires: None, scores: None };
            Write::new(key(version), Guard::New, change)
        };
        stack.fill((2..=versions).map(copy).collect()).await;

        // The copies went in behind the server's back, and a read makes it forget the version that it wrote.
        api.call(&token, &format!("GET /v1/games/{}", text(&game["id"])), json!({})).await;

        meter.take();
        assert_eq!(api.step(&token, &game).await["version"], versions + 1);
        assert_eq!(meter.take(), Work { items_asked_for: 1, items_written: 1 });
        sizes.push(stored(&stack, key(versions + 1)).await.len());
    }
    // The number of the version, and that of each seat's latest move.
    assert_eq!(sizes[1] - sizes[0], 3 * ("10001".len() - "11".len()));
}

#[tokio::test]
async fn secrets_are_stored_only_as_hashes() {
    let stack = Stack::start().await;
    let api = stack.api();
    let (password, wrong_guess) = ("an open secret", "nearly the secret");
    let (sign_up_key, game_key) = ("a key for signing up", "a key for a game");
    let sign_up = json!({ "name": "Pippo", "password": password, "Idempotency-Key": sign_up_key });
    let session = api.call("", "POST /v1/players", sign_up).await;
    let (access_token, refresh_token) = (text(&session["accessToken"]), text(&session["refreshToken"]));
    api.call(access_token, "POST /v1/games", json!({ "kind": "kalah", "Idempotency-Key": game_key })).await;
    let guess = json!({ "name": "Pippo", "password": wrong_guess });
    assert_eq!(api.attempt("", "POST /v1/sessions", guess).await.0, 401);

    let items = stack.items().await;
    let stored: String = items.iter().map(|item| format!("{} {}\n", item.attributes, item.record)).collect();
    // The search reaches the keys and the payloads of both tables.
    for expected in ["refresh#", "$argon2id$", "creation#", r#""creator":"Pippo""#] {
        assert!(stored.contains(expected), "{expected} is not in {stored}");
    }
    for secret in [password, wrong_guess, sign_up_key, game_key, access_token, refresh_token] {
        assert!(!stored.contains(secret), "{secret} is in {stored}");
    }
}
