//! The boards of games from another crate. They are served as they were written, and not bundled, so a mistake in one
//! stops no other game.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use super::file::File;

static ADDED: RwLock<BTreeMap<String, File>> = RwLock::new(BTreeMap::new());

pub fn add_board_file(path: &str, content: &'static [u8]) {
    let media_type = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    let mut added = ADDED.write().unwrap_or_else(PoisonError::into_inner);
    added.insert(format!("/client/boards/{path}"), File::new(content, media_type));
}

pub fn file(path: &str) -> Option<File> {
    ADDED.read().unwrap_or_else(PoisonError::into_inner).get(path).cloned()
}

pub fn any_added() -> bool {
    !ADDED.read().unwrap_or_else(PoisonError::into_inner).is_empty()
}
