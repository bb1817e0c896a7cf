//! `hexroutes check`: everything that starting needs, short of identifying on the gateway.

use crate::Failure;
use crate::config::Config;

pub async fn run(config: &Config) -> Result<(), Failure> {
    println!(
        "Settings: ok ({} requests a second, bare moves {}, metrics {})",
        config.bot.rate_limit,
        if config.bot.read_messages {
            "on"
        } else {
            "off"
        },
        config
            .metrics_addr
            .map_or("off".to_owned(), |address| format!("on {address}")),
    );
    Ok(hexroutes_discord::check(&config.bot, |line| println!("{line}")).await?)
}
