//! The steady background beat: heartbeats, probes, the lease, and erasing departed servers.

use std::time::Duration;

use tokio::time::{Instant, MissedTickBehavior};

use crate::common::time::{HOUR, Moment, SECOND};
use crate::discord::Bot;
use crate::discord::gateway::{Gateway, Probes};
use crate::matches::queries::{erasure, lists};
use crate::store::{Claim, Lease, PATIENCE, StoreError, within};

const PULSE: Duration = Duration::from_millis(125);

/// Runs until another process has taken this one's shards.
pub async fn keep_pulse(bot: &Bot, gateway: &Gateway, lease: &mut Lease) {
    tokio::select! {
        () = beat(bot, gateway, lease) => {}
        () = erase_departed_servers(bot) => {}
    }
}

async fn beat(bot: &Bot, gateway: &Gateway, lease: &mut Lease) {
    let hearing = &bot.matches.hearing;
    let mut ticks = tokio::time::interval(PULSE);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let mut probes = Probes::default();
    let (mut lease_checked, mut is_away) = (Instant::now(), false);
    loop {
        ticks.tick().await;
        gateway.probe(&mut probes).await;
        let mut claim = Ok(Claim::Held);
        if is_away || lease_checked.elapsed() >= SECOND {
            (claim, lease_checked) = (lease.claim(hearing.shards()).await, Instant::now());
        }
        let beaten = match claim {
            Ok(Claim::Taken | Claim::OtherTotal) => return hearing.interrupt(),
            Ok(Claim::Held) => within(PATIENCE, store_heartbeat(bot)).await,
            Err(error) => Err(error),
        };
        match &beaten {
            Err(error) if !is_away => {
                tracing::error!(%error, "the database is away, so clocks are stopped");
                is_away = true;
            }
            // A beat that had nothing to write proves nothing.
            Ok(()) if is_away && !hearing.lacks_database() => {
                tracing::info!("the database is back");
                is_away = false;
            }
            _ => {}
        }
        if beaten.is_err() {
            hearing.interrupt();
            tokio::time::sleep(SECOND / 2).await;
        }
    }
}

async fn store_heartbeat(bot: &Bot) -> Result<(), StoreError> {
    let hearing = &bot.matches.hearing;
    for shard in hearing.pulse(&bot.store, bot.clock.now()).await? {
        // Their ready check should not wait for the deadline to come round.
        lists::call_speed_matches(&bot.store, hearing.shards().only(shard)).await?;
    }
    Ok(())
}

async fn erase_departed_servers(bot: &Bot) {
    let mut last_run = Moment::AT_ONCE;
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
