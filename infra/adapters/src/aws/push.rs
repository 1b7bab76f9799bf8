use std::time::Duration;

use async_trait::async_trait;
use aws_sdk_apigatewaymanagement::Client;
use aws_sdk_apigatewaymanagement::error::SdkError;
use aws_sdk_apigatewaymanagement::primitives::Blob;
use parlour_app::ports::{Push, PushError};

const GONE: u16 = 410;
const TOO_MANY_REQUESTS: u16 = 429;
/// The longest wait before each retry. Even if every try times out, they end well within `notify`'s time.
const WAITS: [Duration; 3] =
    [Duration::from_millis(100), Duration::from_millis(300), Duration::from_millis(900)];

/// Pushes through an API Gateway WebSocket API.
pub struct GatewayPush(pub(crate) Client);

#[async_trait]
impl Push for GatewayPush {
    /// Retries, because no later push follows a lost "your turn". A watcher ignores a version that it has already.
    async fn send(&self, connection: &str, message: &str) -> Result<(), PushError> {
        with_retries(|| self.0.post_to_connection().connection_id(connection).data(Blob::new(message)).send())
            .await
    }

    async fn close(&self, connection: &str) -> Result<(), PushError> {
        with_retries(|| self.0.delete_connection().connection_id(connection).send()).await
    }
}

async fn with_retries<T, E, F>(call: impl Fn() -> F) -> Result<(), PushError>
where
    F: Future<Output = Result<T, SdkError<E>>>,
    E: std::error::Error + Send + Sync + 'static,
{
    let mut waits = WAITS.into_iter();
    loop {
        let Err(error) = call().await else { return Ok(()) };
        let is_transient = match error.raw_response().map(|response| response.status().as_u16()) {
            Some(GONE) => return Err(PushError::Gone),
            // There is no status after an I/O error.
            None | Some(TOO_MANY_REQUESTS | 500..) => true,
            Some(_) => false,
        };
        match waits.next() {
            Some(wait) if is_transient => {
                let jittered = wait.mul_f64(rand::random());
                tokio::time::sleep(jittered).await;
            }
            _ => return Err(PushError::Failed(error.into())),
        }
    }
}
