//! Items as the emulator keeps them in its file.

use anyhow::{Context, Result, ensure};
use dynoxide::{AttributeValue, Database, ImportOptions, Item};
use parlour_adapters::dynamo::{EXPIRY, FORMAT_NUMBER, PAYLOAD, Tables, WRITE_ID, deflate, inflate};
use parlour_adapters::keys::{Address, BY_RATING, BY_WINS, LEADERBOARD, PARTITION, Ranks, SORT, Table};
use parlour_app::ports::{FORMAT, StoreError};
use rusqlite::Connection;
use serde::de::IgnoredAny;

use crate::sqlite::Row;

fn table_names(database: &Connection) -> Result<Vec<String>> {
    let mut names = database.prepare("SELECT table_name FROM _tables")?;
    Ok(names.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
}

/// Refuses a database with other tables than these, which a conversion would lose.
pub fn count(database: &Connection, tables: &Tables) -> Result<u64> {
    let mut count = 0;
    for name in table_names(database)? {
        ensure!(
            name == tables.main || name == tables.credentials,
            "it has a table {name}, which is neither TABLE_NAME nor CREDENTIALS_TABLE_NAME"
        );
        count += database.query_row(&select("count(*)", &name), [], |row| row.get::<_, u64>(0))?;
    }
    Ok(count)
}

/// Fails at the first item that is damaged, or newer than this release.
pub fn for_each(
    database: &Connection,
    tables: &Tables,
    mut visit: impl FnMut(Row) -> Result<()>,
) -> Result<()> {
    for name in table_names(database)? {
        let table = if name == tables.credentials { Table::Credentials } else { Table::Main };
        // In the order of the keys, which builds an index soonest.
        let mut all = database.prepare(&(select("pk, sk, item_json", &name) + " ORDER BY pk, sk"))?;
        let (mut items, mut unseen) = (all.query([])?, count_rows(database, &name)?);
        while let Some(item) = items.next()? {
            let (partition, sort, json): (String, String, String) = item.try_into()?;
            let row = serde_json::from_str(&json).ok().and_then(|item| row_of(table, &item));
            let row = row.with_context(|| format!("the item {partition:?} {sort:?} is damaged"))?;
            ensure!(row.format <= FORMAT, StoreError::NewerFormat { found: row.format });
            visit(row)?;
            unseen -= 1;
        }
        ensure!(unseen == 0, "the table {name} is damaged");
    }
    Ok(())
}

/// Whether every item still holds a record, for a backup from before there were checksums.
pub fn check_backup(database: &Connection) -> Result<()> {
    for_each(database, &Tables::default(), |_| Ok(())).context("it is damaged")
}

/// Without the index, so that one which has lost entries shows.
fn count_rows(database: &Connection, table: &str) -> rusqlite::Result<i64> {
    database.query_row(&(select("count(*)", table) + " NOT INDEXED"), [], |row| row.get(0))
}

fn select(columns: &str, table: &str) -> String {
    format!(r#"SELECT {columns} FROM "{}""#, table.replace('"', r#""""#))
}

fn row_of(table: Table, item: &Item) -> Option<Row> {
    let text = |name: &str| match item.get(name)? {
        AttributeValue::S(text) | AttributeValue::N(text) => Some(text.clone()),
        _ => None,
    };
    let AttributeValue::B(payload) = item.get(PAYLOAD)? else { return None };
    let ranks = text(LEADERBOARD).zip(text(BY_WINS.sort));
    Some(Row {
        address: Address { table, partition: text(PARTITION)?, sort: text(SORT)? },
        ranks: ranks.map(|(board, by_wins)| Ranks { board, by_wins, by_rating: text(BY_RATING.sort) }),
        expires: text(EXPIRY).map(|time| time.parse()).transpose().ok()?,
        format: text(FORMAT_NUMBER)?.parse().ok()?,
        revision: text(WRITE_ID)?,
        json: inflate(payload).filter(|json| serde_json::from_slice::<IgnoredAny>(json).is_ok())?,
    })
}

pub fn import(database: &Database, tables: &Tables, rows: impl Iterator<Item = Row>) -> Result<()> {
    let (main, credentials): (Vec<_>, Vec<_>) =
        rows.partition(|row| matches!(row.address.table, Table::Main));
    for (name, rows) in [(&tables.main, main), (&tables.credentials, credentials)] {
        database.import_items(name, rows.into_iter().map(item_of).collect(), ImportOptions::default())?;
    }
    Ok(())
}

fn item_of(Row { address, ranks, expires, format, revision, json }: Row) -> Item {
    use AttributeValue::{B, N, S};
    let mut item = vec![
        (PARTITION, S(address.partition)),
        (SORT, S(address.sort)),
        (FORMAT_NUMBER, N(format.to_string())),
        (WRITE_ID, S(revision)),
        (PAYLOAD, B(deflate(&json))),
    ];
    item.extend(expires.map(|time| (EXPIRY, N(time.to_string()))));
    if let Some(Ranks { board, by_wins, by_rating }) = ranks {
        item.extend([(LEADERBOARD, S(board)), (BY_WINS.sort, S(by_wins))]);
        item.extend(by_rating.map(|rank| (BY_RATING.sort, S(rank))));
    }
    item.into_iter().map(|(name, value)| (name.into(), value)).collect()
}
