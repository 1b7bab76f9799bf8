//! Where a project finds Parlour's crates, which are in no registry.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use toml::Value;

const BUILT_FROM: &str = env!("CARGO_MANIFEST_DIR");

/// A crate's name, and its folder in a checkout.
pub type Crate = (&'static str, &'static str);

pub const CRATES: [Crate; 3] =
    [("parlour", ""), ("parlour-domain", "shared/domain"), ("parlour-functions", "functions")];
pub const HARNESS: Crate = ("parlour-harness", "shared/harness");

pub enum Source {
    Checkout(PathBuf),
    Git(String),
}

impl Source {
    /// `given` is a path or a Git URL. Without one, it is the source that this program was built from.
    pub fn find(given: Option<&str>) -> Result<Self> {
        match given {
            Some(url) if url.contains("://") => Ok(Self::Git(url.into())),
            Some(path) => Self::checkout(path).with_context(|| {
                format!(
                    "--parlour: {path} is neither a checkout of Parlour nor an https:// or ssh:// Git URL"
                )
            }),
            None => Self::checkout(BUILT_FROM).with_context(|| {
                format!("Parlour's source is not in {BUILT_FROM}: name it with --parlour PATH_OR_GIT_URL")
            }),
        }
    }

    fn checkout(path: &str) -> Option<Self> {
        let root = Path::new(path).canonicalize().ok()?;
        let is_there = |(_, folder): Crate| root.join(folder).join("Cargo.toml").is_file();
        if CRATES.into_iter().chain([HARNESS]).all(is_there) { Some(Self::Checkout(root)) } else { None }
    }

    /// The crate's line in a manifest.
    pub fn dependency(&self, (name, folder): Crate) -> Result<String> {
        let (key, place) = match self {
            Self::Git(url) => ("git", url.clone()),
            Self::Checkout(root) => {
                let path = if folder.is_empty() { root.clone() } else { root.join(folder) };
                ("path", path.to_str().context("Cargo needs a UTF-8 path to Parlour's source")?.to_owned())
            }
        };
        let lean =
            if ["parlour", "parlour-functions"].contains(&name) { ", default-features = false" } else { "" };
        Ok(format!("{name} = {{ {key} = {}{lean} }}", Value::String(place)))
    }

    /// Cargo keeps the versions in it, which are those that Parlour was tested with, and drops what is not needed.
    pub fn lock_file(&self) -> Option<String> {
        let root = match self {
            Self::Checkout(root) => root.as_path(),
            Self::Git(_) => Path::new(BUILT_FROM),
        };
        fs::read_to_string(root.join("Cargo.lock")).ok()
    }
}
