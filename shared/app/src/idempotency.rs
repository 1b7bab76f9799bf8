//! The `Idempotency-Key` that makes a creation safe to repeat.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::secrets::digest;

const LONGEST_KEY: usize = 256;

/// A key, and the body that came with it.
pub struct Idempotency {
    pub key: String,
    pub body: Value,
}

/// What is stored of them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Digests {
    pub key: String,
    pub body: String,
}

impl Idempotency {
    pub(crate) fn digests(&self, shortest: usize) -> Result<Digests> {
        if !(shortest..=LONGEST_KEY).contains(&self.key.chars().count()) {
            let cause = format!("must have {shortest} to {LONGEST_KEY} characters");
            return Err(Error::invalid("Idempotency-Key", cause));
        }
        let mut body = self.body.clone();
        // A client may draw a new nonce for each try.
        body.as_object_mut().and_then(|fields| fields.remove("nonce"));
        drop_nulls(&mut body);
        body.sort_all_objects();
        Ok(Digests { key: digest(&self.key), body: digest(&format!("{}\n{body}", self.key)) })
    }
}

impl Digests {
    /// `first` is the digest of the key's first body, which formats 1 and 2 did not store.
    pub fn check_repeats(&self, first: Option<&String>) -> Result<()> {
        if first.is_none_or(|first| *first == self.body) { Ok(()) } else { Err(Error::KeyReused) }
    }
}

fn drop_nulls(value: &mut Value) {
    match value {
        Value::Object(fields) => {
            fields.retain(|_, field| !field.is_null());
            fields.values_mut().for_each(drop_nulls);
        }
        Value::Array(items) => items.iter_mut().for_each(drop_nulls),
        _ => {}
    }
}
