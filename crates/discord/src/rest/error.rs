//! Discord's failures, sorted by what to do about them.

use std::fmt;
use std::time::Duration;

use hexroutes_matches::time::{HOUR, SECOND};
use serde::Deserialize;

/// How long everything waits after a 429 that names no time.
const BLOCK_WAIT: Duration = Duration::from_secs(10);
/// The most characters of a body that go into the log.
const LOGGED_LENGTH: usize = 1000;

#[derive(Debug, thiserror::Error)]
pub enum SendError {
    /// A 5xx, a time-out, a broken connection, or a block in front of Discord. The request may
    /// have taken effect.
    #[error("{0}")]
    Transient(String),
    #[error("rate limited for another {:.1} s", .0.as_secs_f64())]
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
    /// The bot cannot see the channel, or is not in the server at all.
    NoAccess,
    MissingPermission,
    ThreadLocked,
    ThreadExists,
    AlreadyAnswered,
    InteractionExpired,
    Other {
        status: u16,
        code: u32,
    },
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

/// A response that is not a success.
pub(super) struct ErrorResponse {
    pub status: u16,
    pub retry_after: Option<Duration>,
    /// Whether it has an `X-RateLimit-Scope` header.
    pub has_scope: bool,
    /// `None` if it is not Discord's JSON, as when Cloudflare answers with a page.
    pub body: Option<ErrorBody>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    code: u32,
    message: String,
    errors: Option<serde_json::Value>,
    retry_after: Option<f64>,
    global: bool,
}

impl ErrorResponse {
    fn body_retry_after(&self) -> Option<Duration> {
        wait_from_seconds(self.body.as_ref()?.retry_after?)
    }

    /// Whether a 429 blocks this address altogether, instead of coming from one of Discord's limits.
    pub fn is_block(&self) -> bool {
        !self.has_scope && self.body_retry_after().is_none()
    }

    /// Whether Cloudflare answered 403, be it to this request alone or to the address.
    pub fn is_cloudflare_403(&self) -> bool {
        // 40333 is Discord's code for a request that Cloudflare has blocked.
        self.status == 403 && self.body.as_ref().is_none_or(|body| body.code == 40333)
    }

    pub fn is_global(&self) -> bool {
        self.body.as_ref().is_some_and(|body| body.global)
    }

    pub fn classify(&self) -> SendError {
        let code = self.body.as_ref().map(|body| body.code);
        let refusal = match (self.status, code) {
            (429, _) => {
                let otherwise = if self.is_block() { BLOCK_WAIT } else { SECOND };
                let wait = self.body_retry_after().or(self.retry_after);
                return SendError::RateLimited(wait.unwrap_or(otherwise));
            }
            (401, _) => return SendError::BadToken,
            (408 | 500.., _) => {
                return SendError::Transient(format!("Discord answered {}", self.status));
            }
            _ if self.is_cloudflare_403() => return SendError::Transient(self.to_string()),
            (_, Some(10003)) => ApiError::ChannelGone,
            (_, Some(10008)) => ApiError::MessageGone,
            (_, Some(40060)) => ApiError::AlreadyAnswered,
            (_, Some(50001)) => ApiError::NoAccess,
            (_, Some(50013)) => ApiError::MissingPermission,
            (_, Some(160_004)) => ApiError::ThreadExists,
            (_, Some(160_005)) => ApiError::ThreadLocked,
            (status, code) => ApiError::Other {
                status,
                code: code.unwrap_or(0),
            },
        };
        SendError::Denied(refusal)
    }
}

impl fmt::Display for ErrorResponse {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "status {}", self.status)?;
        let Some(body) = &self.body else {
            return f.write_str(" from Cloudflare or a proxy, with no error from Discord");
        };
        write!(f, ", code {}, message {:?}", body.code, body.message)?;
        match &body.errors {
            Some(errors) => write!(f, ", errors {:.LOGGED_LENGTH$}", errors.to_string()),
            None => Ok(()),
        }
    }
}

pub(super) fn wait_from_seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds)
        .ok()
        .map(|wait| wait.min(HOUR))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn response(status: u16, body: &str) -> ErrorResponse {
        ErrorResponse {
            status,
            retry_after: None,
            has_scope: false,
            body: serde_json::from_str(body).ok(),
        }
    }

    #[test]
    fn only_a_missing_permission_is_classed_as_one() {
        let refusal = |body| match response(403, body).classify() {
            SendError::Denied(refusal) => Some(refusal),
            _ => None,
        };
        assert_eq!(
            refusal(r#"{"code":50013}"#),
            Some(ApiError::MissingPermission)
        );
        assert_eq!(refusal(r#"{"code":50001}"#), Some(ApiError::NoAccess));
        assert_eq!(refusal(r#"{"code":40333}"#), None);
        assert_eq!(refusal("<html>Access denied</html>"), None);
    }

    #[test]
    fn a_429_from_no_limit_of_discords_is_a_block() {
        for body in ["<html>", r#"{"code":0,"message":"You are being blocked"}"#] {
            let blocked = response(429, body);
            assert!(blocked.is_block());
            assert!(matches!(
                blocked.classify(),
                SendError::RateLimited(BLOCK_WAIT)
            ));
        }
        assert!(!response(429, r#"{"retry_after":0.5}"#).is_block());
    }
}
