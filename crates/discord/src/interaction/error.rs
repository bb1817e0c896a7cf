//! Why a command or a press was not carried out, and what the player is told.

use hexroutes_matches::time::SECOND;
use hexroutes_service::quota::OverQuota;
use hexroutes_service::store::StoreError;
use hexroutes_service::workers::WorkError;
use hexroutes_words::{Message, message};

use super::Response;
use crate::{Bot, Error, views};

#[derive(Debug, thiserror::Error)]
pub enum InteractionError {
    /// The request cannot be granted, and this response says why.
    #[error("the request was refused")]
    Refused(Box<Response>),
    /// A failure of ours. It is logged, and the player gets an apology.
    #[error(transparent)]
    Failed(Error),
}

impl InteractionError {
    pub fn refused(reason: impl Into<String>) -> Self {
        Response::private(reason).into()
    }

    /// For a command or a control that this version does not know.
    pub fn outdated() -> Self {
        Self::refused(views::errors::OUTDATED)
    }
}

impl From<Response> for InteractionError {
    fn from(refusal: Response) -> Self {
        Self::Refused(Box::new(refusal))
    }
}

impl<E: Into<Error>> From<E> for InteractionError {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

impl From<OverQuota> for InteractionError {
    fn from(reason: OverQuota) -> Self {
        Self::refused(over_quota(reason))
    }
}

impl From<WorkError> for InteractionError {
    fn from(error: WorkError) -> Self {
        match error {
            WorkError::Busy => Self::refused(message!("analysis-busy")),
            WorkError::OverQuota(reason) => reason.into(),
            WorkError::Panicked(panic) => panic.into(),
        }
    }
}

fn over_quota(reason: OverQuota) -> Message {
    match reason {
        OverQuota::TooManyAtOnce => message!("limit-at-once"),
        OverQuota::TooOften { retry_after } => {
            message!(
                "limit-too-often",
                seconds = (retry_after + SECOND).as_secs()
            )
        }
    }
}

/// What a player is told about a failure. It says that clocks are stopped only when they are.
pub fn apology(bot: &Bot, error: &Error) -> String {
    let clocks_are_stopped = bot.matches.health.lacks_database();
    match error {
        Error::Store(StoreError::Unreadable(_)) => views::errors::UNREADABLE.into(),
        Error::DatabaseAway => views::errors::NOT_SAVED.into(),
        Error::Store(_) | Error::TimedOut if clocks_are_stopped => views::errors::NOT_SAVED.into(),
        Error::Store(_) => message!("failure-query").into(),
        _ => views::errors::WENT_WRONG.into(),
    }
}
