//! Makes the tables for a local run. On AWS the template does, and a test holds the two together.

use aws_sdk_dynamodb::operation::create_table::CreateTableError;
use aws_sdk_dynamodb::types::{
    AttributeDefinition, BillingMode, GlobalSecondaryIndex, KeySchemaElement, KeyType, Projection,
    ProjectionType, ScalarAttributeType, TimeToLiveSpecification,
};
use parlour_app::ports::Cause;

use super::DynamoStore;
use super::envelope::EXPIRY;
use super::retry::{Failure, with_retries};
use crate::keys::{BY_RATING, BY_WINS, Index, LEADERBOARD, PARTITION, SORT};

impl DynamoStore {
    pub async fn create_missing_tables(&self) -> Result<(), Cause> {
        self.create_if_missing(&self.tables.main, &[BY_WINS, BY_RATING]).await?;
        self.create_if_missing(&self.tables.credentials, &[]).await
    }

    async fn create_if_missing(&self, name: &str, indexes: &[Index]) -> Result<(), Cause> {
        let mut create = self.client.create_table().table_name(name).billing_mode(BillingMode::PayPerRequest);
        create = create.set_key_schema(Some(key_schema(PARTITION, SORT)?));
        let index_keys =
            indexes.first().map(|_| LEADERBOARD).into_iter().chain(indexes.iter().map(|index| index.sort));
        for attribute in [PARTITION, SORT].into_iter().chain(index_keys) {
            let definition = AttributeDefinition::builder().attribute_name(attribute);
            create = create.attribute_definitions(definition.attribute_type(ScalarAttributeType::S).build()?);
        }
        for index in indexes {
            let everything = Projection::builder().projection_type(ProjectionType::All).build();
            let definition = GlobalSecondaryIndex::builder().index_name(index.name).projection(everything);
            let definition = definition.set_key_schema(Some(key_schema(LEADERBOARD, index.sort)?));
            create = create.global_secondary_indexes(definition.build()?);
        }

        let is_new = with_retries(|| async {
            match create.clone().send().await {
                Err(error)
                    if error
                        .as_service_error()
                        .is_some_and(CreateTableError::is_resource_in_use_exception) =>
                {
                    Ok(false)
                }
                created => created.map(|_| true).map_err(Failure::from),
            }
        });
        if is_new.await? {
            let expiry = TimeToLiveSpecification::builder().attribute_name(EXPIRY).enabled(true).build()?;
            let update =
                self.client.update_time_to_live().table_name(name).time_to_live_specification(expiry);
            with_retries(|| update.clone().send()).await?;
        }
        Ok(())
    }
}

fn key_schema(partition: &str, sort: &str) -> Result<Vec<KeySchemaElement>, Cause> {
    let element = |name, role| KeySchemaElement::builder().attribute_name(name).key_type(role).build();
    Ok(vec![element(partition, KeyType::Hash)?, element(sort, KeyType::Range)?])
}
