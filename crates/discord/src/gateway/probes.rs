//! Proving that a shard's connection still delivers, since serenity takes about 40 seconds to
//! notice one that has gone silent.

use std::collections::HashMap;
use std::time::Duration;

use serenity::all::{ConnectionStage, ShardId, ShardManager};

use hexroutes_matches::time::Timestamp;
use hexroutes_service::health::GatewayHealth;

const HEARTBEAT: &str = r#"{"op":1,"d":null}"#;

/// Each shard's latency as last seen. serenity reports no heartbeat's reply, but every reply
/// changes that figure.
#[derive(Default)]
pub struct Probes(HashMap<u32, Duration>);

impl Probes {
    /// Notes the replies that have come, and sends an extra heartbeat wherever one is wanted.
    pub async fn exchange(
        &mut self,
        manager: &ShardManager,
        health: &GatewayHealth,
        now: Timestamp,
    ) {
        let runners = manager.runners.lock().await;
        for (shard, runner) in runners.iter() {
            let has_replied = runner
                .latency
                .is_some_and(|latency| self.0.insert(shard.0, latency) != Some(latency));
            if has_replied && runner.stage == ConnectionStage::Connected {
                health.heard(shard.0, now);
            }
        }
        for shard in health.probes_due(now) {
            let runner = runners.get(&ShardId(shard));
            if let Some(runner) = runner.filter(|runner| runner.stage == ConnectionStage::Connected)
            {
                runner.runner_tx.websocket_message(HEARTBEAT.into());
            }
        }
    }
}
