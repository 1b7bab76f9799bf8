use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;

use crate::backup;
use crate::folder::{DEFAULT_FOLDER, DataDir};

#[derive(Args)]
pub struct Backup {
    /// The backup
    file: PathBuf,
    /// The server's data folder
    #[arg(long, default_value = DEFAULT_FOLDER)]
    data_dir: PathBuf,
}

impl Backup {
    pub fn take(self) -> Result<()> {
        let (file, folder) = (self.file.display(), self.data_dir.display());
        backup::back_up(&DataDir(&self.data_dir), &self.file)
            .with_context(|| format!("cannot back up to {file}"))?;
        Ok(writeln!(io::stdout(), "backed up {folder} to {file}")?)
    }

    pub fn restore(self) -> Result<()> {
        let (file, folder) = (self.file.display(), self.data_dir.display());
        backup::restore(&self.file, &DataDir(&self.data_dir))
            .with_context(|| format!("cannot restore {file}"))?;
        Ok(writeln!(io::stdout(), "restored {file} to {folder}")?)
    }
}
