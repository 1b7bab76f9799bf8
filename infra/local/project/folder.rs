//! Writes all of a project's files, or none.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::File;

/// The folder must be new or empty.
pub fn write(folder: &Path, files: &[File]) -> Result<()> {
    let mut made = Made::default();
    let outcome = made.fill(folder, files);
    if outcome.is_err() {
        made.undo();
    }
    outcome
}

/// The files and folders that were not there before, oldest first.
#[derive(Default)]
struct Made(Vec<PathBuf>);

impl Made {
    fn fill(&mut self, folder: &Path, files: &[File]) -> Result<()> {
        let shown = folder.display();
        let root = std::path::absolute(folder).with_context(|| format!("cannot find {shown}"))?;
        self.folder(&root).with_context(|| format!("cannot make the folder {shown}"))?;
        for entry in fs::read_dir(&root).with_context(|| format!("cannot read {shown}"))? {
            // A clone of an empty repository has only this.
            ensure!(entry?.file_name() == ".git", "{shown} is not empty: name a new or an empty folder");
        }
        for (path, text) in files {
            self.file(&root.join(path), text).with_context(|| format!("cannot write {path} in {shown}"))?;
        }
        Ok(())
    }

    fn folder(&mut self, path: &Path) -> io::Result<()> {
        let ancestors: Vec<&Path> = path.ancestors().collect();
        for folder in ancestors.into_iter().rev() {
            if !folder.is_dir() {
                fs::create_dir(folder)?;
                self.0.push(folder.to_owned());
            }
        }
        Ok(())
    }

    fn file(&mut self, path: &Path, text: &str) -> io::Result<()> {
        if let Some(folder) = path.parent() {
            self.folder(folder)?;
        }
        let mut file = fs::File::create_new(path)?;
        self.0.push(path.to_owned());
        file.write_all(text.as_bytes())
    }

    /// Its own failures are ignored, because the first failure is the one to report.
    fn undo(self) {
        for path in self.0.iter().rev() {
            let _ = if path.is_dir() { fs::remove_dir(path) } else { fs::remove_file(path) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failure_half_way_leaves_only_what_was_there() {
        let home = tempfile::tempdir().unwrap();
        let clashing = ["src/lib.rs", "src/lib.rs/inner.rs"].map(|path| (path.into(), String::new()));

        for folder in [home.path().to_owned(), home.path().join("new/project")] {
            let error = write(&folder, &clashing).unwrap_err();

            assert!(error.to_string().starts_with("cannot write src/lib.rs/inner.rs"), "{error}");
            assert_eq!(fs::read_dir(home.path()).unwrap().count(), 0);
        }
    }
}
