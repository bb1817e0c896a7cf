//! `hexroutes check`: everything that starting needs, short of connecting to the gateway.

use crate::Failure;
use crate::config::Config;
use hexroutes_discord::RestClient;
use hexroutes_discord::setup::{GatewayInfo, Identity};
use hexroutes_service::shards::Shards;
use hexroutes_service::store::Store;

pub async fn run(config: &Config) -> Result<(), Failure> {
    let switch = |is_on| if is_on { "on" } else { "off" };
    println!(
        "Settings: ok ({} requests a second, bare moves {}, metrics {})",
        config.rate_limit,
        switch(config.read_messages),
        config
            .metrics_addr
            .map_or("off".to_owned(), |address| format!("on {address}")),
    );
    Store::check(&config.database).await?;
    println!("Database: ok ({})", config.database);
    let rest = RestClient::new(&config.token, config.api_url.clone(), config.rate_limit)?;
    let identity = Identity::fetch(&rest).await?;
    let recommended = Shards::all(GatewayInfo::fetch(&rest).await?.recommended_shards);
    println!(
        "Token: ok (shards {})",
        config.shards.unwrap_or(recommended)
    );
    println!("Invite link: {}", identity.invite_link());
    Ok(())
}
