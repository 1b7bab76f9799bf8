use futures::{SinkExt, StreamExt};
use serde_json::Value;
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{MaybeTlsStream, WebSocketStream, connect_async, tungstenite::Message};

use super::{Client, GameView, PATIENCE, block_on};

/// A WebSocket that watches one game. Dropping it breaks the connection without a goodbye.
pub struct Socket(WebSocketStream<MaybeTlsStream<TcpStream>>);

impl Client {
    #[track_caller]
    pub fn live_url(&self) -> Option<String> {
        let config = self.get("/v1/config").ok();
        config.get("liveUrl").expect("liveUrl is missing").as_str().map(String::from)
    }

    #[track_caller]
    pub fn watch(&self, game: &Value) -> Socket {
        Socket::connect(&format!("{}?game={}", self.live_url().unwrap(), game.id()))
            .expect("the socket was refused")
    }
}

impl Socket {
    pub fn connect(url: &str) -> Option<Self> {
        block_on(connect_async(url)).ok().map(|(stream, _)| Self(stream))
    }

    pub fn send(&mut self, text: &str) {
        block_on(self.0.send(Message::text(text))).unwrap();
    }

    /// The first game to arrive that is at least as new as this version. Messages may repeat, skip or cross.
    pub fn receive(&mut self, version: i64) -> Value {
        let receiving = async {
            loop {
                if let Message::Text(text) = self.0.next().await.expect("the socket closed").unwrap() {
                    let game: Value = serde_json::from_str(&text).unwrap();
                    if game.version() >= version {
                        return game;
                    }
                }
            }
        };
        block_on(async { timeout(PATIENCE, receiving).await }).expect("nothing was pushed")
    }
}
