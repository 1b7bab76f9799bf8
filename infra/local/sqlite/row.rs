//! An item as a row. Its key and its ranks are DynamoDB's, each joined into one text, so that every list is a range of
//! one column.

use parlour_adapters::keys::{Address, Ranks, Table};
use rusqlite::Connection;

/// No key holds one, and it sorts before all that a key does hold.
pub const TAB: &str = "\t";

const CREDENTIALS: &str = "credentials";

pub struct Row {
    pub address: Address,
    pub ranks: Option<Ranks>,
    /// In Unix time.
    pub expires: Option<i64>,
    pub format: u32,
    pub revision: String,
    pub json: Vec<u8>,
}

pub fn key_text(Address { table, partition, sort }: &Address) -> String {
    let table = match table {
        Table::Main => "main",
        Table::Credentials => CREDENTIALS,
    };
    [table, partition, sort].join(TAB)
}

pub fn address_in(key: &str) -> Address {
    let mut parts = key.splitn(3, TAB);
    let table = if parts.next() == Some(CREDENTIALS) { Table::Credentials } else { Table::Main };
    let [partition, sort] = [(); 2].map(|()| parts.next().unwrap_or_default().into());
    Address { table, partition, sort }
}

pub fn rank_text(board: &str, rank: &str, of: &Address) -> String {
    [board, rank, &of.partition, &of.sort].join(TAB)
}

impl Row {
    pub fn put(&self, database: &Connection) -> rusqlite::Result<()> {
        let Self { address, ranks, expires, format, revision, json } = self;
        let by_wins = ranks.as_ref().map(|it| rank_text(&it.board, &it.by_wins, address));
        let by_rating =
            ranks.as_ref().and_then(|it| Some(rank_text(&it.board, it.by_rating.as_ref()?, address)));
        let mut put = database.prepare_cached(
            "INSERT INTO items VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE
             SET by_wins = ?2, by_rating = ?3, expires = ?4, format = ?5, revision = ?6, json = ?7",
        )?;
        put.execute((key_text(address), by_wins, by_rating, expires, format, revision, json)).map(drop)
    }

    #[cfg(feature = "dynamodb")]
    pub fn for_each(
        database: &Connection,
        mut visit: impl FnMut(Self) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let mut all = database.prepare("SELECT * FROM items")?;
        let mut rows = all.query([])?;
        while let Some(row) = rows.next()? {
            let (key, by_wins, by_rating, expires, format, revision, json): (String, _, _, _, _, _, _) =
                row.try_into()?;
            let part = |text: &Option<String>, index| Some(text.as_ref()?.split(TAB).nth(index)?.to_owned());
            let ranks = part(&by_wins, 0).zip(part(&by_wins, 1));
            let ranks =
                ranks.map(|(board, by_wins)| Ranks { board, by_wins, by_rating: part(&by_rating, 1) });
            visit(Self { address: address_in(&key), ranks, expires, format, revision, json })?;
        }
        Ok(())
    }
}
