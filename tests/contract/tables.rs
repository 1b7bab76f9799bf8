use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::stack::Stack;
use crate::support::{list, template};

/// CloudFormation and DescribeTable use the same words for these.
fn definition(table: &Value) -> Value {
    let attribute = |it: &Value| format!("{} {}", it["AttributeName"], it["AttributeType"]);
    let keys = |of: &Value| {
        list(&of["KeySchema"])
            .iter()
            .map(|it| format!("{} {}", it["AttributeName"], it["KeyType"]))
            .collect::<Vec<_>>()
    };
    let index =
        |it: &Value| format!("{} {:?} {}", it["IndexName"], keys(it), it["Projection"]["ProjectionType"]);
    json!({
        "keys": keys(table),
        "attributes": list(&table["AttributeDefinitions"]).iter().map(attribute).collect::<BTreeSet<_>>(),
        "indexes": list(&table["GlobalSecondaryIndexes"]).iter().map(index).collect::<BTreeSet<_>>(),
    })
}

#[tokio::test]
async fn the_local_tables_are_the_templates() {
    let (stack, template) = (Stack::start().await, template());
    for (resource, name) in [("Table", "parlour"), ("CredentialsTable", "parlour-credentials")] {
        let deployed = &template["Resources"][resource]["Properties"];
        let local = stack.dynamo("DescribeTable", json!({ "TableName": name })).await;
        assert_eq!(list(&deployed["KeySchema"]).len(), 2);
        assert_eq!(definition(&local["Table"]), definition(deployed));

        let expiry = stack.dynamo("DescribeTimeToLive", json!({ "TableName": name })).await;
        assert_eq!(
            expiry["TimeToLiveDescription"]["AttributeName"],
            deployed["TimeToLiveSpecification"]["AttributeName"]
        );
    }
}
