//! Converting a folder's database from one layout to the other.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use parlour_adapters::Settings;
use parlour_adapters::dynamo::Tables;
use rusqlite::Connection;

use super::{emulated, tables};
use crate::folder::database::DRAFT_FILE;
use crate::folder::{DataDir, Layout, sync_names_in};
use crate::sqlite::{self, Row};

const ITEMS_A_LOG_LINE: u64 = 100_000;
const ITEMS_AT_ONCE: usize = 1_000;

pub fn convert_to_own(data: &DataDir, old: Connection, settings: &Settings) -> Result<()> {
    let tables = &tables(settings);
    let (draft, progress) = data.begin_conversion(emulated::count(&old, tables)?)?;
    let new = Connection::open(&draft)?;
    new.execute_batch("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF")?;
    sqlite::create_schema(&new)?;
    let filling = new.unchecked_transaction()?;
    emulated::for_each(&old, tables, |row| Ok(row.put(&new).map(|()| advance(&progress))?))?;
    filling.commit()?;
    drop(new);
    data.replace(old, draft)
}

impl DataDir<'_> {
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
        Ok(sync_names_in(self.0)?)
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
