//! Carries the SDK's calls over the one HTTP client.

use std::sync::Arc;
use std::time::Duration;

use aws_smithy_runtime_api::client::http::{
    HttpClient, HttpConnector, HttpConnectorFuture, HttpConnectorSettings, SharedHttpConnector,
};
use aws_smithy_runtime_api::client::orchestrator::{HttpRequest, HttpResponse};
use aws_smithy_runtime_api::client::result::ConnectorError;
use aws_smithy_runtime_api::client::runtime_components::RuntimeComponents;
use aws_smithy_types::body::SdkBody;
use parlour_app::ports::Cause;
use tokio::sync::Semaphore;

const TIME_A_CALL: Duration = Duration::from_secs(3);

/// Each call in flight takes a connection, so calls beyond the limit wait their turn.
#[derive(Clone, Debug)]
pub struct SdkTransport {
    http: reqwest::Client,
    turns: Arc<Semaphore>,
}

impl SdkTransport {
    pub fn new(http: reqwest::Client, most_calls: usize) -> Self {
        Self { http, turns: Arc::new(Semaphore::new(most_calls)) }
    }

    async fn send(self, request: HttpRequest) -> Result<HttpResponse, Cause> {
        // The time-out starts only after this wait.
        let _turn = self.turns.acquire().await?;
        let mut call = self.http.request(request.method().parse()?, request.uri()).timeout(TIME_A_CALL);
        for (name, value) in request.headers() {
            call = call.header(name, value);
        }
        let mut reply = call.body(request.body().bytes().unwrap_or_default().to_vec()).send().await?;
        let (status, headers) = (reply.status().into(), std::mem::take(reply.headers_mut()));
        let mut response = HttpResponse::new(status, SdkBody::from(reply.bytes().await?));
        *response.headers_mut() = headers.try_into()?;
        Ok(response)
    }
}

impl HttpConnector for SdkTransport {
    fn call(&self, request: HttpRequest) -> HttpConnectorFuture {
        let sending = self.clone().send(request);
        HttpConnectorFuture::new(async { sending.await.map_err(ConnectorError::io) })
    }
}

impl HttpClient for SdkTransport {
    fn http_connector(&self, _: &HttpConnectorSettings, _: &RuntimeComponents) -> SharedHttpConnector {
        SharedHttpConnector::new(self.clone())
    }
}
