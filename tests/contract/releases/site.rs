//! A whole server on a data folder, with its worker, and a clock that only the test moves.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::path::Path;
use std::process::Command;
use std::sync::{Arc, Once};
use std::time::{Duration, Instant};

use jiff::Timestamp;
use parlour::{Launch, Server};
use parlour_adapters::Settings;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::b7afe0b_project;
use super::recording::Reply;
use crate::stack::{Stack, StoredItem, TestClock};
use crate::support::{http_client, text};

/// A caller with no token.
pub const STRANGER: &str = "a stranger";
/// A player who signs up after the upgrade.
pub const NEWCOMER: &str = "Newcomer";
const LONGEST_WAIT: Duration = Duration::from_secs(60);

/// It needs a runtime with several threads, because a test waits for the `parlour` command while the site answers it.
pub struct Site {
    pub clock: Arc<TestClock>,
    /// By the caller's name.
    tokens: HashMap<String, String>,
    client: reqwest::Client,
    server: Server,
    folder: TempDir,
}

impl Site {
    pub async fn open(
        folder: TempDir,
        now: Timestamp,
        settings: &HashMap<String, String>,
        mut tokens: HashMap<String, String>,
    ) -> Self {
        static GAMES: Once = Once::new();
        GAMES.call_once(|| b7afe0b_project::games().register().unwrap());

        let (host, clock) = (Ipv4Addr::LOCALHOST.into(), TestClock::at(now));
        let settings = Settings::from_lookup(|name| settings.get(name).cloned()).unwrap();
        let launch = Launch { host, port: 0, data_dir: folder.path().into(), settings, clock: clock.clone() };
        let server = Server::start(launch).await.unwrap();
        tokens.insert(STRANGER.into(), String::new());
        Self { clock, tokens, client: http_client(), server, folder }
    }

    pub fn url(&self) -> String {
        self.server.url()
    }

    pub fn can_act_as(&self, player: &str) -> bool {
        self.tokens.contains_key(player)
    }

    pub async fn sign_up(&mut self, name: &str) {
        let session = self.call(STRANGER, "POST /v1/players", json!({ "name": name })).await;
        self.tokens.insert(name.into(), text(&session["accessToken"]).into());
    }

    pub async fn get(&self, path: &str) -> Value {
        self.call(STRANGER, &format!("GET {path}"), Value::Null).await
    }

    /// `line` is a method and a path. The reply must be a success.
    pub async fn call(&self, by: &str, line: &str, body: Value) -> Value {
        let (status, reply) = self.attempt(by, line, &body).await;
        assert!(status < 300, "{line} by {by} with {body} gave {status} {reply}");
        reply
    }

    pub async fn attempt(&self, by: &str, line: &str, body: &Value) -> (u16, Value) {
        send(self.request(by, line, body)).await
    }

    pub async fn repeat(&self, recorded: &Reply) -> (u16, Value) {
        let mut request = self.request(&recorded.by, &recorded.line, &recorded.body);
        if let Some(key) = &recorded.key {
            request = request.header("idempotency-key", key.as_str());
        }
        send(request).await
    }

    fn request(&self, by: &str, line: &str, body: &Value) -> reqwest::RequestBuilder {
        let (method, path) = line.split_once(' ').unwrap();
        let token = self.tokens.get(by).unwrap_or_else(|| panic!("{by} has no token for {line}"));
        let mut request = self.client.request(method.parse().unwrap(), format!("{}{path}", self.url()));
        if !token.is_empty() {
            request = request.bearer_auth(token);
        }
        if body.is_null() { request } else { request.json(body) }
    }

    /// All that it stores at this moment.
    pub async fn items(&self) -> Vec<StoredItem> {
        items_in(snapshot(self.folder.path())).await
    }

    /// What follows the prefix in each partition key that has it.
    pub async fn ids(&self, prefix: &str) -> Vec<String> {
        let items = self.items().await;
        let mut ids: Vec<_> = items
            .iter()
            .filter_map(|item| item.partition().strip_prefix(prefix))
            .map(str::to_owned)
            .collect();
        assert!(!ids.is_empty(), "no key starts with {prefix}");
        ids.sort();
        ids.dedup();
        ids
    }

    /// Every /v1 game, as a stranger sees it.
    pub async fn games(&self) -> Vec<Value> {
        let mut games = Vec::new();
        for id in self.ids("game#").await {
            games.push(self.get(&format!("/v1/games/{id}")).await);
        }
        games
    }
}

async fn send(request: reqwest::RequestBuilder) -> (u16, Value) {
    let reply = request.send().await.unwrap();
    let (status, bytes) = (reply.status().as_u16(), reply.bytes().await.unwrap());
    let as_text = |_| Value::String(String::from_utf8(bytes.to_vec()).unwrap());
    (status, serde_json::from_slice(&bytes).unwrap_or_else(as_text))
}

pub async fn wait_until(what: &str, is_true: impl AsyncFn() -> bool) {
    let began = Instant::now();
    while !is_true().await {
        assert!(began.elapsed() < LONGEST_WAIT, "gave up waiting until {what}");
        tokio::time::sleep(Duration::from_millis(100)).await;
    }
}

/// Runs the command, which must succeed, and gives its output. It inherits no setting.
pub fn run_parlour(arguments: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_parlour"));
    let output =
        command.args(arguments).env_clear().env("AWS_EC2_METADATA_DISABLED", "true").output().unwrap();
    assert!(output.status.success(), "parlour {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

pub fn restored(backup: &Path) -> TempDir {
    let folder = TempDir::new().unwrap();
    run_parlour(&["restore", backup.to_str().unwrap(), "--data-dir", folder.path().to_str().unwrap()]);
    folder
}

/// A copy of a data folder that a server is using.
pub fn snapshot(folder: &Path) -> TempDir {
    let scratch = TempDir::new().unwrap();
    let backup = scratch.path().join("snapshot.db");
    run_parlour(&["backup", backup.to_str().unwrap(), "--data-dir", folder.to_str().unwrap()]);
    restored(&backup)
}

/// No worker runs on the folder, so the items are as they were left.
pub async fn items_in(folder: TempDir) -> Vec<StoredItem> {
    let stack = Stack::open(folder, Timestamp::UNIX_EPOCH).await;
    stack.items().await
}
