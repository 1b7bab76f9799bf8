//! A backup is one SQLite file: the database as it stood at one moment, with tables for the signing key, that
//! moment and a checksum.

mod checksum;

use std::fs::File;
use std::io;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use rusqlite::{Connection, OpenFlags, Row};
use tempfile::{Builder, TempPath};

use crate::dynamodb;
use crate::folder::{DataDir, Layout, sync_names_in};

/// A server may be using the folder. SQLite gives this reader every write that had ended when it began, and holds up
/// no later one.
pub fn back_up(data: &DataDir, file: &Path) -> Result<()> {
    ensure!(file.symlink_metadata().is_err(), "it exists already");
    let source = data.existing_database_file()?;
    let source = open_to_read(&source).with_context(|| data.unusable())?;
    let layout = Layout::of(&source).with_context(|| data.unusable())?;
    ensure!(layout.is_some(), "{}: its database is empty", data.unusable());

    let (draft, taken_at) = (Draft::of(file)?, Timestamp::now());
    source.execute("VACUUM INTO ?1", [draft.path.to_str().context("its path is not UTF-8")?])?;
    let secret = if data.has_token_secret() { Some(data.token_secret()?) } else { None };
    draft.change(|copy| {
        copy.execute("CREATE TABLE parlour_backup (token_secret TEXT, taken_at TEXT)", [])?;
        copy.execute("INSERT INTO parlour_backup VALUES (?1, ?2)", (secret, taken_at.to_string()))?;
        copy.execute("CREATE TABLE parlour_checksum AS SELECT ?1 AS sha256", [checksum::of(copy)?])?;
        Ok(())
    })?;
    draft.finish()
}

pub fn restore(file: &Path, data: &DataDir) -> Result<()> {
    let mut backup = File::open(file)?;
    let (secret, taken_at) = checked_facts(file)?;
    let _lock = data.lock()?;
    ensure!(!data.has_data(), "{}: it has data already. Move it aside, or name another", data.unusable());

    let database = data.database_file()?;
    let draft = Draft::of(&database).with_context(|| data.unusable())?;
    io::copy(&mut backup, &mut draft.open()?)?;
    draft.change(|copy| {
        Ok(copy.execute_batch("DROP TABLE parlour_backup; DROP TABLE IF EXISTS parlour_checksum")?)
    })?;
    // The set-up marker comes first and the database last, so that a server refuses a folder whose restore was cut
    // short.
    data.mark_set_up()?;
    if let Some(secret) = secret {
        data.set_token_secret(&secret)?;
    }
    if let Some(moment) = taken_at {
        data.mark_restored(moment)?;
    }
    draft.finish()
}

/// Checks that the file is a whole backup, and gives its key and its moment. It has no key if its server took one from
/// `TOKEN_SECRET`. One from format 2 has no moment, and no checksum.
fn checked_facts(file: &Path) -> Result<(Option<String>, Option<Timestamp>)> {
    const DAMAGED: &str = "it is damaged";
    const NO_BACKUP: &str = "it is not a whole file from `parlour backup`";
    let backup = open_to_read(file).ok().context(NO_BACKUP)?;
    let facts = |row: &Row| Ok((row.get("token_secret")?, row.get::<_, String>(1).ok()));
    let (secret, taken_at) =
        backup.query_row("SELECT * FROM parlour_backup", [], facts).ok().context(NO_BACKUP)?;
    Layout::of(&backup)?;
    let verdict = backup.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0));
    ensure!(verdict.is_ok_and(|verdict| verdict == "ok"), DAMAGED);
    let Some(taken_at) = taken_at else {
        return dynamodb::check_backup(&backup).map(|()| (secret, None));
    };
    let noted = backup.query_row("SELECT sha256 FROM parlour_checksum", [], |row| row.get::<_, String>(0));
    ensure!(noted.is_ok_and(|noted| checksum::of(&backup).is_ok_and(|found| found == noted)), DAMAGED);
    Ok((secret, Some(taken_at.parse()?)))
}

fn open_to_read(file: &Path) -> rusqlite::Result<Connection> {
    Connection::open_with_flags(file, OpenFlags::SQLITE_OPEN_READ_ONLY)
}

/// A file that only its owner can read, and that gets its name once it is complete. Dropping it deletes it.
struct Draft<'a> {
    path: TempPath,
    folder: &'a Path,
    destination: &'a Path,
}

impl<'a> Draft<'a> {
    fn of(destination: &'a Path) -> io::Result<Self> {
        let parent = destination.parent().filter(|parent| !parent.as_os_str().is_empty());
        let folder = parent.unwrap_or(Path::new("."));
        let path =
            Builder::new().prefix(".parlour-").suffix(".partial").tempfile_in(folder)?.into_temp_path();
        Ok(Self { path, folder, destination })
    }

    fn open(&self) -> io::Result<File> {
        File::options().write(true).open(&self.path)
    }

    fn change(&self, change: impl FnOnce(&Connection) -> Result<()>) -> Result<()> {
        change(&Connection::open(&self.path)?)
    }

    /// Never replaces a file, not even one that has appeared meanwhile.
    fn finish(self) -> Result<()> {
        self.open()?.sync_all()?;
        self.path.persist_noclobber(self.destination).map_err(|failure| failure.error)?;
        Ok(sync_names_in(self.folder)?)
    }
}
