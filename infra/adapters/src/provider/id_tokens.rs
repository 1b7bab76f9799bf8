//! Checks a provider's ID tokens.

use async_trait::async_trait;
use jiff::Timestamp;
use jsonwebtoken::errors::ErrorKind;
use jsonwebtoken::{AlgorithmFamily, Header, Validation};
use parlour_app::Provider;
use parlour_app::ports::IdTokenError::{self, NoKeys, Refused};
use parlour_app::ports::{IdTokens, Identity};
use serde::Deserialize;

use super::Discovery;
use super::cache::Cache;
use super::keys::Keys;

/// A token is used as soon as it is made, so a provider whose clock is a little ahead must not be refused.
const CLOCK_SKEW_SECONDS: f64 = 60.0;

const NOT_SIGNED: &str = "idToken: is not an ID token that the provider has signed";
const FOR_ANOTHER_CLIENT: &str = "idToken: is meant for another application";

pub struct ProviderTokens {
    provider: Provider,
    discovery: Discovery,
    keys: Cache<Keys>,
}

#[derive(Deserialize)]
struct Claims {
    sub: String,
    exp: f64,
    nbf: Option<f64>,
    /// The client that asked for the token, which matters when it has several audiences.
    azp: Option<String>,
}

impl ProviderTokens {
    pub fn new(provider: Provider, discovery: Discovery) -> Self {
        Self { provider, discovery, keys: Cache::empty() }
    }

    /// Checks the signature, the issuer and the audience.
    fn claims_in(&self, token: &str, header: &Header, keys: &Keys) -> Result<Claims, IdTokenError> {
        let mut validation = Validation::new(header.alg);
        validation.set_issuer(&[&self.provider.issuer]);
        validation.set_audience(&[&self.provider.client_id]);
        validation.set_required_spec_claims(&["iss", "aud"]);
        // Expiry is checked against the application's clock instead.
        validation.validate_exp = false;
        for key in keys.candidates(header) {
            match jsonwebtoken::decode::<Claims>(token, key, &validation).map_err(|error| error.into_kind()) {
                Ok(decoded) => return Ok(decoded.claims),
                Err(ErrorKind::InvalidIssuer) => return Err(Refused("idToken: is from another issuer")),
                Err(ErrorKind::InvalidAudience) => return Err(Refused(FOR_ANOTHER_CLIENT)),
                Err(_) => {}
            }
        }
        Err(Refused(NOT_SIGNED))
    }

    fn identity_from(&self, claims: Claims, now: Timestamp) -> Result<Identity, IdTokenError> {
        let now = now.as_duration().as_secs_f64();
        if claims.exp <= now {
            return Err(Refused("idToken: has expired"));
        }
        if claims.nbf.is_some_and(|start| start > now + CLOCK_SKEW_SECONDS) {
            return Err(Refused("idToken: is not valid yet"));
        }
        if claims.azp.is_some_and(|client| client != self.provider.client_id) {
            return Err(Refused(FOR_ANOTHER_CLIENT));
        }
        if claims.sub.is_empty() {
            return Err(Refused("idToken: names nobody"));
        }
        Ok(Identity { issuer: self.provider.issuer.clone(), subject: claims.sub })
    }
}

#[async_trait]
impl IdTokens for ProviderTokens {
    async fn identity_in(&self, id_token: &str, now: Timestamp) -> Result<Identity, IdTokenError> {
        let header = jsonwebtoken::decode_header(id_token).map_err(|_| Refused(NOT_SIGNED))?;
        if header.alg.family() == AlgorithmFamily::Hmac {
            return Err(Refused(NOT_SIGNED));
        }
        let has_its_key = |keys: &Keys| match header.kid {
            Some(_) => !keys.candidates(&header).is_empty(),
            // Without an id, only trying the keys can show that the provider has a new one.
            None => self.claims_in(id_token, &header, keys).is_ok(),
        };
        let keys =
            self.keys.get(now, has_its_key, Keys::fetch(self.discovery.clone())).await.map_err(NoKeys)?;
        self.identity_from(self.claims_in(id_token, &header, &keys)?, now)
    }
}
