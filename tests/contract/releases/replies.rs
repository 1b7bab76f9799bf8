use serde_json::{Value, json};

use super::compare::still_says;
use super::recording::Recording;
use super::site::Site;
use crate::support::{list, text};

/// Its replies must be the very same, with no field added and no sentence reworded, but for what the changelog names.
const WORD_FOR_WORD: &str = "b7afe0b";
const ADDED_FIELDS: [&str; 2] = ["played", "outcomes"];
/// A part of each sentence that has changed, as it was.
const REWORDED: [&str; 2] = [" from step ", " sells a building on "];
/// Their models of the chances have been fitted anew, and Full Monopoly's bots now bid on credit.
const REFITTED_KINDS: [&str; 2] = ["kalah", "monopoly_full"];
const ESTIMATES: [&str; 4] = ["before", "chances", "margin", "landings"];

async fn is_refitted(site: &Site, line: &str, body: &Value) -> bool {
    let id = match line.split_once("/review") {
        Some((game, _)) => game.rsplit('/').next(),
        None => body["gameId"].as_str().filter(|_| line == "POST /v1/analysis"),
    };
    let Some(id) = id else { return line == "POST /v1/simulations" && body["kind"] == "monopoly_full" };
    REFITTED_KINDS.contains(&text(&site.get(&format!("/v1/games/{id}")).await["kind"]))
}

/// A debtor may now offer a trade, in a debt that was stored too.
fn let_debtors_trade(reply: &mut Value) {
    let is_debtors_view =
        reply["board"]["debt"].is_object() && reply["viewer"] == reply["board"]["debt"]["seat"];
    for turn in ["/turn/openMoves", "/turns/0/openMoves"].into_iter().filter(|_| is_debtors_view) {
        *reply.pointer_mut(turn).unwrap() = json!(["trade"]);
    }
}

/// Without its last column, and with walkovers in the words of played games.
fn as_first_written(spreadsheet: &str) -> String {
    let rows: String =
        spreadsheet.lines().map(|row| row.rsplit_once(',').unwrap().0.to_owned() + "\n").collect();
    rows.replace(" (not played)", "").replace("walkover against", "beat").replace("forfeit to", "lost to")
}

fn without_announced_changes(now: &Value, then: &Value) -> Value {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => {
            let kept = now
                .iter()
                .filter(|(key, _)| then.contains_key(*key) || !ADDED_FIELDS.contains(&key.as_str()));
            kept.map(|(key, now)| (key.clone(), without_announced_changes(now, then.get(key).unwrap_or(now))))
                .collect()
        }
        (Value::Array(now), Value::Array(then)) => {
            now.iter().zip(then).map(|(now, then)| without_announced_changes(now, then)).collect()
        }
        (_, Value::String(said)) if REWORDED.iter().any(|part| said.contains(part)) => then.clone(),
        _ => now.clone(),
    }
}

/// Fields may be added, and sentences reworded.
pub fn assert_same_reply(line: &str, now: &(u16, Value), then: &(u16, Value)) {
    let holds = now.0 == then.0 && still_says(&now.1, &then.1, &["text", "message"]);
    assert!(holds, "{line} gave {} {}\nand now gives {} {}", then.0, then.1, now.0, now.1);
}

#[tokio::test(flavor = "multi_thread")]
async fn every_release_answers_as_it_did() {
    for recording in Recording::all() {
        let site = recording.open().await;
        for recorded in &recording.replies {
            let request = format!("{} by {} with {}", recorded.line, recorded.by, recorded.body);
            let (mut now, mut then) =
                (site.repeat(recorded).await, (recorded.status, recorded.reply.clone()));
            let_debtors_trade(&mut then.1);
            if recorded.line.ends_with("results.csv") {
                now.1 = as_first_written(text(&now.1)).into();
            }
            if recorded.line == "GET /v1/kinds" {
                // A kind may be added.
                let was_listed =
                    |item: &Value| list(&then.1["items"]).iter().any(|old| old["kind"] == item["kind"]);
                now.1["items"].as_array_mut().unwrap().retain(was_listed);
            }
            if is_refitted(&site, &recorded.line, &recorded.body).await {
                assert!(still_says(&now.1, &then.1, &ESTIMATES), "{request} now gives {}", now.1);
                continue;
            }
            assert_same_reply(&request, &now, &then);
            if recording.folder.ends_with(WORD_FOR_WORD) {
                assert!(
                    without_announced_changes(&now.1, &then.1) == then.1,
                    "{request} gave {}\nand now gives {}",
                    then.1,
                    now.1
                );
            }
        }
    }
}
