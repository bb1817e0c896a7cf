//! The steady background beat: heartbeats, probes, the lease, and erasing departed servers.

use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior};

use crate::Bot;
use crate::gateway::{Gateway, Probes};
use hexroutes_matches::time::{HOUR, SECOND, Timestamp};
use hexroutes_service::queries::{erasure, lists};
use hexroutes_service::store::{Claim, DB_TIMEOUT, Lease, StoreError, within};

const PULSE: Duration = Duration::from_millis(125);

/// Runs until another process has taken this one's shards.
pub async fn run(bot: &Bot, gateway: &Gateway, lease: &mut Lease) {
    tokio::select! {
        () = beat(bot, gateway, lease) => {}
        () = erase_departed_servers(bot) => {}
    }
}

async fn beat(bot: &Bot, gateway: &Gateway, lease: &mut Lease) {
    let health = &bot.matches.health;
    let mut ticks = tokio::time::interval(PULSE);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut probes = Probes::default();
    let (mut lease_checked, mut is_away) = (Instant::now(), false);
    loop {
        ticks.tick().await;
        gateway.probe(&mut probes).await;
        let mut claim = Ok(Claim::Held);
        if is_away || lease_checked.elapsed() >= SECOND {
            (claim, lease_checked) = (lease.claim(health.shards()).await, Instant::now());
        }
        let beaten = match claim {
            Ok(Claim::Taken | Claim::OtherTotal) => return health.interrupt(),
            Ok(Claim::Held) => within(DB_TIMEOUT, store_heartbeat(bot)).await,
            Err(error) => Err(error),
        };
        match &beaten {
            Err(error) if !is_away => {
                tracing::error!(%error, "the database is away, so clocks are stopped");
                is_away = true;
            }
            // A beat that had nothing to write proves nothing.
            Ok(()) if is_away && !health.lacks_database() => {
                tracing::info!("the database is back");
                is_away = false;
            }
            _ => {}
        }
        if beaten.is_err() {
            health.interrupt();
            tokio::time::sleep(SECOND / 2).await;
        }
    }
}

async fn store_heartbeat(bot: &Bot) -> Result<(), StoreError> {
    let health = &bot.matches.health;
    for shard in health.pulse(&bot.store, bot.clock.now()).await? {
        // Their ready check should not wait for the deadline to come round.
        lists::call_speed_matches(&bot.store, health.shards().only(shard)).await?;
    }
    Ok(())
}

async fn erase_departed_servers(bot: &Bot) {
    let mut last_run = Timestamp::AT_ONCE;
    loop {
        let now = bot.clock.now();
        if now.since(last_run) >= HOUR {
            last_run = now;
            if let Err(error) = within(HOUR, erasure::departed_servers(&bot.store, now)).await {
                tracing::warn!(%error, "departed servers were not erased");
            }
        }
        tokio::time::sleep(SECOND).await;
    }
}
