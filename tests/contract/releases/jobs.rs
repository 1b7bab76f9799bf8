//! The worker goes on with what a release left for it: tournaments, clocks and an erasure.

use parlour_domain::Name;
use serde_json::{Value, json};

use super::games::finish;
use super::recording::Recording;
use super::site::{Site, items_in, wait_until};
use crate::stack::StoredItem;
use crate::support::{list, text};

/// Past every recorded deadline and starting time.
const A_DAY: i64 = 86_400;
const TWO_MONTHS: i64 = 60 * A_DAY;

async fn tournaments(site: &Site) -> Vec<Value> {
    let mut tournaments = Vec::new();
    for id in site.ids("tournament#").await {
        tournaments.push(site.get(&format!("/v1/tournaments/{id}")).await);
    }
    tournaments
}

async fn pairings(site: &Site, path: &str) -> Vec<Value> {
    list(&site.get(&format!("{path}/pairings")).await["items"]).to_vec()
}

/// Tells whether the tournament has finished.
async fn play_a_round(site: &Site, path: &str) -> bool {
    for pairing in pairings(site, path).await.iter().filter(|pairing| pairing["points"].is_null()) {
        finish(site, site.get(&format!("/v1/games/{}", text(&pairing["gameId"]))).await).await;
    }
    site.get(path).await["status"] == "finished"
}

#[tokio::test(flavor = "multi_thread")]
async fn tournaments_are_played_to_their_end() {
    for (recording, _) in Recording::all_with_pending() {
        let (site, mut systems_played) = (recording.open().await, Vec::new());
        for tournament in tournaments(&site).await {
            let path = format!("/v1/tournaments/{}", text(&tournament["id"]));
            let organiser = text(&tournament["organiser"]);
            match text(&tournament["status"]) {
                "playing" => systems_played.push(tournament["system"].clone()),
                "waiting" if site.can_act_as(organiser) => {
                    site.call(organiser, &format!("POST {path}/start"), json!({})).await;
                }
                _ => continue,
            }
            let before = pairings(&site, &path).await;

            wait_until(&format!("{path} has finished"), async || play_a_round(&site, &path).await).await;

            let after = pairings(&site, &path).await;
            assert!(after.iter().all(|pairing| pairing["points"].is_array()), "{after:?}");
            for scored in before.iter().filter(|pairing| pairing["points"].is_array()) {
                assert!(after.contains(scored), "{scored} is not among {after:?}");
            }
        }
        assert!(systems_played.contains(&json!("swiss")) && systems_played.contains(&json!("roundRobin")));
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn alarms_still_ring() {
    for (recording, _) in Recording::all_with_pending() {
        let site = recording.open().await;
        let mut games = site.games().await;
        games.retain(|game| game["autoClaim"] == true && game["status"] == "playing");
        // A request for a tournament would start it, so only the list of those that wait is read.
        let has_scheduled = async || {
            let waiting = site.get("/v1/tournaments?status=waiting").await;
            list(&waiting["items"]).iter().any(|tournament| tournament["startsAt"].is_string())
        };
        assert!(!games.is_empty() && has_scheduled().await);

        site.clock.advance(TWO_MONTHS);

        for game in games {
            let path = format!("/v1/games/{}", text(&game["id"]));
            // A tournament's game that nobody has moved in needs both flags, and is then void.
            let history = site.get(&format!("{path}/history")).await;
            let mut played = list(&history["items"]).iter().filter(|it| it["automatic"] != true);
            let is_untouched = played.all(|it| list(&it["steps"]).is_empty());
            let is_void = game["tournament"].is_string() && is_untouched;
            let has_ended = async || {
                site.clock.advance(A_DAY);
                site.get(&path).await["status"] != "playing"
            };
            wait_until(&format!("{path} is lost on time"), has_ended).await;
            let over = site.get(&path).await;
            assert!(
                if is_void { over["status"] == "cancelled" } else { over["result"]["reason"] == "timeout" },
                "{over}"
            );
        }
        wait_until("the scheduled tournament has started", async || !has_scheduled().await).await;
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn the_erasure_under_way_finishes_and_leaves_no_name() {
    for (recording, pending) in Recording::all_with_pending() {
        let name = pending.erasure.name.to_lowercase();
        let has_name = |item: &StoredItem| {
            let keys = [&item.attributes["pk"], &item.attributes["sk"]];
            json!([keys, item.record]).to_string().to_lowercase().contains(&name)
        };
        let left_behind = items_in(recording.copy_of_data()).await;
        assert!(left_behind.iter().any(|item| item.partition().starts_with("game#") && has_name(item)));

        let site = recording.open().await;

        // The job's own item has the name too, and is the last to go.
        wait_until("no item has the name", async || !site.items().await.iter().any(&has_name)).await;
        for id in &pending.erasure.games {
            let history = site.get(&format!("/v1/games/{id}/history")).await.to_string();
            assert!(
                history.contains("Former player") && !history.contains(&pending.erasure.name),
                "{history}"
            );
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_player_is_erased_whole() {
    const ADMIN_TOKEN: &str = "an-admin-token-that-only-these-tests-use";
    for mut recording in Recording::all() {
        recording.settings.insert("ADMIN_TOKEN".into(), ADMIN_TOKEN.into());
        recording.bearers.insert("an operator".into(), ADMIN_TOKEN.into());
        let site = recording.open().await;
        // The classic routes' players are not accounts, and an account may be called as the stand-ins read.
        let is_classic =
            |item: &StoredItem| ["race#", "racer#", "goose#"].iter().any(|it| item.partition().contains(it));
        let names: Vec<_> = recording
            .accounts
            .iter()
            .map(|it| it.name.as_str())
            .filter(|it| *it != "Former player")
            .collect();
        let has_a_name = |item: &StoredItem| {
            let record = item.record.to_string();
            let is_named = |name: &&str| {
                record.contains(&format!("\"{name}\""))
                    || item.partition().ends_with(&format!("#{}", Name::with_key(name).key()))
            };
            !is_classic(item) && names.iter().any(is_named)
        };
        assert!(site.items().await.iter().filter(|item| has_a_name(item)).count() > 100);

        for account in &recording.accounts {
            let name = url::form_urlencoded::byte_serialize(account.name.as_bytes())
                .collect::<String>()
                .replace('+', "%20");
            site.call("an operator", &format!("POST /v1/admin/players/{name}/erase"), json!({})).await;
        }

        let is_erasure = |item: &StoredItem| item.partition().starts_with("erasure#");
        wait_until("the erasures have ended", async || !site.items().await.iter().any(is_erasure)).await;
        let left: Vec<_> = site
            .items()
            .await
            .into_iter()
            .filter(has_a_name)
            .map(|it| (it.partition().to_owned(), it.record))
            .collect();
        assert!(left.is_empty(), "{} are left, such as {:?}", left.len(), left[0]);
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn games_that_a_release_cancelled_are_listed_for_their_players() {
    for recording in Recording::all() {
        let site = recording.open().await;
        let mut games = site.games().await;
        games.retain(|game| game["status"] == "cancelled" && site.can_act_as(text(&game["creator"])));
        assert!(!games.is_empty());

        for game in games {
            let listed = async || {
                site.attempt(text(&game["creator"]), "GET /v1/games?status=cancelled", &Value::Null).await
            };
            wait_until("the backfill has ended", async || listed().await.0 != 503).await;
            assert!(list(&listed().await.1["items"]).iter().any(|it| it["id"] == game["id"]), "{game}");
        }
    }
}
