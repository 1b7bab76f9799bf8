//! What stands behind the application's ports: DynamoDB, the RollDiceServer, tokens and pushes.

#[cfg(feature = "aws")]
mod aws;
mod dice;
mod http;
pub mod keys;
mod passwords;
mod provider;
mod proxy_settings;
mod settings;
mod system;
mod tls;
mod tokens;
mod web_push;
mod wiring;

#[cfg(feature = "aws")]
pub use aws::{GatewayPush, JobQueues, SqsQueue, dynamo};
pub use http::{client as http_client, read_at_most};
pub use proxy_settings::{ProxySettings, TrustedProxies};
pub use settings::{AwsSettings, BadSetting, Settings};
pub use system::{SystemClock, log_json_to_stderr};
pub use wiring::Wiring;
