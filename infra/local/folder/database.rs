//! A folder's database is laid out for whichever command used it last. The other converts it, once.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use parlour_adapters::Settings;
use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

use super::DataDir;
use crate::dynamodb;
use crate::sqlite::{self, LAYOUT};

pub const DRAFT_FILE: &str = "parlour.converting";

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// That of `parlour`'s own store.
    Own,
    /// That of the DynamoDB which `parlour db` serves, and which releases up to format 2 embedded.
    Emulated,
}

impl Layout {
    /// `None` for a database with no tables.
    pub fn of(database: &Connection) -> Result<Option<Self>> {
        let tables: u32 = database.query_row("SELECT count(*) FROM sqlite_schema", [], |row| row.get(0))?;
        match database.pragma_query_value(None, "user_version", |row| row.get::<_, u32>(0))? {
            _ if tables == 0 => Ok(None),
            0 => Ok(Some(Self::Emulated)),
            LAYOUT => Ok(Some(Self::Own)),
            found => bail!(
                "its database has layout {found}, which needs a newer Parlour: this one reads up to {LAYOUT}"
            ),
        }
    }
}

impl DataDir<'_> {
    /// The file of a database for the own store. The caller holds the folder's lock.
    pub fn own_database(&self, settings: &Settings) -> Result<PathBuf> {
        let file = self.database_file()?;
        match self.inspect(&file)? {
            Some((_, Layout::Own)) => {}
            None => sqlite::create_schema(&Connection::open(&file)?)?,
            Some((old, Layout::Emulated)) => dynamodb::convert_to_own(self, old, settings)?,
        }
        Ok(file)
    }

    /// Refuses a database that has lost its contents, which SQLite would take for a new one. It changes nothing.
    pub fn inspect(&self, file: &Path) -> Result<Option<(Connection, Layout)>> {
        const EMPTIED: &str =
            "its database has been emptied. Restore it, or delete the folder to start afresh";
        // This is checked before opening, because SQLite deletes the write-ahead log of an empty file.
        let is_lost = match file.metadata() {
            // An old folder has no set-up marker. Its signing key, made after the database, shows that it had one.
            Ok(metadata) => metadata.len() == 0 && (self.is_set_up() || self.has_token_secret()),
            Err(_) => self.is_set_up(),
        };
        ensure!(!is_lost, EMPTIED);

        let has_log = file.with_extension("db-wal").exists();
        let database = Connection::open(file)?;
        database.set_db_config(SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, has_log)?;
        let layout = Layout::of(&database)?;
        ensure!(layout.is_some() || !self.is_set_up(), EMPTIED);
        self.remove_draft()?;
        Ok(layout.map(|layout| (database, layout)))
    }

    /// What a conversion that was killed has left.
    fn remove_draft(&self) -> Result<()> {
        for suffix in ["", "-journal", "-wal", "-shm"] {
            match fs::remove_file(self.0.join(format!("{DRAFT_FILE}{suffix}"))) {
                Err(error) if error.kind() != ErrorKind::NotFound => return Err(error.into()),
                _ => {}
            }
        }
        Ok(())
    }
}
