//! The store, on DynamoDB.

mod commit;
mod envelope;
mod read;
mod retry;
mod scan;
mod tables;

use async_trait::async_trait;
use aws_sdk_dynamodb::Client;
pub use envelope::{EXPIRY, FORMAT_NUMBER, PAYLOAD, WRITE_ID, deflate, inflate};
use parlour_app::ports::{Commit, Cursor, Item, Key, Query, ScanPage, Store, StoreError, Write};

use crate::keys::{self, Table, key_at};

#[derive(Default)]
pub struct Tables {
    pub main: String,
    pub credentials: String,
}

pub struct DynamoStore {
    client: Client,
    tables: Tables,
}

impl DynamoStore {
    pub fn new(client: Client, tables: Tables) -> Self {
        Self { client, tables }
    }

    fn table(&self, table: Table) -> &str {
        match table {
            Table::Main => &self.tables.main,
            Table::Credentials => &self.tables.credentials,
        }
    }
}

#[async_trait]
impl Store for DynamoStore {
    async fn get(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        self.get_item(key, true).await
    }

    /// An eventually consistent read costs half. Only if it finds nothing can it be out of date.
    async fn get_written_once(&self, key: &Key) -> Result<Option<Item>, StoreError> {
        match self.get_item(key, false).await? {
            Some(item) => Ok(Some(item)),
            None => self.get(key).await,
        }
    }

    async fn scan(&self, after: Option<&Cursor>, limit: usize) -> Result<ScanPage, StoreError> {
        self.scan_items(after, limit).await
    }

    async fn get_many(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError> {
        self.get_items(keys).await
    }

    async fn query(&self, query: &Query) -> Result<Vec<Item>, StoreError> {
        self.query_items(query).await
    }

    async fn keys(&self, query: &Query) -> Result<Vec<(Key, Cursor)>, StoreError> {
        let partition = keys::range(&query.list).partition;
        let keyed = |item: Item| Some((key_at(&partition, item.cursor.0.first()?)?, item.cursor));
        Ok(self.query_items(query).await?.into_iter().filter_map(keyed).collect())
    }

    async fn commit(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        self.commit_writes(writes).await
    }
}
