//! From settings to ports.

use std::sync::Arc;
use std::time::Duration;

use aws_sdk_dynamodb::config::retry::RetryConfig;
use parlour_app::ports::{Cause, Clock, Dice, IdTokens, Store};
use parlour_app::{App, Origin, Records};

use crate::dice::{RollDiceServer, SystemDice};
use crate::dynamo::{DynamoStore, Tables};
use crate::http::{self, SdkTransport};
use crate::passwords::Argon2id;
use crate::provider::{Discovery, ProviderTokens};
use crate::settings::required;
use crate::tokens::SignedTokens;
use crate::{GatewayPush, Settings, SqsQueue, aws};

const TIME_TO_CONNECT: Duration = Duration::from_secs(1);

// The most calls in flight to each service. The limits are separate, so that a slow service cannot starve another.
const MOST_STORE_CALLS: usize = 16;
const MOST_DICE_CALLS: usize = 16;
const MOST_PUSHES: usize = 64;
const MOST_QUEUE_CALLS: usize = 16;

pub struct Wiring {
    pub settings: Settings,
    http: reqwest::Client,
}

impl Wiring {
    pub fn new(settings: Settings) -> Result<Self, Cause> {
        Ok(Self { http: http::client(settings.aws.ca_bundle.clone(), MOST_STORE_CALLS)?, settings })
    }

    pub fn store(&self) -> Result<DynamoStore, Cause> {
        let Settings { table, credentials_table, aws, .. } = &self.settings;
        let tables = Tables {
            main: required("TABLE_NAME", table)?.clone(),
            credentials: required("CREDENTIALS_TABLE_NAME", credentials_table)?.clone(),
        };
        let transport = SdkTransport::new(self.http.clone(), MOST_STORE_CALLS);
        let config = aws::sdk_config(aws, aws.dynamo_endpoint(), transport)?;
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

    pub fn dice(&self) -> Arc<dyn Dice> {
        match &self.settings.dice_server {
            Some(url) => Arc::new(RollDiceServer::new(self.http.clone(), url, MOST_DICE_CALLS)),
            None => Arc::new(SystemDice),
        }
    }

    pub fn app(&self, store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> Result<App, Cause> {
        self.app_signing_with(required("TOKEN_SECRET", &self.settings.token_secret)?.as_bytes(), store, clock)
    }

    /// For a function that is not given the signing key. Its own is random, so it accepts no token.
    pub fn app_without_key(&self, store: Arc<dyn Store>, clock: Arc<dyn Clock>) -> Result<App, Cause> {
        self.app_signing_with(&rand::random::<[u8; 32]>(), store, clock)
    }

    fn app_signing_with(
        &self,
        key: &[u8],
        store: Arc<dyn Store>,
        clock: Arc<dyn Clock>,
    ) -> Result<App, Cause> {
        let (settings, store) = (self.settings.site.clone(), Records::new(store, Arc::clone(&clock)));
        let provider = settings.provider.clone().map(|provider| -> Arc<dyn IdTokens> {
            let discovery = Discovery::new(self.http.clone(), &provider.issuer);
            Arc::new(ProviderTokens::new(provider, discovery))
        });
        Ok(App {
            can_be_down: false,
            settings: Arc::new(settings),
            origin: Origin::default(),
            dice: self.dice(),
            clock,
            tokens: Arc::new(SignedTokens::new(key)?),
            passwords: Arc::new(Argon2id),
            provider,
            watchers: Arc::new(store.clone()),
            listeners: Arc::new(store.clone()),
            store,
        })
    }

    /// Unless the settings name an endpoint, SQS is called on the queue's own host.
    pub fn queue(&self) -> Result<SqsQueue, Cause> {
        let url = required("JOB_QUEUE_URL", &self.settings.job_queue)?;
        let clocks_url = required("CLOCK_QUEUE_URL", &self.settings.clock_queue)?.to_string();
        let host = url.join("/")?;
        let endpoint = self.settings.aws.endpoint.as_ref().unwrap_or(&host);
        let transport = SdkTransport::new(self.http.clone(), MOST_QUEUE_CALLS);
        let config = aws::sdk_config(&self.settings.aws, Some(endpoint), transport)?;
        Ok(SqsQueue { client: aws_sdk_sqs::Client::new(&config), clocks_url, others_url: url.to_string() })
    }

    pub fn push(&self) -> Result<GatewayPush, Cause> {
        let callback = required("LIVE_CALLBACK_URL", &self.settings.live_callback)?;
        let http = http::client(self.settings.aws.ca_bundle.clone(), MOST_PUSHES)?;
        let config =
            aws::sdk_config(&self.settings.aws, Some(callback), SdkTransport::new(http, MOST_PUSHES))?;
        Ok(GatewayPush(aws_sdk_apigatewaymanagement::Client::new(&config)))
    }
}
