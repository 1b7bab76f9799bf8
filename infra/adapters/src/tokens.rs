use std::num::NonZeroUsize;
use std::sync::{Mutex, PoisonError};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use hmac::{Hmac, Mac};
use jiff::Timestamp;
use jsonwebtoken::{Algorithm, DecodingKey, EncodingKey, Header, Validation};
use lru::LruCache;
use parlour_app::ports::{Bearer, Cause, SessionStamp, Tokens};
use parlour_domain::Name;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

const TAG_BYTES: usize = 16;
const MOST_REMEMBERED: NonZeroUsize = NonZeroUsize::MIN.saturating_add(1_023);

pub struct SignedTokens {
    signing: EncodingKey,
    checking: DecodingKey,
    validation: Validation,
    sealing: Hmac<Sha256>,
    /// The tokens that have been found genuine, since a player sends the same one with every move.
    genuine: Mutex<LruCache<String, Claims>>,
}

#[derive(Clone, Serialize, Deserialize)]
struct Claims {
    sub: Name,
    exp: i64,
    #[serde(flatten)]
    session: SessionStamp,
}

impl SignedTokens {
    pub fn new(secret: &[u8]) -> Result<Self, Cause> {
        let mut validation = Validation::new(Algorithm::HS256);
        // Expiry is checked against the application's clock instead.
        validation.validate_exp = false;
        Ok(Self {
            signing: EncodingKey::from_secret(secret)?,
            checking: DecodingKey::from_secret(secret)?,
            validation,
            sealing: Hmac::new_from_slice(secret)?,
            genuine: Mutex::new(LruCache::new(MOST_REMEMBERED)),
        })
    }

    /// A token's signed text has no zero byte, so a cursor's tag can never sign one.
    fn tag(&self, scope: &str, contents: &[u8]) -> Hmac<Sha256> {
        self.sealing.clone().chain_update(scope).chain_update([0]).chain_update(contents)
    }
}

impl Tokens for SignedTokens {
    fn issue(&self, Bearer { name, session }: &Bearer, expires: Timestamp) -> Result<String, Cause> {
        let claims = Claims { sub: name.clone(), exp: expires.as_second(), session: session.clone() };
        Ok(jsonwebtoken::encode(&Header::new(Algorithm::HS256), &claims, &self.signing)?)
    }

    fn verify(&self, token: &str, now: Timestamp) -> Option<Bearer> {
        let mut genuine = self.genuine.lock().unwrap_or_else(PoisonError::into_inner);
        let decode = || jsonwebtoken::decode(token, &self.checking, &self.validation).map(|it| it.claims);
        let Claims { sub, exp, session } = genuine.try_get_or_insert_ref(token, decode).ok()?.clone();
        (now.as_second() < exp).then_some(Bearer { name: sub, session })
    }

    fn seal(&self, scope: &str, contents: &[u8]) -> String {
        let tag = self.tag(scope, contents).finalize().into_bytes();
        BASE64_URL_SAFE_NO_PAD.encode([&tag[..TAG_BYTES], contents].concat())
    }

    fn open(&self, scope: &str, sealed: &str) -> Option<Vec<u8>> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(sealed).ok()?;
        let (tag, contents) = bytes.split_at_checked(TAG_BYTES)?;
        self.tag(scope, contents).verify_truncated_left(tag).ok().map(|()| contents.into())
    }
}
