use std::time::Duration;

use parlour_app::{Error, Result};
use parlour_domain::Refusal;

/// Each of its assertions is that a use case failed with the error of that name.
pub trait Refused: Sized {
    #[track_caller]
    fn fails_with(self, is_expected: impl FnOnce(&Error) -> bool) -> Message;

    #[track_caller]
    fn invalid(self) -> Message {
        self.fails_with(|error| matches!(error, Error::Refused(Refusal::Invalid(_))))
    }

    #[track_caller]
    fn forbidden(self) -> Message {
        self.fails_with(|error| matches!(error, Error::Refused(Refusal::Forbidden(_))))
    }

    #[track_caller]
    fn wrong_status(self) -> Message {
        self.fails_with(|error| matches!(error, Error::Refused(Refusal::WrongStatus(_))))
    }

    #[track_caller]
    fn too_early(self) -> Message {
        self.fails_with(|error| matches!(error, Error::Refused(Refusal::TooEarly(_))))
    }

    #[track_caller]
    fn unauthorized(self) -> Message {
        self.fails_with(|error| matches!(error, Error::Unauthorized(_)))
    }

    #[track_caller]
    fn not_found(self) -> Message {
        self.fails_with(|error| matches!(error, Error::NotFound(_)))
    }

    #[track_caller]
    fn name_taken(self) -> Message {
        self.fails_with(|error| matches!(error, Error::NameTaken(_)))
    }

    #[track_caller]
    fn too_many_requests(self) -> Message {
        self.fails_with(|error| matches!(error, Error::TooManyRequests { .. }))
    }

    /// Too many requests, with exactly so many seconds to wait.
    #[track_caller]
    fn over_quota(self, seconds: i64) -> Message {
        let wait = Duration::from_secs(seconds.unsigned_abs());
        self.fails_with(
            |error| matches!(error, Error::TooManyRequests { retry_after, .. } if *retry_after == wait),
        )
    }
}

impl<T> Refused for Result<T> {
    fn fails_with(self, is_expected: impl FnOnce(&Error) -> bool) -> Message {
        let Err(error) = self else { panic!("it should have been refused") };
        assert!(is_expected(&error), "it was refused in another way: {error:?}");
        Message(error.to_string())
    }
}

/// What an error tells the caller.
pub struct Message(String);

impl Message {
    #[track_caller]
    pub fn is(&self, text: &str) {
        assert_eq!(self.0, text);
    }

    #[track_caller]
    pub fn mentions(&self, words: &str) -> &Self {
        assert!(self.0.contains(words), "{:?} should mention {words:?}", self.0);
        self
    }
}
