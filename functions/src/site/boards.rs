//! The boards of games from another crate. They are served as they were written, and not bundled, so a mistake in one
//! stops no other game.

use std::collections::BTreeMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::PathBuf;
use std::sync::{LazyLock, PoisonError, RwLock, RwLockReadGuard};
use std::{env, fs};

use parlour_domain::{Chance, Kind};
use rand::SeedableRng;
use serde_json::json;

use super::file::File;

/// By their paths under `/client/boards/`.
static ADDED: RwLock<BTreeMap<String, BoardFile>> = RwLock::new(BTreeMap::new());

/// Where a debug build finds the files as their author has last saved them.
static SOURCES: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let folder = PathBuf::from(env::var_os("CARGO_MANIFEST_DIR").unwrap_or_default()).join("boards");
    (cfg!(debug_assertions) && folder.is_dir()).then_some(folder)
});

#[derive(Clone, Copy)]
pub enum BoardFile {
    Written(&'static [u8]),
    /// For a kind without one. The client draws it from the kind's schemas.
    Plain(Kind),
}

pub fn add_board_file(path: String, file: BoardFile) {
    ADDED.write().unwrap_or_else(PoisonError::into_inner).insert(path, file);
}

fn added() -> RwLockReadGuard<'static, BTreeMap<String, BoardFile>> {
    ADDED.read().unwrap_or_else(PoisonError::into_inner)
}

pub fn any_added() -> bool {
    !added().is_empty()
}

pub fn follow_edits() -> bool {
    any_added() && SOURCES.is_some()
}

pub fn file(path: &str) -> Option<File> {
    if path == "edits" && follow_edits() {
        return Some(File::new(edition(), "text/plain"));
    }
    let media_type = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    let found = *added().get(path)?;
    Some(match found {
        BoardFile::Written(built_in) => {
            File::new(on_disk(path).unwrap_or_else(|| built_in.into()), media_type)
        }
        BoardFile::Plain(kind) => File::new(plain(kind), media_type),
    })
}

fn on_disk(path: &str) -> Option<Vec<u8>> {
    fs::read(SOURCES.as_ref()?.join(path)).ok()
}

/// It changes with any board, and with a restart, which may bring new rules.
fn edition() -> String {
    static START: LazyLock<u64> = LazyLock::new(rand::random);
    let mut hasher = DefaultHasher::new();
    (*START, added().keys().map(|path| on_disk(path)).collect::<Vec<_>>()).hash(&mut hasher);
    format!("{:016x}", hasher.finish())
}

fn plain(kind: Kind) -> String {
    let (facts, schemas) = (kind.facts(), kind.schemas());
    let opening = kind.default_options().start(facts.min_seats, None, &mut Chance::seed_from_u64(0));
    let described = json!({
        "title": facts.title,
        "board": schemas.board,
        "moves": schemas.moves,
        "referenced": schemas.referenced,
        "sample": { "seats": facts.min_seats, "board": opening.ok().map(|state| state.board()) },
    });
    format!("import {{ plainKit }} from '../plain/kit.js';\nexport default plainKit({described});\n")
}
