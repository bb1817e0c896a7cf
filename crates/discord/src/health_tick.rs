//! Regular upkeep: storing that the bot is alive, checking the lease, and erasing old data.

use hexroutes_matches::time::{HOUR, SECOND, Timestamp};
use hexroutes_service::players::names;
use hexroutes_service::puzzles::daily;
use hexroutes_service::queries::{erasure, lists};
use hexroutes_service::store::{Claim, DB_TIMEOUT, Lease, StoreError, within};

use crate::{Bot, Messages};

/// Runs until another process has taken this one's shards.
pub async fn run(bot: &Bot, lease: &mut Lease) {
    tokio::select! {
        () = beat(bot, lease) => {}
        () = bot.matches.health.confirm_recoveries() => {}
        () = bot.rest.probe_bans() => {}
        () = erase_old_data(bot) => {}
    }
}

async fn beat(bot: &Bot, lease: &mut Lease) {
    let health = &bot.matches.health;
    let mut is_away = false;
    loop {
        health.set_blocked(bot.rest.is_blocked(), bot.clock.now());
        let stored = match lease.claim(health.shards()).await {
            Ok(Claim::Taken | Claim::OtherTotal) => return health.interrupt(),
            Ok(Claim::Held) => within(DB_TIMEOUT, store_beat(bot)).await,
            Err(error) => Err(error),
        };
        match &stored {
            Err(error) if !is_away => {
                tracing::error!(%error, "the database is away, so clocks are stopped");
            }
            Ok(()) if is_away => tracing::info!("the database is back"),
            _ => {}
        }
        is_away = stored.is_err();
        if is_away {
            health.interrupt();
        }
        health.beat_due().await;
    }
}

async fn store_beat(bot: &Bot) -> Result<(), StoreError> {
    let health = &bot.matches.health;
    for shard in health.beat(&bot.store, bot.clock.now()).await? {
        // Their ready check should not wait for the deadline to come round.
        lists::call_speed_matches(&bot.store, health.shards().only(shard)).await?;
    }
    Ok(())
}

/// Hourly by Discord's clock, which may jump, as it does when a suspended host wakes.
async fn erase_old_data(bot: &Bot) {
    let health = &bot.matches.health;
    let mut last_run = Timestamp::AT_ONCE;
    loop {
        let now = bot.clock.now();
        let is_connected = |shard| health.is_shard_connected(shard);
        if now.since(last_run) >= HOUR && health.shards().ids().all(is_connected) {
            last_run = now;
            let erase = async {
                health.prune(&bot.store, now).await?;
                erasure::departed_servers::<Messages>(&bot.store, health, now).await?;
                daily::prune(&bot.store, now).await?;
                bot.links.prune().await?;
                names::prune(&bot.store).await
            };
            if let Err(error) = within(HOUR, erase).await {
                tracing::warn!(%error, "old data was not erased");
            }
        }
        tokio::time::sleep(SECOND).await;
    }
}
