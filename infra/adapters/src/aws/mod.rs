//! All that needs the AWS SDK: DynamoDB, SQS, and API Gateway's pushes.

mod config;
pub mod dynamo;
mod push;
mod queue;
mod transport;

use std::time::Duration;

use aws_sdk_dynamodb::config::retry::RetryConfig;
use config::sdk_config;
use dynamo::{DynamoStore, Tables};
use parlour_app::ports::Cause;
pub use push::GatewayPush;
pub use queue::{JobQueues, SqsQueue};
use transport::SdkTransport;
use url::Url;

use crate::settings::required;
use crate::wiring::MOST_STORE_CALLS;
use crate::{AwsSettings, Settings, Wiring, http};

const TIME_TO_CONNECT: Duration = Duration::from_secs(1);
const MOST_PUSHES: usize = 64;
const MOST_QUEUE_CALLS: usize = 16;

impl AwsSettings {
    fn dynamo_endpoint(&self) -> Option<&Url> {
        self.dynamo_endpoint.as_ref().or(self.endpoint.as_ref())
    }
}

impl Wiring {
    pub fn store(&self) -> Result<DynamoStore, Cause> {
        let Settings { table, credentials_table, aws, .. } = &self.settings;
        let tables = Tables {
            main: required("TABLE_NAME", table)?.clone(),
            credentials: required("CREDENTIALS_TABLE_NAME", credentials_table)?.clone(),
        };
        let transport = SdkTransport::new(self.http.clone(), MOST_STORE_CALLS);
        let config = sdk_config(aws, aws.dynamo_endpoint(), transport)?;
        // DynamoDB's own defaults would switch the SDK's retries back on.
        let config = aws_sdk_dynamodb::config::Builder::from(&config).retry_config(RetryConfig::disabled());
        Ok(DynamoStore::new(aws_sdk_dynamodb::Client::from_conf(config.build()), tables))
    }

    /// Shakes hands with DynamoDB ahead of the first request. If that fails, the request will try for itself.
    pub async fn connect(&self) {
        let aws = &self.settings.aws;
        let regional =
            || aws.region.as_ref().map(|region| format!("https://dynamodb.{region}.amazonaws.com"));
        let url = aws.dynamo_endpoint().map(|url| url.to_string()).or_else(regional);
        if let Some(url) = url.filter(|url| url.starts_with("https:"))
            && let Ok(reply) = self.http.get(url).timeout(TIME_TO_CONNECT).send().await
        {
            // Only a reply that has been read leaves its connection in the pool.
            reply.bytes().await.ok();
        }
    }

    pub fn queues(&self) -> Result<JobQueues, Cause> {
        Ok(JobQueues {
            clocks: self.queue("CLOCK_QUEUE_URL", &self.settings.clock_queue)?,
            others: self.queue("JOB_QUEUE_URL", &self.settings.job_queue)?,
        })
    }

    pub fn alert_queue(&self) -> Result<SqsQueue, Cause> {
        self.queue("ALERT_QUEUE_URL", &self.settings.alert_queue)
    }

    /// Unless the settings name an endpoint, SQS is called on the queue's own host.
    fn queue(&self, setting: &'static str, url: &Option<Url>) -> Result<SqsQueue, Cause> {
        let url = required(setting, url)?;
        let host = url.join("/")?;
        let endpoint = self.settings.aws.endpoint.as_ref().unwrap_or(&host);
        let transport = SdkTransport::new(self.http.clone(), MOST_QUEUE_CALLS);
        let config = sdk_config(&self.settings.aws, Some(endpoint), transport)?;
        Ok(SqsQueue { client: aws_sdk_sqs::Client::new(&config), url: url.to_string() })
    }

    pub fn push(&self) -> Result<GatewayPush, Cause> {
        let callback = required("LIVE_CALLBACK_URL", &self.settings.live_callback)?;
        let http = http::client(self.settings.aws.ca_bundle.clone(), MOST_PUSHES)?;
        let config = sdk_config(&self.settings.aws, Some(callback), SdkTransport::new(http, MOST_PUSHES))?;
        Ok(GatewayPush(aws_sdk_apigatewaymanagement::Client::new(&config)))
    }
}
