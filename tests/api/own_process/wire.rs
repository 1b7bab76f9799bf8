use std::{
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
};

use crate::support::{Client, PATIENCE, Player, Value};

/// A bare connection, for sending what no well-behaved HTTP client would.
pub struct Wire(BufReader<TcpStream>);

pub struct WireReply {
    pub status: u16,
    pub closes: bool,
}

impl Client {
    pub fn wire(&self) -> Wire {
        let stream = TcpStream::connect(self.url().trim_start_matches("http://")).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_write_timeout(Some(PATIENCE)).unwrap();
        Wire(BufReader::new(stream))
    }

    pub fn wire_with(&self, sent: &str) -> Wire {
        let mut wire = self.wire();
        wire.send(sent.as_bytes());
        wire
    }
}

impl Player {
    /// Sends a request and leaves its reply unread. It is a local one, which no quota turns away.
    pub fn begin_post(&self, path: &str, body: &Value) -> Wire {
        let (body, token) = (body.to_string(), &self.access_token);
        let headers = format!("authorization: Bearer {token}\r\ncontent-length: {}", body.len());
        self.wire_with(&format!("POST {path} HTTP/1.1\r\nhost: localhost\r\n{headers}\r\n\r\n{body}"))
    }
}

impl Wire {
    #[track_caller]
    pub fn send(&mut self, bytes: &[u8]) {
        self.0.get_mut().write_all(bytes).unwrap();
    }

    #[track_caller]
    pub fn reply(&mut self) -> WireReply {
        let lines = self.0.by_ref().lines().map(|line| line.unwrap().to_lowercase());
        let head: Vec<_> = lines.take_while(|line| !line.is_empty()).collect();
        let status = head.first().expect("the connection closed").split(' ').nth(1).unwrap().parse().unwrap();
        let length = head.iter().find_map(|line| line.strip_prefix("content-length: "));
        self.0.read_exact(&mut vec![0; length.map_or(0, |length| length.parse().unwrap())]).unwrap();
        WireReply { status, closes: head.iter().any(|line| line == "connection: close") }
    }

    /// All that arrives until the server closes the connection, which it must.
    #[track_caller]
    pub fn rest(&mut self) -> Vec<u8> {
        let mut rest = Vec::new();
        self.0.read_to_end(&mut rest).expect("the connection was not closed");
        rest
    }
}

/// The request that opens a WebSocket.
pub fn handshake(game_id: &str) -> String {
    format!(
        "GET /v1/live?game={game_id} HTTP/1.1\r\nhost: parlour\r\nconnection: upgrade\r\nupgrade: websocket\r\n\
         sec-websocket-version: 13\r\nsec-websocket-key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
    )
}
