use parlour_adapters::keys::{self, Address, BY_WINS, Table, key_at};
use parlour_app::ports::{Cursor, Item, Key, Query, Revision, ScanPage, Start};
use rusqlite::{Connection, OptionalExtension, Result, Row};

use super::row::{TAB, address_in, key_text, rank_text};

pub fn item(database: &Connection, key: &Key) -> Result<Option<Item>> {
    let mut select =
        database.prepare_cached("SELECT key, format, revision, json FROM items WHERE key = ?1")?;
    select.query_row([key_text(&keys::address(key))], |row| item_in(row, Cursor(Vec::new()))).optional()
}

pub fn items(database: &Connection, query: &Query) -> Result<Vec<Item>> {
    list(database, query, "format, revision, json", item_in)
}

pub fn keys(database: &Connection, query: &Query) -> Result<Vec<(Key, Cursor)>> {
    let partition = keys::range(&query.list).partition;
    let cursors = list(database, query, "NULL", |_, cursor| Ok(cursor))?;
    Ok(cursors
        .into_iter()
        .filter_map(|cursor| Some((key_at(&partition, cursor.0.first()?)?, cursor)))
        .collect())
}

/// A cursor is a whole key. One from DynamoDB, whose order is another, starts the scan again.
pub fn scan(database: &Connection, after: Option<&Cursor>, limit: usize) -> Result<ScanPage> {
    let after = after.filter(|cursor| cursor.0.len() == 1).map_or("", |cursor| &cursor.0[0]);
    let mut select = database
        .prepare_cached("SELECT key, format, revision, json FROM items WHERE key > ?1 ORDER BY key")?;
    let rows = select.query_map([after], |row| item_in(row, Cursor(vec![row.get(0)?])))?;
    let items: Vec<Item> = rows.take(limit).collect::<Result<_>>()?;

    let next = items.last().filter(|_| items.len() == limit).map(|last| last.cursor.clone());
    let with_key = |item: Item| {
        let Address { partition, sort, .. } = address_in(item.cursor.0.first()?);
        Some((key_at(&partition, &sort)?, item))
    };
    Ok(ScanPage { items: items.into_iter().filter_map(with_key).collect(), next })
}

/// Reads the column that the list is a range of, and then `columns`. A cursor is what follows the list's own part of
/// that column, which makes it the same as DynamoDB's.
fn list<T>(
    database: &Connection,
    query: &Query,
    columns: &str,
    read: impl Fn(&Row, Cursor) -> Result<T>,
) -> Result<Vec<T>> {
    let keys::Range { index, partition, prefix } = keys::range(&query.list);
    let (column, stem) = match index {
        None => ("key", key_text(&Address { table: Table::Main, partition, sort: String::new() })),
        Some(index) => (if index.name == BY_WINS.name { "by_wins" } else { "by_rating" }, partition + TAB),
    };
    let after = match &query.start {
        Start::Beginning => None,
        Start::AfterKey(key) => Some(key_text(&keys::address(key))),
        Start::AfterCursor(cursor) => Some(stem.clone() + &cursor.0.join(TAB)),
        Start::AfterStanding(key, score) => keys::ranked(key)
            .map(|(board, name)| rank_text(&board, &keys::rank(*score, name), &keys::address(key))),
    };
    let lowest = stem.clone() + prefix.unwrap_or_default();
    let highest = format!("{lowest}{}", char::MAX);
    let (bounds, order) = if query.backwards {
        ((lowest, after.unwrap_or(highest)), "DESC")
    } else {
        ((after.unwrap_or(lowest), highest), "ASC")
    };

    let mut select = database.prepare_cached(&format!(
        "SELECT {column}, {columns} FROM items WHERE {column} > ?1 AND {column} < ?2 ORDER BY {column} {order}"
    ))?;
    let rows = select.query_map(bounds, |row| {
        let place = row.get_ref(0)?.as_str()?.get(stem.len()..).unwrap_or_default();
        read(row, Cursor(place.split(TAB).map(str::to_owned).collect()))
    })?;
    rows.take(query.limit).collect()
}

fn item_in(row: &Row, cursor: Cursor) -> Result<Item> {
    Ok(Item { format: row.get(1)?, revision: Revision(row.get(2)?), json: row.get(3)?, cursor })
}
