//! Why the program stops, each as one sentence that says what to do.

use std::net::SocketAddr;

use crate::environment::ConfigError;
use crate::render::RenderFileError;
use hexroutes_discord::SendError;
use hexroutes_service::store::{CopyError, OpenError};

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Open(#[from] OpenError),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error(transparent)]
    Render(#[from] RenderFileError),
    #[error(
        "Discord rejected the token: copy a new one from the Bot page of the Developer Portal into DISCORD_TOKEN."
    )]
    BadToken,
    #[error(
        "Discord refused the Message Content intent: turn it on in the Developer Portal, or unset READ_MESSAGES."
    )]
    IntentRefused,
    #[error(
        "Cannot get started with Discord ({0}): check the network, and DISCORD_API_URL if it is set."
    )]
    Unreachable(SendError),
    #[error("Cannot listen on {0} ({1}): choose another address or port.")]
    CannotListen(SocketAddr, std::io::Error),
    #[error("The system refused something ({0}): check its limits on files and memory.")]
    System(#[from] std::io::Error),
}

impl From<SendError> for Failure {
    fn from(error: SendError) -> Self {
        match error {
            SendError::BadToken => Self::BadToken,
            other => Self::Unreachable(other),
        }
    }
}
