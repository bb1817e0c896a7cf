//! Trying everything that starting needs, without identifying or changing any data.

use hexroutes_service::store::Store;

use crate::gateway::Connection;
use crate::setup::{GatewayInfo, Identity};
use crate::{Options, RestClient, RunError, application};

/// Passes a line to `report` for each part that works, and stops at the first that does not.
pub async fn check(options: &Options, report: impl Fn(String)) -> Result<(), RunError> {
    let store = Store::check(&options.database).await?;
    report(format!("Database: ok ({})", options.database));
    let checked = check_discord(options, &store, report).await;
    store.close().await;
    checked
}

async fn check_discord(
    options: &Options,
    store: &Store,
    report: impl Fn(String),
) -> Result<(), RunError> {
    let rest = RestClient::new(options)?;
    let identity = Identity::fetch(&rest).await?;
    application::verify(store, &rest, identity).await?;
    let info = GatewayInfo::fetch(&rest).await?;
    let shards = options.shards.unwrap_or(info.recommended_shards);
    report(format!("Token: ok (shards {shards})"));
    match Connection::open(&info.url).await {
        Ok(connection) => connection.close().await,
        Err(cause) => {
            return Err(RunError::GatewayUnreachable {
                url: info.url,
                cause: cause.to_string(),
            });
        }
    }
    report(format!("Gateway: ok ({})", info.url));
    report(format!("Invite link: {}", identity.invite_link()));
    Ok(())
}
