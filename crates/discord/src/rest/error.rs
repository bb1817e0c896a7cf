//! Discord's failures, sorted by what to do about them.

use std::time::Duration;

use serde::Deserialize;

use hexroutes_matches::time::{HOUR, SECOND};

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    /// A 5xx, a time-out or a broken connection. The request may have taken effect.
    #[error("{0}")]
    Transient(String),
    #[error("rate limited for {0:?}")]
    RateLimited(Duration),
    #[error("the token was rejected")]
    BadToken,
    /// Asking again would get the same answer.
    #[error("Discord refused: {0:?}")]
    Denied(ApiError),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiError {
    ChannelGone,
    MessageGone,
    NoAccess,
    MissingPermission,
    ThreadLocked,
    ThreadExists,
    AlreadyAnswered,
    InteractionExpired,
    Other { status: u16, code: u32 },
}

impl SendError {
    /// The label that it is counted under.
    pub(super) const fn kind(&self) -> &'static str {
        match self {
            Self::Transient(_) => "unavailable",
            Self::RateLimited(_) => "rate_limited",
            Self::BadToken => "bad_token",
            Self::Denied(_) => "denied",
        }
    }
}

impl From<reqwest::Error> for SendError {
    fn from(error: reqwest::Error) -> Self {
        // An interaction's URL holds its token.
        let error = error.without_url();
        let mut cause: &dyn std::error::Error = &error;
        while let Some(deeper) = cause.source() {
            cause = deeper;
        }
        Self::Transient(cause.to_string())
    }
}

/// The body of an error response.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct Details {
    code: u32,
    retry_after: Option<f64>,
    pub global: bool,
}

impl Details {
    pub fn classify(&self, status: u16, retry_after_header: Option<Duration>) -> SendError {
        let refusal = match (status, self.code) {
            (429, _) => {
                let wait = self
                    .retry_after
                    .and_then(wait_from_seconds)
                    .or(retry_after_header);
                return SendError::RateLimited(wait.unwrap_or(SECOND));
            }
            (401, _) => return SendError::BadToken,
            (408 | 500.., _) => return SendError::Transient(format!("Discord answered {status}")),
            (_, 10003) => ApiError::ChannelGone,
            (_, 10008) => ApiError::MessageGone,
            (_, 40060) => ApiError::AlreadyAnswered,
            (_, 50001) => ApiError::NoAccess,
            (_, 50013) => ApiError::MissingPermission,
            (_, 160_004) => ApiError::ThreadExists,
            (_, 160_005) => ApiError::ThreadLocked,
            (status, code) => ApiError::Other { status, code },
        };
        SendError::Denied(refusal)
    }
}

pub(super) fn wait_from_seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds)
        .ok()
        .map(|wait| wait.min(HOUR))
}
