//! Writing exactly once.
//!
//! Every item of a commit carries the same random id. After an unknown outcome the identical request is sent again,
//! until a condition answers: an item that has this id means that the commit had already landed.

use aws_sdk_dynamodb::error::{BuildError, SdkError};
use aws_sdk_dynamodb::operation::delete_item::DeleteItemError;
use aws_sdk_dynamodb::operation::put_item::PutItemError;
use aws_sdk_dynamodb::operation::transact_write_items::TransactWriteItemsError;
use aws_sdk_dynamodb::types::ReturnValuesOnConditionCheckFailure::AllOld;
use aws_sdk_dynamodb::types::{CancellationReason, ConditionCheck, Delete, Put, TransactWriteItem};
use parlour_app::ports::{Change, Commit, FORMAT, Guard, StoreError, Write};
use rand::distr::{Alphanumeric, SampleString};

use super::DynamoStore;
use super::envelope::{self, Attributes, FORMAT_NUMBER, WRITE_ID, number, text};
use super::retry::{Failure, with_retries};
use crate::keys::{self, PARTITION};

const WRITE_ID_LENGTH: usize = 20;
const TRANSIENT_REASONS: [&str; 4] =
    ["None", "ProvisionedThroughputExceeded", "ThrottlingError", "TransactionConflict"];

impl DynamoStore {
    pub(super) async fn commit_writes(&self, writes: &[Write]) -> Result<Commit, StoreError> {
        let id = Alphanumeric.sample_string(&mut rand::rng(), WRITE_ID_LENGTH);
        let parts: Result<Vec<_>, _> = writes.iter().map(|write| self.part(write, &id)).collect();
        let parts = parts.map_err(|error| StoreError::Unavailable(error.into()))?;
        // A transaction costs double, so one write goes alone.
        match parts.as_slice() {
            [TransactWriteItem { put: Some(put), .. }] => with_retries(|| self.put(put.clone(), &id)).await,
            [TransactWriteItem { delete: Some(delete), .. }] => {
                with_retries(|| self.delete(delete.clone(), &id)).await
            }
            _ => with_retries(|| self.transact(parts.clone(), &id)).await,
        }
    }

    fn part(&self, write: &Write, id: &str) -> Result<TransactWriteItem, BuildError> {
        let address = keys::address(&write.key);
        let (condition, values) = condition(&write.guard);
        // The three builders have the same methods, but no trait.
        macro_rules! guarded {
            ($builder:expr) => {
                $builder
                    .table_name(self.table(address.table))
                    .condition_expression(condition)
                    .set_expression_attribute_values(values)
                    .return_values_on_condition_check_failure(AllOld)
                    .build()?
            };
        }
        let (part, key) = (TransactWriteItem::builder(), Some(envelope::key(&address)));
        let part = match &write.change {
            Change::Put { json, expires, scores } => {
                let item = envelope::seal(&write.key, id, json, *expires, *scores);
                part.put(guarded!(Put::builder().set_item(Some(item))))
            }
            Change::Delete => part.delete(guarded!(Delete::builder().set_key(key))),
            Change::Nothing => part.condition_check(guarded!(ConditionCheck::builder().set_key(key))),
        };
        Ok(part.build())
    }

    async fn put(&self, put: Put, id: &str) -> Result<Commit, Failure> {
        let request = self.client.put_item().table_name(put.table_name).set_item(Some(put.item));
        let request = request.set_condition_expression(put.condition_expression);
        let request = request.set_expression_attribute_values(put.expression_attribute_values);
        let Err(error) = request.return_values_on_condition_check_failure(AllOld).send().await else {
            return Ok(Commit::Landed);
        };
        match error.as_service_error() {
            Some(PutItemError::ConditionalCheckFailedException(failed)) => Ok(verdict(failed.item(), id)?),
            _ => Err(error.into()),
        }
    }

    async fn delete(&self, delete: Delete, id: &str) -> Result<Commit, Failure> {
        let request = self.client.delete_item().table_name(delete.table_name).set_key(Some(delete.key));
        let request = request.set_condition_expression(delete.condition_expression);
        let request = request.set_expression_attribute_values(delete.expression_attribute_values);
        let Err(error) = request.return_values_on_condition_check_failure(AllOld).send().await else {
            return Ok(Commit::Landed);
        };
        match error.as_service_error() {
            Some(DeleteItemError::ConditionalCheckFailedException(failed)) => Ok(verdict(failed.item(), id)?),
            _ => Err(error.into()),
        }
    }

    async fn transact(&self, parts: Vec<TransactWriteItem>, id: &str) -> Result<Commit, Failure> {
        let request =
            self.client.transact_write_items().set_transact_items(Some(parts)).client_request_token(id);
        let Err(error) = request.send().await else { return Ok(Commit::Landed) };
        let reasons = cancellation_reasons(&error);
        if reasons.iter().any(|reason| reason.code() == Some("ConditionalCheckFailed")) {
            return Ok(verdict(reasons.iter().filter_map(CancellationReason::item), id)?);
        }
        let is_transient =
            |reason: &CancellationReason| reason.code().is_none_or(|code| TRANSIENT_REASONS.contains(&code));
        if !reasons.is_empty() && reasons.iter().all(is_transient) {
            return Err(Failure::Transient(error.into()));
        }
        Err(error.into())
    }
}

fn cancellation_reasons(error: &SdkError<TransactWriteItemsError>) -> &[CancellationReason] {
    match error.as_service_error() {
        Some(TransactWriteItemsError::TransactionCanceledException(cancelled)) => {
            cancelled.cancellation_reasons()
        }
        _ => &[],
    }
}

fn condition(guard: &Guard) -> (String, Option<Attributes>) {
    let value = |value| Some([(":value".into(), value)].into());
    match guard {
        Guard::New => (format!("attribute_not_exists({PARTITION})"), None),
        // Only a damaged item has no revision.
        Guard::Unchanged(revision) if revision.0.is_empty() => {
            (format!("attribute_not_exists({WRITE_ID})"), None)
        }
        Guard::Unchanged(revision) => (format!("{WRITE_ID} = :value"), value(text(&revision.0))),
        // What a newer Parlour wrote is never overwritten.
        Guard::None => (
            format!("attribute_not_exists({FORMAT_NUMBER}) OR {FORMAT_NUMBER} <= :value"),
            value(number(FORMAT)),
        ),
    }
}

/// What a failed condition means, from the items that were in the way.
fn verdict<'a>(in_the_way: impl IntoIterator<Item = &'a Attributes>, id: &str) -> Result<Commit, StoreError> {
    let items: Vec<_> = in_the_way.into_iter().filter(|item| !item.is_empty()).collect();
    if items.iter().any(|item| envelope::string(item, WRITE_ID) == Some(id)) {
        return Ok(Commit::Landed);
    }
    items.into_iter().try_for_each(envelope::check_format)?;
    Ok(Commit::Lost)
}
