//! Running the bot with its monitor and its web board.

use std::sync::Arc;

use hexroutes_discord::Status;
use hexroutes_matches::Chance;
use tokio::net::TcpListener;
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use crate::assets::RENDERER;
use crate::config::Config;
use crate::{Failure, monitor, web};

/// Runs the bot until `stop`, or until something happens that only an operator can mend.
pub async fn run(
    config: Config,
    chance: Arc<dyn Chance>,
    stop: CancellationToken,
) -> Result<(), Failure> {
    if let Some(missing) = config.missing_for_web {
        tracing::warn!("The web board is off, because {missing} is not set");
    }
    let listener = match config.web_addr {
        Some(address) => Some(web::listen(address).await?),
        None => None,
    };
    run_on(listener, config, chance, stop).await
}

/// The same with the web board's port open already.
pub async fn run_on(
    web_listener: Option<TcpListener>,
    config: Config,
    chance: Arc<dyn Chance>,
    stop: CancellationToken,
) -> Result<(), Failure> {
    let (status, watched) = watch::channel(Status::Starting);
    let _web = (web_listener.zip(config.bot.web_url.clone()))
        .map(|(listener, url)| web::start(listener, url, watched.clone()));
    let _monitor = match config.metrics_addr {
        Some(address) => {
            Some(monitor::start(address, watched, Arc::clone(&config.bot.metrics)).await?)
        }
        None => None,
    };
    Ok(hexroutes_discord::run(config.bot, &RENDERER, chance, stop, status).await?)
}
