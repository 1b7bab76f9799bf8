//! Sends a call again while its failure is transient.

use aws_sdk_dynamodb::error::{ProvideErrorMetadata, SdkError};
use parlour_app::backoff;
use parlour_app::ports::{Cause, StoreError};

/// About two seconds of waiting in all, so that a store that is down is reported soon.
const TRIES: u32 = 12;

const TRANSIENT: [&str; 6] = [
    "LimitExceededException",
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingException",
    "TransactionConflictException",
    "TransactionInProgressException",
];

pub enum Failure {
    /// The call may or may not have had its effect.
    Transient(Cause),
    Permanent(StoreError),
}

impl<E: ProvideErrorMetadata + std::error::Error + Send + Sync + 'static> From<SdkError<E>> for Failure {
    fn from(error: SdkError<E>) -> Self {
        let is_permanent = match &error {
            SdkError::ServiceError(service) => {
                service.raw().status().is_client_error()
                    && !error.code().is_some_and(|code| TRANSIENT.contains(&code))
            }
            SdkError::ConstructionFailure(_) => true,
            _ => false,
        };
        if is_permanent {
            Self::Permanent(StoreError::Unavailable(error.into()))
        } else {
            Self::Transient(error.into())
        }
    }
}

impl From<StoreError> for Failure {
    fn from(error: StoreError) -> Self {
        Self::Permanent(error)
    }
}

pub async fn with_retries<T, E, F>(call: impl Fn() -> F) -> Result<T, StoreError>
where
    F: Future<Output = Result<T, E>>,
    E: Into<Failure>,
{
    let mut failures = 0;
    loop {
        match call().await.map_err(Into::into) {
            Ok(answer) => return Ok(answer),
            Err(Failure::Permanent(error)) => return Err(error),
            Err(Failure::Transient(cause)) if failures + 1 == TRIES => {
                return Err(StoreError::Unavailable(cause));
            }
            Err(Failure::Transient(_)) => {}
        }
        tokio::time::sleep(backoff(failures)).await;
        failures += 1;
    }
}
