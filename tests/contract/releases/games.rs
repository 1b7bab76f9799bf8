//! Every unfinished game plays on, and every finished one can be reviewed and checked.

use std::collections::BTreeMap;

use rand::seq::IndexedRandom;
use serde_json::{Value, json};

use super::recording::Recording;
use super::sample::Sample;
use super::site::{NEWCOMER, STRANGER, Site, run_parlour, wait_until};
use crate::support::{list, text};

const MOST_STEPS: usize = 5_000;
/// A turn can go on for ever without one of these moves.
const ENDINGS: [&str; 2] = ["endTurn", "hold"];
/// The built-in ones, Pig and Magpie.
const RECORDED_KINDS: usize = 10;

/// The sample's and every release's, once a player who was being erased has left their games.
pub async fn every_site() -> Vec<Site> {
    let mut sites = vec![Sample::read().site().await];
    for recording in Recording::all() {
        let site = recording.open().await;
        if let Some(pending) = &recording.pending {
            for id in &pending.erasure.games {
                let path = format!("/v1/games/{id}");
                let has_left = async || !site.get(&path).await.to_string().contains(&pending.erasure.name);
                wait_until("the erased player has left", has_left).await;
            }
        }
        sites.push(site);
    }
    sites
}

fn is_unfinished(game: &Value) -> bool {
    game["status"] != "finished" && game["status"] != "cancelled"
}

async fn act(site: &Site, by: &Value, game: &Value, action: &str, body: Value) -> Value {
    site.call(text(by), &format!("POST /v1/games/{}/{action}", text(&game["id"])), body).await
}

/// The player whom a running game asks first.
fn asked(game: &Value) -> &Value {
    &game["seats"][game["turn"]["seat"].as_u64().unwrap() as usize]["player"]
}

pub async fn finish(site: &Site, mut game: Value) {
    for _ in 0..MOST_STEPS {
        game = match text(&game["status"]) {
            "finished" => return,
            "waiting" => fill_a_seat(site, &game).await,
            "paused" => act(site, &game["creator"], &game, "resume", json!({})).await,
            "playing" => step(site, &game).await,
            _ => panic!("this game was not played out: {game}"),
        };
    }
    panic!("this game does not end: {game}");
}

/// The invited accept. Bots fill the open seats, but for those of a rated game.
async fn fill_a_seat(site: &Site, game: &Value) -> Value {
    match list(&game["seats"]).iter().find(|seat| seat["type"] == "invited") {
        Some(invited) => act(site, &invited["player"], game, "join", json!({})).await,
        None if game["rated"] == true => act(site, &json!(NEWCOMER), game, "join", json!({})).await,
        None => act(site, &game["creator"], game, "start", json!({ "bots": "easy" })).await,
    }
}

/// Whoever is asked ends the turn if they can, or else rolls, or else makes the first listed move.
async fn step(site: &Site, game: &Value) -> Value {
    let player = asked(game);
    // In a kind with secrets, only their own view lists their moves.
    let view = match game.get("viewer") {
        Some(viewer) if *viewer != game["turn"]["seat"] => {
            &site.call(text(player), &format!("GET /v1/games/{}", text(&game["id"])), Value::Null).await
        }
        _ => game,
    };
    let moves = list(&view["turn"]["moves"]);
    let ending = moves.iter().find(|listed| ENDINGS.contains(&text(&listed["type"])));
    if ending.is_some() || view["turn"]["canRoll"] == false {
        return act(site, player, game, "moves", json!({ "move": ending.or(moves.first()) })).await;
    }
    let roll = if game["dice"] == "manual" { json!({ "dice": throw(site, game).await }) } else { json!({}) };
    act(site, player, game, "rolls", roll).await
}

async fn throw(site: &Site, game: &Value) -> Vec<Value> {
    let kinds = site.get("/v1/kinds").await;
    let kind = list(&kinds["items"]).iter().find(|kind| kind["kind"] == game["kind"]).unwrap();
    let face = |_| list(&kind["faces"]).choose(&mut rand::rng()).unwrap().clone();
    (0..kind["diceCount"].as_u64().unwrap()).map(face).collect()
}

#[tokio::test(flavor = "multi_thread")]
async fn unfinished_games_are_played_to_their_end() {
    for mut site in every_site().await {
        site.sign_up(NEWCOMER).await;
        let unfinished: Vec<_> = site.games().await.into_iter().filter(is_unfinished).collect();
        assert!(!unfinished.is_empty());
        for game in unfinished {
            finish(&site, game).await;
        }
    }
}

/// As they are stored, since no classic route tells whose turn it is.
async fn unfinished_races(site: &Site) -> Vec<Value> {
    let items = site.items().await.into_iter().filter(|item| item.partition().starts_with("race#"));
    let mut versions: Vec<Value> = items.map(|item| item.record["game"].clone()).collect();
    versions.sort_by_key(|race| race["version"].as_u64());
    let newest: BTreeMap<_, _> = versions.into_iter().map(|race| (race["id"].to_string(), race)).collect();
    let goes_on =
        |race: &Value| ["playing", "paused"].iter().any(|phase| race["phase"].get(*phase).is_some());
    newest.into_values().filter(goes_on).collect()
}

async fn finish_race(site: &Site, race: &Value) {
    site.call(STRANGER, "PUT /resume_game", json!({ "urlsafekey": race["id"] })).await;
    let first = race["state"]["snail"]["seat"].as_u64().unwrap() as usize;
    for seat in list(&race["seats"]).iter().cycle().skip(first).take(MOST_STEPS) {
        let name = &seat.get("player").or(seat.get("bot")).unwrap()["name"];
        let roll = json!({ "urlsafekey": race["id"], "player": name, "dice": rand::random_range(1..=6_u8) });
        if text(&site.call(STRANGER, "PUT /make_a_move", roll).await["status"]).starts_with("GAME OVER") {
            return;
        }
    }
    panic!("this race does not end: {race}");
}

#[tokio::test(flavor = "multi_thread")]
async fn unfinished_classic_races_are_run_to_their_end() {
    for site in every_site().await {
        let races = unfinished_races(&site).await;
        assert!(!races.is_empty());
        for race in races {
            finish_race(&site, &race).await;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn a_sealed_bid_wins_the_open_auction() {
    for (recording, pending) in Recording::all_with_pending() {
        let (site, auction) = (recording.open().await, pending.auction);
        let mut game = site.get(&format!("/v1/games/{}", auction.game)).await;
        for _ in 0..list(&game["board"]["auction"]["waiting"]).len() {
            game =
                act(&site, asked(&game), &game, "moves", json!({ "move": { "type": "bid", "amount": 20 } }))
                    .await;
        }

        let closed = list(&game["events"]).iter().find(|event| event["type"] == "auctionClosed");
        let closed = closed.unwrap_or_else(|| panic!("the auction is not closed in {game}"));
        assert_eq!((&closed["winner"], &closed["price"]), (&json!(auction.bidder), &json!(21)), "{closed}");
        let sealed = json!({ "bidder": auction.bidder, "amount": auction.amount });
        assert!(list(&closed["bids"]).contains(&sealed), "{closed}");
    }
}

/// A running game is first played on, so that its dice come from both releases.
#[tokio::test(flavor = "multi_thread")]
async fn verifiable_dice_match_the_commitment_that_the_release_gave() {
    for (recording, _) in Recording::all_with_pending() {
        let site = recording.open().await;
        let shown = recording.replies.iter().map(|recorded| &recorded.reply);
        let verifiable = shown.filter(|game| game["fairness"].is_object() && game["status"] != "waiting");
        let by_id: BTreeMap<_, _> = verifiable.map(|game| (text(&game["id"]), game)).collect();
        assert!(by_id.len() >= RECORDED_KINDS);
        for (id, game) in by_id {
            if game["status"] == "playing" {
                let game = step(&site, game).await;
                if is_unfinished(&game) {
                    act(&site, asked(&game), &game, "resign", json!({})).await;
                }
            }
            let url = format!("{}/v1/games/{id}", site.url());
            let verdict =
                run_parlour(&["verify", &url, "--commitment", text(&game["fairness"]["commitment"])]);
            assert!(verdict.starts_with("Verified"), "{verdict}");
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn finished_games_are_reviewed_by_version() {
    let mut kinds_reviewed = Vec::new();
    for site in every_site().await {
        for game in site.games().await {
            let creator = text(&game["creator"]);
            if game["status"] != "finished"
                || kinds_reviewed.contains(&game["kind"])
                || !site.can_act_as(creator)
            {
                continue;
            }
            let line = format!("GET /v1/games/{}/review?limit=6", text(&game["id"]));
            let page = site.call(creator, &line, Value::Null).await;
            let items = list(&page["items"]);
            assert!(items.is_sorted_by_key(|item| item["version"].as_u64()), "{page}");
            assert!(
                items.iter().all(|item| list(&item["chances"]).len() == list(&game["seats"]).len()),
                "{page}"
            );
            if items.iter().any(|item| item.get("dice").or(item.get("move")).is_some()) {
                kinds_reviewed.push(game["kind"].clone());
            }
        }
    }
    assert_eq!(kinds_reviewed.len(), RECORDED_KINDS, "{kinds_reviewed:?}");
}
