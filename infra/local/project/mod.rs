//! The project that `parlour new` writes.
//!
//! Cargo leaves other crates' folders out of a package and rewrites its manifest, so the example and the workspace's
//! manifest are included through the symbolic links in `files/`. Packaging replaces each link with its content.

mod folder;
mod manifest;
mod name;
mod sam;
mod source;

use anyhow::{Result, ensure};
pub use folder::write;
pub use name::name_for;
use parlour_functions::site::kit_types;
pub use source::Source;

const PIG: &str = include_str!("files/pig.rs.link");

/// A path in the project, and its text.
pub type File = (String, String);

pub fn files(name: &str, source: &Source) -> Result<Vec<File>> {
    // Where Git may not make a link, as on Windows by default, it writes the link's target as a file.
    ensure!(
        !PIG.starts_with("../"),
        "this parlour was built from a checkout without symbolic links: clone with -c core.symlinks=true"
    );
    let mut files: Vec<(&str, String)> = vec![
        ("Cargo.toml", manifest::text(name, source)?),
        ("README.md", include_str!("files/README.md.in").replace("{name}", name)),
        (".gitignore", include_str!("files/gitignore.in").into()),
        ("src/lib.rs", include_str!("files/lib.rs.in").into()),
        ("src/main.rs", include_str!("files/main.rs.in").into()),
        ("src/bin/lambda.rs", include_str!("files/lambda.rs.in").into()),
        ("src/pig.rs", PIG.into()),
        ("boards/pig.js", include_str!("files/pig.js.link").into()),
        ("tests/pig.rs", include_str!("files/pig-test.rs.link").into()),
        ("tests/recorded/pig.1.jsonl", include_str!("files/pig-recorded.jsonl.link").into()),
        ("rustfmt.toml", include_str!("../../../rustfmt.toml").into()),
        ("package.json", include_str!("files/package.json.in").into()),
        ("tsconfig.json", include_str!("files/tsconfig.json.in").into()),
        ("template.yaml", sam::template(name)?),
        ("samconfig.toml", sam::config(name)?),
    ];
    files.extend(source.lock_file().map(|text| ("Cargo.lock", text)));
    Ok(files.into_iter().map(|(path, text)| (path.into(), text)).chain(kit_types()).collect())
}
