//! A folder's database is laid out for whichever command used it last. The other converts it, once.

use std::fs::{self, File};
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_adapters::dynamo::Tables;
use rusqlite::Connection;
use rusqlite::config::DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE;

use super::{DataDir, emulated};
use crate::sqlite::{self, LAYOUT, Row};

const DRAFT_FILE: &str = "parlour.converting";
const ITEMS_A_LOG_LINE: u64 = 100_000;
const ITEMS_AT_ONCE: usize = 1_000;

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
    pub fn own_database(&self, tables: &Tables) -> Result<PathBuf> {
        let file = self.database_file()?;
        match self.inspect(&file)? {
            Some((_, Layout::Own)) => {}
            None => sqlite::create_schema(&Connection::open(&file)?)?,
            Some((old, Layout::Emulated)) => {
                let (draft, progress) = self.begin_conversion(emulated::count(&old, tables)?)?;
                let new = Connection::open(&draft)?;
                new.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
                sqlite::create_schema(&new)?;
                let filling = new.unchecked_transaction()?;
                emulated::for_each(&old, tables, |row| Ok(row.put(&new).map(|()| advance(&progress))?))?;
                filling.commit()?;
                drop(new);
                self.replace(old, draft)?;
            }
        }
        Ok(file)
    }

    /// The file of a database for the emulator. `with_tables` opens one, and makes its tables.
    pub async fn emulated_database(
        &self,
        tables: &Tables,
        with_tables: impl AsyncFnOnce(&Path) -> Result<dynoxide::Database>,
    ) -> Result<PathBuf> {
        let file = self.database_file()?;
        if let Some((old, Layout::Own)) = self.inspect(&file)? {
            let count = old.query_row("SELECT count(*) FROM items", [], |row| row.get(0))?;
            let (draft, progress) = self.begin_conversion(count)?;
            let (new, mut rows) = (with_tables(&draft).await?, Vec::new());
            Row::for_each(&old, |row| {
                advance(&progress);
                rows.push(row);
                if rows.len() == ITEMS_AT_ONCE {
                    emulated::import(&new, tables, rows.drain(..))
                } else {
                    Ok(())
                }
            })?;
            emulated::import(&new, tables, rows.into_iter())?;
            drop(new);
            fold_log(Connection::open(&draft)?)?;
            self.replace(old, draft)?;
        }
        Ok(file)
    }

    /// Refuses a database that has lost its contents, which SQLite would take for a new one. It changes nothing.
    fn inspect(&self, file: &Path) -> Result<Option<(Connection, Layout)>> {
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

    /// The draft is deleted when it is dropped.
    fn begin_conversion(&self, items: u64) -> Result<(tempfile::TempPath, ProgressBar)> {
        let draft = tempfile::Builder::new().prefix(DRAFT_FILE).rand_bytes(0).tempfile_in(self.0)?;
        let style =
            ProgressStyle::with_template("Converting the data folder {wide_bar} {pos}/{len}, {eta} left")?;
        let progress = ProgressBar::new(items).with_style(style).with_finish(ProgressFinish::AndClear);
        Ok((draft.into_temp_path(), progress))
    }

    /// One rename, so that a kill leaves the whole of the old database or the whole of the new.
    fn replace(&self, old: Connection, draft: tempfile::TempPath) -> Result<()> {
        File::options().write(true).open(&draft)?.sync_all()?;
        fold_log(old).context("another program has its database open")?;
        draft.persist(self.database_file()?).map_err(|failure| failure.error)?;
        Ok(super::sync_names_in(self.0)?)
    }
}

/// The bar draws only on a terminal, so a long conversion is logged too.
fn advance(progress: &ProgressBar) {
    progress.inc(1);
    if progress.is_hidden() && progress.position().is_multiple_of(ITEMS_A_LOG_LINE) {
        tracing::info!(done = progress.position(), of = progress.length(), "Converting the data folder");
    }
}

/// Leaves the whole database in its one file. A log that stayed behind would be applied to the next file of that name.
fn fold_log(database: Connection) -> Result<()> {
    let mode: String = database.pragma_update_and_check(None, "journal_mode", "DELETE", |row| row.get(0))?;
    ensure!(mode == "delete", "its write-ahead log is in use");
    Ok(())
}
