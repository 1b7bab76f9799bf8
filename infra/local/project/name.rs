//! One name serves for the crate, its binary and its stack.

use std::path::Path;

use anyhow::{Result, ensure};

const LONGEST: usize = 50;
/// Parlour's crates, the project's other binary, and the folders that Cargo keeps beside binaries.
const TAKEN: [&str; 12] = [
    "parlour",
    "parlour-adapters",
    "parlour-app",
    "parlour-domain",
    "parlour-functions",
    "parlour-games",
    "parlour-harness",
    "lambda",
    "build",
    "deps",
    "examples",
    "incremental",
];

/// `My Game` becomes `my-game`, and `2048` becomes `game-2048`.
pub fn name_for(folder: &Path) -> Result<String> {
    // A path such as `.` does not end in its folder's name.
    let resolved = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
    let typed = resolved.file_name().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let words: Vec<&str> =
        typed.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let name = words.join("-");
    ensure!(
        (1..=LONGEST).contains(&name.len()),
        "{} cannot name a crate: use from 1 to {LONGEST} ASCII letters, digits and hyphens",
        folder.display()
    );
    if name.starts_with(|c: char| c.is_ascii_digit()) || TAKEN.contains(&name.as_str()) {
        return Ok(format!("game-{name}"));
    }
    Ok(name)
}
