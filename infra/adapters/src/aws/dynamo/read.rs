use aws_sdk_dynamodb::operation::query::builders::QueryFluentBuilder;
use aws_sdk_dynamodb::types::KeysAndAttributes;
use parlour_app::ports::{Item, Key, Query, Start, StoreError};

use super::DynamoStore;
use super::envelope::{self, Attributes, text};
use super::retry::with_retries;
use crate::keys::{self, LEADERBOARD, PARTITION, Range, SORT, Table};

/// The most keys that DynamoDB takes in one call.
const LARGEST_BATCH: usize = 100;

impl DynamoStore {
    pub(super) async fn get_item(&self, key: &Key, is_consistent: bool) -> Result<Option<Item>, StoreError> {
        let address = keys::address(key);
        let get = self.client.get_item().table_name(self.table(address.table));
        let get = get.consistent_read(is_consistent).set_key(Some(envelope::key(&address)));
        Ok(with_retries(|| get.clone().send()).await?.item.map(|item| envelope::open(&item, &[])))
    }

    /// One call reads the main table's items. Any others, and all of a batch that was cut short, are read one by one.
    pub(super) async fn get_items(&self, keys: &[Key]) -> Result<Vec<Option<Item>>, StoreError> {
        let addresses: Vec<_> = keys.iter().map(keys::address).collect();
        let mut batch = Vec::new();
        for address in addresses.iter().filter(|address| matches!(address.table, Table::Main)) {
            let key = envelope::key(address);
            if batch.len() < LARGEST_BATCH && !batch.contains(&key) {
                batch.push(key);
            }
        }
        let found = self.get_batch(&batch).await?;

        let mut items = Vec::new();
        for (key, address) in keys.iter().zip(&addresses) {
            let wanted = envelope::key(address);
            let is_wanted =
                |item: &&Attributes| wanted.iter().all(|(name, value)| item.get(name) == Some(value));
            items.push(match &found {
                Some(found) if matches!(address.table, Table::Main) && batch.contains(&wanted) => {
                    found.iter().find(is_wanted).map(|item| envelope::open(item, &[]))
                }
                _ => self.get_item(key, true).await?,
            });
        }
        Ok(items)
    }

    /// `None` unless every key was read.
    async fn get_batch(&self, keys: &[Attributes]) -> Result<Option<Vec<Attributes>>, StoreError> {
        if keys.is_empty() {
            return Ok(None);
        }
        let wanted = KeysAndAttributes::builder().set_keys(Some(keys.into())).consistent_read(true).build();
        let wanted = wanted.map_err(|error| StoreError::Unavailable(error.into()))?;
        let get = self.client.batch_get_item().request_items(self.table(Table::Main), wanted);
        let reply = with_retries(|| get.clone().send()).await?;
        let is_whole = reply.unprocessed_keys.is_none_or(|unread| unread.is_empty());
        Ok(is_whole.then(|| reply.responses.into_iter().flatten().flat_map(|(_, items)| items).collect()))
    }

    /// DynamoDB's pages may be short, or even empty, before the list has ended, so this reads on until it has the
    /// limit.
    pub(super) async fn query_items(&self, query: &Query) -> Result<Vec<Item>, StoreError> {
        let range = keys::range(&query.list);
        let (partition_key, placing) = match range.index {
            Some(index) => (LEADERBOARD, vec![index.sort, PARTITION, SORT]),
            None => (PARTITION, vec![SORT]),
        };
        let mut start: Option<Attributes> = match &query.start {
            Start::Beginning => None,
            Start::AfterKey(key) => Some(envelope::key(&keys::address(key))),
            Start::AfterStanding(key, score) => {
                let mut place = envelope::key(&keys::address(key));
                if let Some((index, (board, name))) = range.index.zip(keys::ranked(key)) {
                    place.insert(LEADERBOARD.into(), text(board));
                    place.insert(index.sort.into(), text(keys::rank(*score, name)));
                }
                Some(place)
            }
            Start::AfterCursor(cursor) => {
                let values = placing.iter().zip(&cursor.0).chain([(&partition_key, &range.partition)]);
                Some(values.map(|(name, value)| ((*name).to_owned(), text(value))).collect())
            }
        };
        let request = self.query_of(&range, partition_key).scan_index_forward(!query.backwards);

        let mut items = Vec::new();
        while items.len() < query.limit {
            let missing = i32::try_from(query.limit - items.len()).unwrap_or(i32::MAX);
            let page =
                with_retries(|| request.clone().limit(missing).set_exclusive_start_key(start.clone()).send())
                    .await?;
            items.extend(page.items().iter().map(|item| envelope::open(item, &placing)));
            start = page.last_evaluated_key.filter(|key| !key.is_empty());
            if start.is_none() {
                break;
            }
        }
        Ok(items)
    }

    fn query_of(&self, range: &Range, partition_key: &str) -> QueryFluentBuilder {
        let request =
            self.client.query().table_name(self.table(Table::Main)).consistent_read(range.index.is_none());
        let request = request.set_index_name(range.index.map(|index| index.name.into()));
        let request = request.expression_attribute_values(":partition", text(&range.partition));
        match range.prefix {
            None => request.key_condition_expression(format!("{partition_key} = :partition")),
            Some(prefix) => request
                .key_condition_expression(format!(
                    "{partition_key} = :partition AND begins_with({SORT}, :prefix)"
                ))
                .expression_attribute_values(":prefix", text(prefix)),
        }
    }
}
