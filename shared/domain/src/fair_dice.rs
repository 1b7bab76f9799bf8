//! Dice that anybody can check: they follow from a seed that the server commits to, and from the players' nonces.

use std::fmt;

use hmac::digest::Key;
use hmac::{Hmac, Mac};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use utoipa::openapi::{ObjectBuilder, RefOr, Schema, Type};
use utoipa::{PartialSchema, ToSchema};

use crate::{Die, Face, Faces, GameId};

const SEED_BYTES: usize = 32;
const LONGEST_NONCE: usize = 64;

/// Whoever knows it can foresee a game's dice, so it has no `Display`, and its `Debug` shows nothing.
///
/// ```
/// # mod doc { include!(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/doc/prelude.rs")); } use doc::*;
/// let revealed: Seed = serde_json::from_value(json!("ab".repeat(32))).unwrap();
/// let dice_of = |version| revealed.dice(&game_id(), version, &Nonce::NONE).roll(20);
/// assert!(dice_of(2) == dice_of(2) && dice_of(2) != dice_of(3));
/// ```
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seed(#[serde(with = "hex")] [u8; SEED_BYTES]);

impl Seed {
    pub fn random<R: rand::TryCryptoRng>(rng: &mut R) -> Result<Self, R::Error> {
        let mut bytes = [0; SEED_BYTES];
        rng.try_fill_bytes(&mut bytes)?;
        Ok(Self(bytes))
    }

    /// The SHA-256 of its bytes, in hex.
    pub fn commitment(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }

    pub fn to_hex(&self) -> String {
        hex::encode(self.0)
    }

    /// The dice of one version of a game.
    pub fn dice(&self, id: &GameId, version: u32, nonce: &Nonce) -> DerivedDice {
        // HMAC pads a short key with zeros. Padding it here gives the same result, by a call that cannot fail.
        let mut key = Key::<Hmac<Sha256>>::default();
        key[..SEED_BYTES].copy_from_slice(&self.0);
        let prefix = <Hmac<Sha256> as Mac>::new(&key).chain_update(format!("{id}:{version}:{}:", nonce.0));
        DerivedDice { prefix, next_block: 0, unread: Vec::new().into_iter() }
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Seed(..)")
    }
}

/// The sender's share in a version's dice. It is empty if they sent none.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Nonce(String);

impl Nonce {
    pub const NONE: Self = Self(String::new());

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl TryFrom<String> for Nonce {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text.len() > LONGEST_NONCE || !text.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Err(format!("must be up to {LONGEST_NONCE} ASCII letters and digits"));
        }
        Ok(Self(text))
    }
}

impl PartialSchema for Nonce {
    fn schema() -> RefOr<Schema> {
        ObjectBuilder::new()
            .schema_type(Type::String)
            .pattern(Some("^[A-Za-z0-9]*$"))
            .max_length(Some(LONGEST_NONCE))
            .description(Some("Goes into verifiable dice. Only a fresh random one binds the server."))
            .into()
    }
}

impl ToSchema for Nonce {}

/// One version's dice, in order. Each roll goes on where the one before it stopped, so no die is spare.
pub struct DerivedDice {
    /// Keyed by the seed, and fed all of the message but the block's number.
    prefix: Hmac<Sha256>,
    next_block: u64,
    unread: std::vec::IntoIter<u8>,
}

impl DerivedDice {
    pub fn roll(&mut self, count: usize) -> Vec<Die> {
        (0..count).map(|_| self.next_die()).collect()
    }

    /// What the next dice of any kind show. Dice without faces show nothing.
    pub fn throw(&mut self, faces: Faces, count: usize) -> Vec<Face> {
        let mut shown = Vec::new();
        while shown.len() < count && !faces.0.is_empty() {
            shown.extend(faces.chosen_by(&self.roll(faces.dice_for_one())));
        }
        shown
    }

    fn next_die(&mut self) -> Die {
        loop {
            if let Some(die) = self.unread.find_map(Die::from_byte) {
                return die;
            }
            let block = self.prefix.clone().chain_update(self.next_block.to_string()).finalize();
            self.unread = Vec::from(&block.into_bytes()[..]).into_iter();
            self.next_block += 1;
        }
    }
}
