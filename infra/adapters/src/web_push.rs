//! Web Push: RFC 8030, with RFC 8291's encryption and RFC 8292's signature.

use std::time::Duration;

use async_trait::async_trait;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD as BASE64;
use hmac::{Hmac, Mac};
use jiff::Timestamp;
use jsonwebtoken::{Algorithm, EncodingKey, Header};
use parlour_app::ports::{Cause, PushAddress, PushError, WebPush};
use reqwest::StatusCode;
use serde_json::json;
use sha2::Sha256;
use web_push_native::p256::elliptic_curve::sec1::ToEncodedPoint;
use web_push_native::p256::pkcs8::EncodePrivateKey;
use web_push_native::p256::{PublicKey, SecretKey};

const TIME_TO_SEND: Duration = Duration::from_secs(4);
/// A push service refuses a token that has more than a day.
const TOKEN_SECONDS: i64 = 12 * 3_600;
/// How long a push service keeps an alert for a phone that is off.
const ALERT_SECONDS: u32 = 7 * 86_400;

/// The site's VAPID key. It follows from a secret that the site has anyway, so it needs no set-up.
pub struct PushKey(SecretKey);

impl PushKey {
    pub fn from_secret(secret: &str) -> Result<Self, Cause> {
        // No access token or cursor signs text with a space in it and no zero byte.
        let bytes = Hmac::<Sha256>::new_from_slice(secret.as_bytes())?.chain_update("web push").finalize();
        Ok(Self(SecretKey::from_slice(&bytes.into_bytes())?))
    }

    pub fn public(&self) -> String {
        BASE64.encode(self.0.public_key().to_encoded_point(false))
    }
}

pub struct PushServices {
    /// It follows no redirect.
    http: reqwest::Client,
    signing: EncodingKey,
    public_key: String,
}

impl PushServices {
    pub fn new(http: reqwest::Client, key: &PushKey) -> Result<Self, Cause> {
        let signing = EncodingKey::from_ec_der(key.0.to_pkcs8_der()?.as_bytes());
        Ok(Self { http, signing, public_key: key.public() })
    }

    async fn post(&self, to: &PushAddress, topic: &str, body: Vec<u8>) -> Result<StatusCode, Cause> {
        let (audience, expires) =
            (to.endpoint.origin().ascii_serialization(), Timestamp::now().as_second() + TOKEN_SECONDS);
        let claims = json!({ "aud": audience, "exp": expires, "sub": to.contact });
        let token = jsonwebtoken::encode(&Header::new(Algorithm::ES256), &claims, &self.signing)?;
        let request = (self.http.post(to.endpoint.clone()).timeout(TIME_TO_SEND))
            .header("authorization", format!("vapid t={token}, k={}", self.public_key))
            .header("content-encoding", "aes128gcm")
            .header("ttl", ALERT_SECONDS)
            .header("topic", topic)
            .header("urgency", "high");
        // The endpoint is a secret.
        Ok(request.body(body).send().await.map_err(reqwest::Error::without_url)?.status())
    }
}

fn encrypt(payload: &[u8], to: &PushAddress) -> Result<Vec<u8>, Cause> {
    let key = PublicKey::from_sec1_bytes(&BASE64.decode(&to.public_key)?)?;
    let secret: [u8; 16] = BASE64.decode(&to.auth_secret)?[..].try_into()?;
    Ok(web_push_native::encrypt(payload.into(), &key, &secret.into())?)
}

#[async_trait]
impl WebPush for PushServices {
    async fn send(&self, to: &PushAddress, topic: &str, payload: &[u8]) -> Result<(), PushError> {
        // Keys that cannot be used now never will be.
        let body = encrypt(payload, to).map_err(|_| PushError::Gone)?;
        match self.post(to, topic, body).await.map_err(PushError::Failed)? {
            StatusCode::NOT_FOUND | StatusCode::GONE => Err(PushError::Gone),
            status if status.is_success() => Ok(()),
            status => Err(PushError::Failed(format!("the push service answered {status}").into())),
        }
    }
}
