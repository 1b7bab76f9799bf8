//! The limit for a server that has each move on disk before it replies: it checks an HMAC, writes two JSON
//! documents of about 1.2 KB and syncs one SQLite row. It has no rules, and remembers nothing.

use std::path::{Path as FilePath, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::{array, env, iter, thread};

use anyhow::{Context, Result};
use axum::extract::{Path, State};
use axum::http::header::AUTHORIZATION;
use axum::http::{HeaderMap, StatusCode};
use axum::routing::post;
use axum::{Json, Router};
use hmac::{Hmac, Mac};
use rusqlite::Connection;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::Sha256;
use tokio::net::TcpListener;
use tokio::sync::oneshot;

/// As long as the other servers' games are on average.
const MOVES_A_GAME: u32 = 61;

#[derive(Deserialize)]
struct Roll {
    version: u32,
}

#[derive(Serialize)]
struct Event {
    number: usize,
    text: &'static str,
}

#[derive(Serialize)]
struct Game {
    id: String,
    version: u32,
    over: bool,
    events: [Event; 20],
}

impl Game {
    fn at(id: String, version: u32) -> Self {
        let events = array::from_fn(|number| Event { number, text: "A player moves from here to there" });
        Self { id, version, over: version >= MOVES_A_GAME, events }
    }
}

struct Row {
    key: String,
    document: Vec<u8>,
    synced: oneshot::Sender<()>,
}

#[derive(Clone)]
struct Server {
    signer: Hmac<Sha256>,
    writer: Sender<Row>,
}

impl Server {
    fn signature(&self, id: &str) -> Hmac<Sha256> {
        self.signer.clone().chain_update(id)
    }

    fn authorise(&self, id: &str, headers: &HeaderMap) -> Option<()> {
        let token = headers.get(AUTHORIZATION)?.as_bytes().strip_prefix(b"Bearer ")?;
        self.signature(id).verify_slice(&hex::decode(token).ok()?).ok()
    }

    async fn store(&self, game: &Game) -> Option<()> {
        let (synced, sync) = oneshot::channel();
        let key = format!("{}#{:06}", game.id, game.version);
        self.writer.send(Row { key, document: serde_json::to_vec(game).ok()?, synced }).ok()?;
        sync.await.ok()
    }
}

async fn start(State(server): State<Server>, Path(id): Path<String>) -> Result<Json<Value>, StatusCode> {
    let token = hex::encode(server.signature(&id).finalize().into_bytes());
    server.store(&Game::at(id, 0)).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(Json(json!({ "token": token })))
}

async fn roll(
    State(server): State<Server>,
    Path(id): Path<String>,
    headers: HeaderMap,
    Json(Roll { version }): Json<Roll>,
) -> Result<Json<Game>, StatusCode> {
    server.authorise(&id, &headers).ok_or(StatusCode::UNAUTHORIZED)?;
    let game = Game::at(id, version + 1);
    server.store(&game).await.ok_or(StatusCode::INTERNAL_SERVER_ERROR)?;
    Ok(Json(game))
}

fn open(folder: &FilePath) -> Result<Connection> {
    let database = Connection::open(folder.join("games.db"))?;
    database.pragma_update_and_check(None, "journal_mode", "WAL", |_| Ok(()))?;
    database.execute_batch(
        "PRAGMA synchronous = FULL;
         CREATE TABLE versions (key TEXT NOT NULL UNIQUE, document BLOB NOT NULL);",
    )?;
    Ok(database)
}

/// Whatever has queued during one sync shares the next.
fn write(mut database: Connection, queue: &Receiver<Row>) -> Result<()> {
    while let Ok(first) = queue.recv() {
        let rows: Vec<Row> = iter::once(first).chain(queue.try_iter()).collect();
        let transaction = database.transaction()?;
        for row in &rows {
            transaction
                .prepare_cached("INSERT INTO versions VALUES (?, ?)")?
                .execute((&row.key, &row.document))?;
        }
        transaction.commit()?;
        for row in rows {
            // Its client may have gone.
            let _ = row.synced.send(());
        }
    }
    Ok(())
}

#[tokio::main]
async fn main() -> Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).context("usage: bare_server FOLDER")?);
    let database = open(&folder)?;
    let (writer, queue) = mpsc::channel();
    thread::spawn(move || write(database, &queue).inspect_err(|error| eprintln!("{error:#}")));

    let signer =
        Hmac::<Sha256>::new_from_slice(b"a key for benchmarks").ok().context("the key is refused")?;
    let routes = Router::new()
        .route("/games/{id}", post(start))
        .route("/games/{id}/rolls", post(roll))
        .with_state(Server { signer, writer });
    let listener = TcpListener::bind("127.0.0.1:0").await?;
    println!("listening on http://{}", listener.local_addr()?);
    Ok(axum::serve(listener, routes).await?)
}
