use std::fs::{self, DirBuilder, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rand::distr::{Alphanumeric, SampleString};

const SECRET_LENGTH: usize = 64;

/// Where a local run keeps its database and its signing key.
pub struct DataDir<'a>(pub &'a Path);

impl DataDir<'_> {
    pub fn database_file(&self) -> Result<PathBuf> {
        self.file("parlour.db")
    }

    /// Made on first use, so that no two installations share a key.
    pub fn token_secret(&self) -> Result<String> {
        let path = self.file("token-secret")?;
        let secret = match fs::read_to_string(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                let secret = Alphanumeric.sample_string(&mut rand::rng(), SECRET_LENGTH);
                write_private(&path, &secret).map(|()| secret)
            }
            read => read,
        };
        let secret = secret.with_context(|| self.unusable())?.trim().to_owned();
        ensure!(
            secret.len() >= SECRET_LENGTH,
            "{} is too short for a key: delete it to get a new one",
            path.display()
        );
        Ok(secret)
    }

    fn file(&self, name: &str) -> Result<PathBuf> {
        let mut folder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut folder, 0o700);
        folder.recursive(true).create(self.0).with_context(|| self.unusable())?;
        Ok(self.0.join(name))
    }

    pub fn unusable(&self) -> String {
        format!("cannot use the data folder {}", self.0.display())
    }
}

/// Renamed into place, so that a crash cannot leave half of it.
fn write_private(path: &Path, contents: &str) -> io::Result<()> {
    let (draft, mut options) = (path.with_extension("new"), File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut file = options.write(true).create(true).truncate(true).open(&draft)?;
    file.write_all(contents.as_bytes())?;
    file.sync_all()?;
    fs::rename(draft, path)
}
