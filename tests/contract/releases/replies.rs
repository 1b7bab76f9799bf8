use serde_json::Value;

use super::compare::still_says;
use super::recording::Recording;
use crate::support::list;

/// Its replies must be the very same, with no field added and no sentence reworded.
const WORD_FOR_WORD: &str = "b7afe0b";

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
            let (mut now, then) = (site.repeat(recorded).await, (recorded.status, recorded.reply.clone()));
            if recorded.line == "GET /v1/kinds" {
                // A kind may be added.
                let was_listed =
                    |item: &Value| list(&then.1["items"]).iter().any(|old| old["kind"] == item["kind"]);
                now.1["items"].as_array_mut().unwrap().retain(was_listed);
            }
            assert_same_reply(&request, &now, &then);
            if recording.folder.ends_with(WORD_FOR_WORD) {
                assert!(now == then, "{request} gave {}\nand now gives {}", then.1, now.1);
            }
        }
    }
}
