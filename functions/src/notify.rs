//! Follows the table's stream, and pushes what has changed to watchers and feeds. Alerts it only queues.

use std::collections::HashSet;

use async_trait::async_trait;
use futures::future::{join, join_all};
use parlour_app::ports::{Key, Push, PushError};
use parlour_app::{App, News, Result};
use parlour_domain::GameId;
use serde::Deserialize;
use serde_json::{Value, json};

use crate::live::message;
use crate::wire::{error_chain, feed_message};

/// API Gateway drops a connection that is pushed more than one frame's 32 KB.
const LARGEST_PUSH: usize = 32_000;

/// Gives the key of the item with this partition key and sort key.
pub type KeyAt = fn(&str, &str) -> Option<Key>;

#[derive(Deserialize)]
#[serde(rename_all = "PascalCase")]
pub struct Batch {
    records: Vec<Value>,
}

impl Batch {
    /// In order, and without repeats.
    pub fn news(&self, key_at: KeyAt) -> Vec<News> {
        let mut all = Vec::new();
        for news in
            self.records.iter().filter_map(|record| News::at(written_key(&record["dynamodb"], key_at)?))
        {
            if !all.contains(&news) {
                all.push(news);
            }
        }
        all
    }
}

/// `change` is the `dynamodb` field of a stream's record.
pub(crate) fn written_key(change: &Value, key_at: KeyAt) -> Option<Key> {
    let keys = &change["Keys"];
    key_at(keys["pk"]["S"].as_str()?, keys["sk"]["S"].as_str()?)
}

/// Tells feeds of all the news, and watchers of each game's newest version. It fails only if the store does, and even
/// then it first tells everybody whom it can.
pub async fn handle(app: &App, push: &dyn Push, news: &[News]) -> Result<()> {
    let (push, mut games) = (&Framed(push), HashSet::new());
    for item in news {
        if let News::Version(game, _) = item {
            games.insert(game);
        }
    }
    let to_watchers = join_all(games.into_iter().map(|game| tell_watchers(app, push, game)));
    let (to_watchers, to_feeds) = join(to_watchers, app.announce(news, push, feed_message)).await;
    to_watchers.into_iter().collect::<Result<()>>().and(to_feeds)
}

async fn tell_watchers(app: &App, push: &dyn Push, game: &GameId) -> Result<()> {
    let audience = app.audience(game).await?;
    if !audience.is_empty() {
        for failure in app.publish(push, &audience, &message(&app.game(game, None).await?)).await {
            // The batch succeeds, so the alarm on lines of this level is the only sign of the failure.
            tracing::error!(error = error_chain(&failure), "A watcher was not told");
        }
    }
    Ok(())
}

/// Cuts down a game that does not fit a frame, and marks it as `partial`, so that its receiver reads it instead.
struct Framed<'a>(&'a dyn Push);

#[async_trait]
impl Push for Framed<'_> {
    async fn send(&self, connection: &str, text: &str) -> Result<(), PushError> {
        if text.len() <= LARGEST_PUSH {
            return self.0.send(connection, text).await;
        }
        let mut message: Value =
            serde_json::from_str(text).map_err(|cause| PushError::Failed(cause.into()))?;
        let place = if message.get("game").is_some() { "/game" } else { "" };
        let mut cut_down = |cut: Value| {
            if let (Some(Value::Object(game)), Value::Object(cut)) = (message.pointer_mut(place), cut) {
                game.extend(cut);
            }
            message.to_string()
        };
        let mut text = cut_down(json!({ "partial": true, "events": [] }));
        if text.len() > LARGEST_PUSH {
            text = cut_down(json!({ "board": null, "turn": null, "turns": [] }));
        }
        self.0.send(connection, &text).await
    }

    async fn close(&self, connection: &str) -> Result<(), PushError> {
        self.0.close(connection).await
    }
}
