//! Running the bot with its monitor.

use std::sync::Arc;

use hexroutes_discord::Status;
use hexroutes_matches::Chance;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::assets::RENDERER;
use crate::config::Config;
use crate::{Failure, monitor};

/// Runs the bot until `stop`, or until something happens that only an operator can mend.
pub async fn run(
    config: Config,
    chance: Arc<dyn Chance>,
    stop: CancellationToken,
) -> Result<(), Failure> {
    let (status, watched) = watch::channel(Status::Starting);
    let _monitor = match config.metrics_addr {
        Some(address) => {
            Some(monitor::start(address, watched, Arc::clone(&config.bot.metrics)).await?)
        }
        None => None,
    };
    Ok(hexroutes_discord::run(config.bot, &RENDERER, chance, stop, status).await?)
}
