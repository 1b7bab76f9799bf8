//! Nothing that a release stored is lost or unreadable.

use std::collections::HashSet;
use std::fs;

use rusqlite::Connection;
use tempfile::TempDir;

use super::games::every_site;
use super::recording::Recording;
use super::site::items_in;
use crate::support::text;

/// Read straight from the release's file, so that no code under test has a say in what should be there.
fn recorded_keys(recording: &Recording) -> Vec<(String, String)> {
    let scratch = TempDir::new().unwrap();
    let file = scratch.path().join("parlour.db");
    fs::copy(recording.folder.join("data/parlour.db"), &file).unwrap();
    let database = Connection::open(file).unwrap();
    // In the emulator's layout each key begins with its type, `S:`.
    let emulated = "SELECT concat_ws(char(9), '', substr(pk, 3), substr(sk, 3)) \
        FROM (SELECT pk, sk FROM parlour UNION ALL SELECT pk, sk FROM \"parlour-credentials\")";
    let mut query =
        database.prepare("SELECT key FROM items").or_else(|_| database.prepare(emulated)).unwrap();
    let split = |key: String| {
        let mut parts = key.rsplit('\t').map(str::to_owned);
        parts.next().zip(parts.next()).map(|(sort, partition)| (partition, sort)).unwrap()
    };
    let keys: Vec<_> =
        query.query_map([], |row| row.get(0).map(split)).unwrap().map(Result::unwrap).collect();
    assert!(!keys.is_empty());
    keys
}

#[tokio::test(flavor = "multi_thread")]
async fn every_item_is_there() {
    for recording in Recording::all() {
        let items = items_in(recording.copy_of_data()).await;
        let found: HashSet<(String, String)> = items
            .iter()
            .map(|item| (item.partition().into(), text(&item.attributes["sk"]["S"]).into()))
            .collect();
        let lost: Vec<_> = recorded_keys(&recording).into_iter().filter(|key| !found.contains(key)).collect();
        assert!(lost.is_empty(), "these items are gone: {lost:?}");
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn every_version_of_every_game_is_read() {
    for site in every_site().await {
        for game in site.games().await {
            for version in 1..=game["version"].as_u64().unwrap() {
                let path = format!("/v1/games/{}?version={version}", text(&game["id"]));
                assert_eq!(site.get(&path).await["version"], version, "{path}");
            }
        }
    }
}
