//! One HTTP client for the dice server and the AWS SDK, so that a function has one TLS stack.

use std::time::Duration;

use parlour_app::ports::Cause;

use crate::tls;

/// Shorter than DynamoDB's idle time-out, since a frozen function does not notice that a connection has been closed.
const IDLE_TIME: Duration = Duration::from_secs(50);

pub fn client(ca_bundle: Option<String>, most_idle_per_host: usize) -> Result<reqwest::Client, Cause> {
    let builder = reqwest::Client::builder().tls_backend_preconfigured(tls::client_config(ca_bundle)?);
    let builder = builder.pool_idle_timeout(IDLE_TIME).pool_max_idle_per_host(most_idle_per_host);
    Ok(builder.no_proxy().redirect(reqwest::redirect::Policy::none()).build()?)
}

/// A reply's body. `None` if it has more than `most_bytes`.
pub async fn read_at_most(
    mut reply: reqwest::Response,
    most_bytes: usize,
) -> reqwest::Result<Option<Vec<u8>>> {
    let mut body = Vec::new();
    while let Some(chunk) = reply.chunk().await? {
        if body.len() + chunk.len() > most_bytes {
            return Ok(None);
        }
        body.extend_from_slice(&chunk);
    }
    Ok(Some(body))
}
