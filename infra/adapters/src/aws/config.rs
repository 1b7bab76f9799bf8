use aws_sdk_dynamodb::config::retry::RetryConfig;
use aws_sdk_dynamodb::config::{
    BehaviorVersion, Credentials, IdentityCache, Region, SharedCredentialsProvider,
    StalledStreamProtectionConfig,
};
use aws_smithy_runtime_api::client::http::HttpClient;
use aws_types::SdkConfig;
use url::Url;

use crate::settings::{AwsSettings, BadSetting, required};

/// The SDK neither retries nor times out: the transport has the time-out, and only the caller knows what is safe to
/// repeat.
pub fn sdk_config(
    aws: &AwsSettings,
    endpoint: Option<&Url>,
    transport: impl HttpClient + 'static,
) -> Result<SdkConfig, BadSetting> {
    let (id, secret) = required("AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY", &aws.access_key)?;
    let credentials = Credentials::new(id, secret, aws.session_token.clone(), None, "environment");
    let mut config = SdkConfig::builder()
        .behavior_version(BehaviorVersion::latest())
        .region(Region::new(required("AWS_REGION", &aws.region)?.clone()))
        .credentials_provider(SharedCredentialsProvider::new(credentials))
        .identity_cache(IdentityCache::no_cache())
        .retry_config(RetryConfig::disabled())
        .stalled_stream_protection(StalledStreamProtectionConfig::disabled())
        .http_client(transport);
    config.set_endpoint_url(endpoint.map(|url| url.as_str().trim_end_matches('/').to_owned()));
    Ok(config.build())
}
