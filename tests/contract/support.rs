use std::path::PathBuf;

pub fn path(relative: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join(relative)
}

pub fn read(relative: &str) -> String {
    std::fs::read_to_string(path(relative)).unwrap()
}

/// `UPDATE=1 cargo test` writes the generated files again.
pub fn is_updating() -> bool {
    std::env::var_os("UPDATE").is_some()
}
