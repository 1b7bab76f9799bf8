//! Reading the main table and then the credentials.

use parlour_app::ports::{Cursor, ScanPage, StoreError};

use super::DynamoStore;
use super::envelope::{self, Attributes};
use super::retry::with_retries;
use crate::keys::{Address, PARTITION, SORT, Table, key_at};

const MAIN: &str = "main";
const CREDENTIALS: &str = "credentials";

impl DynamoStore {
    pub(super) async fn scan_items(
        &self,
        after: Option<&Cursor>,
        limit: usize,
    ) -> Result<ScanPage, StoreError> {
        let place = after.map(place_at);
        let table = place.as_ref().map_or(Table::Main, |place| place.table);
        let start = place.filter(|place| !place.partition.is_empty()).map(|place| envelope::key(&place));
        let scan = self.client.scan().table_name(self.table(table)).consistent_read(true);
        let scan = scan.limit(i32::try_from(limit).unwrap_or(i32::MAX)).set_exclusive_start_key(start);
        let page = with_retries(|| scan.clone().send()).await?;

        let next = match (page.last_evaluated_key().filter(|key| !key.is_empty()), table) {
            (Some(last), _) => Some(address_of(table, last)),
            // No item has an empty key, so that stands for a table's beginning.
            (None, Table::Main) => Some(address_of(Table::Credentials, &Attributes::new())),
            (None, Table::Credentials) => None,
        };
        let with_key = |item: &Attributes| {
            let Address { partition, sort, .. } = address_of(table, item);
            Some((key_at(&partition, &sort)?, envelope::open(item, &[])))
        };
        let items = page.items().iter().filter_map(with_key).collect();
        Ok(ScanPage { items, next: next.as_ref().map(cursor_at) })
    }
}

fn address_of(table: Table, item: &Attributes) -> Address {
    let [partition, sort] =
        [PARTITION, SORT].map(|name| envelope::string(item, name).unwrap_or_default().to_owned());
    Address { table, partition, sort }
}

/// An item's place in a scan of both tables.
fn cursor_at(address: &Address) -> Cursor {
    let table = match address.table {
        Table::Main => MAIN,
        Table::Credentials => CREDENTIALS,
    };
    Cursor(vec![table.into(), address.partition.clone(), address.sort.clone()])
}

/// The reverse of [`cursor_at`].
fn place_at(Cursor(parts): &Cursor) -> Address {
    let part = |index: usize| parts.get(index).cloned().unwrap_or_default();
    let table = if part(0) == CREDENTIALS { Table::Credentials } else { Table::Main };
    Address { table, partition: part(1), sort: part(2) }
}
