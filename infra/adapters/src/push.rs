use async_trait::async_trait;
use aws_sdk_apigatewaymanagement::Client;
use aws_sdk_apigatewaymanagement::primitives::Blob;
use parlour_app::ports::{Push, PushError};

const GONE: u16 = 410;

/// Pushes through an API Gateway WebSocket API.
pub struct GatewayPush(pub(crate) Client);

#[async_trait]
impl Push for GatewayPush {
    async fn send(&self, connection: &str, message: &str) -> Result<(), PushError> {
        let sent =
            self.0.post_to_connection().connection_id(connection).data(Blob::new(message)).send().await;
        sent.map(drop).map_err(|error| match error.raw_response() {
            Some(response) if response.status().as_u16() == GONE => PushError::Gone,
            _ => PushError::Failed(error.into()),
        })
    }
}
