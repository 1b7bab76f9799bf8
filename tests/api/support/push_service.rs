//! A push service, and the phones behind it. The browser tests have another, which decrypts with an outside library.

use std::sync::{Arc, Mutex};

use axum::{
    Router,
    body::Bytes,
    extract::{Path, State},
    http::{HeaderMap, StatusCode, header::LOCATION},
    response::IntoResponse,
    routing::post,
};
use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD as BASE64};
use serde_json::{Value, json};
use web_push_native::p256::{SecretKey, elliptic_curve::sec1::ToEncodedPoint};

use super::{Player, Served, eventually};

const AUTH_SECRET: [u8; 16] = [7; 16];

/// Each alert that has come, with its phone and its `topic`.
type Received = Arc<Mutex<Vec<(String, Value)>>>;

pub struct PushService {
    received: Received,
    served: Served,
}

pub struct Phone {
    name: String,
    received: Received,
    pub subscription: Value,
}

fn phones_key() -> SecretKey {
    SecretKey::from_slice(&[9; 32]).unwrap()
}

impl PushService {
    pub fn start() -> Self {
        let received = Received::default();
        let router = Router::new().route("/{status}/{phone}", post(receive)).with_state(received.clone());
        Self { received, served: Served::on(0, router) }
    }

    pub fn setting(&self) -> (&str, &str) {
        ("PUSH_ORIGINS", &self.served.url)
    }

    /// One whose alerts get this status. With 0 they get no answer.
    pub fn phone_answering(&self, status: u16) -> Phone {
        let name = super::unique("phone");
        let keys = json!({
            "p256dh": BASE64.encode(phones_key().public_key().to_encoded_point(false)),
            "auth": BASE64.encode(AUTH_SECRET),
        });
        let endpoint = format!("{}/{status}/{name}", self.served.url);
        let subscription = json!({"endpoint": endpoint, "expirationTime": null, "keys": keys});
        Phone { name, received: self.received.clone(), subscription }
    }

    #[track_caller]
    pub fn phone_of(&self, player: &Player) -> Phone {
        self.phone_answering(201).given_to(player)
    }

    pub fn count(&self) -> usize {
        self.received.lock().unwrap().len()
    }
}

impl Phone {
    #[track_caller]
    pub fn given_to(self, player: &Player) -> Self {
        player.put("/v1/me/push", self.subscription.clone()).is(204);
        self
    }

    /// Those that have come since it was last asked.
    pub fn take(&self) -> Vec<Value> {
        let mut all = self.received.lock().unwrap();
        all.extract_if(.., |(phone, _)| *phone == self.name).map(|(_, alert)| alert).collect()
    }

    /// Waits for an alert, which must be the only one since the last.
    #[track_caller]
    pub fn gets(&self, what: &str) -> Value {
        let mut alerts = eventually(what, || Some(self.take()).filter(|alerts| !alerts.is_empty()));
        assert!(alerts.len() == 1 && alerts[0]["type"] == what, "wanted only {what}: {alerts:?}");
        alerts.remove(0)
    }
}

async fn receive(
    State(received): State<Received>,
    Path((status, phone)): Path<(u16, String)>,
    headers: HeaderMap,
    body: Bytes,
) -> impl IntoResponse {
    let payload = web_push_native::decrypt(body.into(), &phones_key(), &AUTH_SECRET.into()).unwrap();
    let mut alert: Value = serde_json::from_slice(&payload).unwrap();
    alert["topic"] = headers["topic"].to_str().unwrap().into();
    received.lock().unwrap().push((phone, alert));
    match StatusCode::from_u16(status) {
        Ok(status) => (status, [(LOCATION, "/201/elsewhere")]),
        Err(_) => std::future::pending().await,
    }
}
