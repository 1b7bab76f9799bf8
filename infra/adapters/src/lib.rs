//! What stands behind the application's ports: DynamoDB, the RollDiceServer, tokens and pushes.

mod aws;
mod dice;
pub mod dynamo;
mod http;
pub mod keys;
mod passwords;
mod provider;
mod proxy_settings;
mod push;
mod queue;
mod settings;
mod system;
mod tls;
mod tokens;
mod wiring;

pub use http::{client as http_client, read_at_most};
pub use proxy_settings::{ProxySettings, TrustedProxies};
pub use push::GatewayPush;
pub use queue::SqsQueue;
pub use settings::{AwsSettings, BadSetting, Settings};
pub use system::{SystemClock, log_json_to_stderr};
pub use wiring::Wiring;
