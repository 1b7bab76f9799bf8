//! The data folder.

pub mod database;

use std::fs::{self, DirBuilder, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
pub use database::Layout;
use jiff::Timestamp;
use rand::distr::{Alphanumeric, SampleString};

pub const DEFAULT_FOLDER: &str = ".parlour";

const DATABASE_FILE: &str = "parlour.db";
const WRITE_AHEAD_LOG: &str = "parlour.db-wal";
const SECRET_LENGTH: usize = 64;
const SECRET_FILE: &str = "token-secret";
/// An empty file, which says that the database's tables have been made.
const SET_UP_FILE: &str = "parlour.set-up";

/// The moment that the folder was restored to, until a server has noted it in the store.
const RESTORED_FILE: &str = "parlour.restored";

/// Where a local run keeps its database and its signing key.
pub struct DataDir<'a>(pub &'a Path);

impl DataDir<'_> {
    pub fn database_file(&self) -> Result<PathBuf> {
        self.file(DATABASE_FILE)
    }

    /// It makes no folder, so a mistyped name leaves nothing behind. An empty file does not count, because opening it
    /// would make SQLite delete its write-ahead log.
    pub fn existing_database_file(&self) -> Result<PathBuf> {
        let file = self.0.join(DATABASE_FILE);
        let exists = file.try_exists().with_context(|| self.unusable())?;
        ensure!(exists && file.metadata()?.len() > 0, "{}: it has no database", self.unusable());
        Ok(file)
    }

    /// Whether a server has left anything here. Even a lone log counts, since SQLite would apply it to a new database.
    pub fn has_data(&self) -> bool {
        [DATABASE_FILE, WRITE_AHEAD_LOG, SECRET_FILE, SET_UP_FILE]
            .iter()
            .any(|name| self.0.join(name).exists())
    }

    /// Keeps other servers off the database. The system lifts the lock if the process dies.
    pub fn lock(&self) -> Result<FolderLock> {
        let file = File::create(self.file("parlour.lock")?).with_context(|| self.unusable())?;
        match file.try_lock() {
            Ok(()) => Ok(FolderLock(file)),
            Err(TryLockError::WouldBlock) => bail!("{}: another parlour is using it", self.unusable()),
            Err(TryLockError::Error(error)) => Err(error).with_context(|| self.unusable()),
        }
    }

    pub fn is_set_up(&self) -> bool {
        self.0.join(SET_UP_FILE).exists()
    }

    /// Called only after the tables are made, so that a crash during the first start is not taken for lost data.
    pub fn mark_set_up(&self) -> Result<()> {
        File::create(self.file(SET_UP_FILE)?).with_context(|| self.unusable())?;
        Ok(())
    }

    pub fn mark_restored(&self, moment: Timestamp) -> Result<()> {
        write_private(&self.file(RESTORED_FILE)?, &moment.to_string()).with_context(|| self.unusable())
    }

    pub fn restored_to(&self) -> Option<Timestamp> {
        fs::read_to_string(self.0.join(RESTORED_FILE)).ok()?.parse().ok()
    }

    pub fn forget_restore(&self) -> Result<()> {
        fs::remove_file(self.0.join(RESTORED_FILE)).with_context(|| self.unusable())
    }

    pub fn has_token_secret(&self) -> bool {
        self.0.join(SECRET_FILE).exists()
    }

    /// Made on first use, so that no two installations share a key.
    pub fn token_secret(&self) -> Result<String> {
        let path = self.file(SECRET_FILE)?;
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

    pub fn set_token_secret(&self, secret: &str) -> Result<()> {
        write_private(&self.file(SECRET_FILE)?, secret).with_context(|| self.unusable())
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

pub struct FolderLock(File);

impl Drop for FolderLock {
    /// Closing the file is not enough while a child process that is just starting shares it.
    fn drop(&mut self) {
        self.0.unlock().ok();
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

/// A file's new name is on the disk only once its folder is. Windows cannot open a folder as a file.
pub fn sync_names_in(folder: &Path) -> io::Result<()> {
    if cfg!(unix) { File::open(folder)?.sync_all() } else { Ok(()) }
}
