//! Why the program stops, each as one sentence that says what to do.

use std::net::SocketAddr;
use std::process::ExitCode;

use hexroutes_discord::RunError;
use hexroutes_service::store::CopyError;

use crate::environment::ConfigError;
use crate::render::RenderFileError;

/// `EX_TEMPFAIL` of sysexits.h.
const TRY_AGAIN: u8 = 75;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error(transparent)]
    Config(#[from] ConfigError),
    #[error(transparent)]
    Bot(#[from] RunError),
    #[error(transparent)]
    Copy(#[from] CopyError),
    #[error(transparent)]
    Render(#[from] RenderFileError),
    #[error("Cannot listen on {0} ({1}): choose another address or port.")]
    CannotListen(SocketAddr, std::io::Error),
    #[error("The system refused something ({0}): check its limits on files and memory.")]
    System(#[from] std::io::Error),
}

impl Failure {
    /// The running bot's exit status, which tells a service manager whether to start it again.
    pub fn service_status(&self) -> ExitCode {
        match self {
            Self::Bot(error) if error.may_pass() => TRY_AGAIN.into(),
            Self::CannotListen(..) | Self::System(_) => TRY_AGAIN.into(),
            _ => ExitCode::FAILURE,
        }
    }
}
