//! Whether a backup still holds what was written. SQLite's own check covers its structure, and not what the rows say.

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use rusqlite::Connection;
use rusqlite::types::ValueRef;
use sha2::{Digest, Sha256};

/// Of the schema and of every row, but for the checksum's own table.
pub fn of(backup: &Connection) -> Result<String> {
    let mut hash = Sha256::new();
    let mut names = backup
        .prepare("SELECT name, sql FROM sqlite_schema WHERE name != 'parlour_checksum' ORDER BY name")?;
    let mut schema = names.query([])?;
    while let Some(entry) = schema.next()? {
        let (name, sql): (String, Option<String>) = (entry.get(0)?, entry.get(1)?);
        hash.update(format!("{name}\0{sql:?}\0"));
        if sql.is_some_and(|sql| sql.starts_with("CREATE TABLE")) {
            each_row(backup, &name, |value| {
                match value {
                    ValueRef::Text(bytes) | ValueRef::Blob(bytes) => {
                        hash.update([&bytes.len().to_be_bytes(), bytes].concat())
                    }
                    other => hash.update(format!("{other:?}")),
                }
                Ok(())
            })?;
        }
    }
    Ok(BASE64_STANDARD.encode(hash.finalize()))
}

fn each_row(backup: &Connection, table: &str, mut visit: impl FnMut(ValueRef) -> Result<()>) -> Result<()> {
    let mut select = backup.prepare(&format!(r#"SELECT * FROM "{}""#, table.replace('"', r#""""#)))?;
    let (width, mut rows) = (select.column_count(), select.query([])?);
    while let Some(row) = rows.next()? {
        (0..width).try_for_each(|column| visit(row.get_ref(column)?))?;
    }
    Ok(())
}
