//! What surrounds a payload in an item.

use std::collections::HashMap;

use aws_sdk_dynamodb::primitives::Blob;
use aws_sdk_dynamodb::types::AttributeValue;
use jiff::Timestamp;
use parlour_app::ports::{Cursor, FORMAT, Item, Key, Revision, Scores, StoreError};

use crate::keys::{self, Address, BY_RATING, BY_WINS, LEADERBOARD, PARTITION, Ranks, SORT};

pub type Attributes = HashMap<String, AttributeValue>;

pub const FORMAT_NUMBER: &str = "fmt";
pub const WRITE_ID: &str = "wid";
pub const EXPIRY: &str = "ttl";
/// JSON, deflated: most versions then fit one write unit.
pub const PAYLOAD: &str = "data";

const DEFLATE_LEVEL: u8 = 6;

pub fn text(value: impl Into<String>) -> AttributeValue {
    AttributeValue::S(value.into())
}

pub fn number(value: impl ToString) -> AttributeValue {
    AttributeValue::N(value.to_string())
}

pub fn key(address: &Address) -> Attributes {
    [(PARTITION.into(), text(&address.partition)), (SORT.into(), text(&address.sort))].into()
}

pub fn seal(
    of: &Key,
    write_id: &str,
    json: &[u8],
    expires: Option<Timestamp>,
    scores: Option<Scores>,
) -> Attributes {
    let mut item = key(&keys::address(of));
    item.insert(FORMAT_NUMBER.into(), number(FORMAT));
    item.insert(WRITE_ID.into(), text(write_id));
    item.insert(PAYLOAD.into(), AttributeValue::B(Blob::new(deflate(json))));
    item.extend(expires.map(|expires| (EXPIRY.into(), number(expires.as_second()))));
    if let Some(Ranks { board, by_wins, by_rating }) = scores.and_then(|scores| Ranks::of(of, scores)) {
        item.extend([(LEADERBOARD.into(), text(board)), (BY_WINS.sort.into(), text(by_wins))]);
        item.extend(by_rating.map(|rank| (BY_RATING.sort.into(), text(rank))));
    }
    item
}

/// `placing` names the attributes that give the item's place in its list, and so make up its cursor.
pub fn open(item: &Attributes, placing: &[&str]) -> Item {
    let owned = |name: &str| string(item, name).unwrap_or_default().to_owned();
    Item {
        format: format(item),
        json: payload(item).unwrap_or_default(),
        revision: Revision(owned(WRITE_ID)),
        cursor: Cursor(placing.iter().map(|name| owned(name)).collect()),
    }
}

/// `None` for a damaged item.
fn payload(item: &Attributes) -> Option<Vec<u8>> {
    string(item, WRITE_ID).and(item.get(FORMAT_NUMBER))?;
    inflate(item.get(PAYLOAD)?.as_b().ok()?.as_ref())
}

pub fn deflate(json: &[u8]) -> Vec<u8> {
    miniz_oxide::deflate::compress_to_vec(json, DEFLATE_LEVEL)
}

pub fn inflate(payload: &[u8]) -> Option<Vec<u8>> {
    miniz_oxide::inflate::decompress_to_vec(payload).ok()
}

fn format(item: &Attributes) -> u32 {
    item.get(FORMAT_NUMBER).and_then(|format| format.as_n().ok()?.parse().ok()).unwrap_or(FORMAT)
}

pub fn check_format(item: &Attributes) -> Result<(), StoreError> {
    match format(item) {
        found if found > FORMAT => Err(StoreError::NewerFormat { found }),
        _ => Ok(()),
    }
}

pub fn string<'a>(item: &'a Attributes, name: &str) -> Option<&'a str> {
    item.get(name)?.as_s().ok().map(String::as_str)
}
