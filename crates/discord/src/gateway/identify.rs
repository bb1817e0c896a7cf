//! Keeping identifies within Discord's two limits: so many in five seconds, and so many a day.

use std::time::Duration;

use tokio::sync::{Mutex, MutexGuard};
use tokio::time::{Instant, sleep, sleep_until};

use super::connection::{Disconnect, step};
use crate::RestClient;
use crate::setup::GatewayInfo;

/// Discord's five seconds, and a margin for an identify that was slow to arrive.
const SPACING: Duration = Duration::from_millis(5200);

pub struct IdentifyQueue {
    started: Instant,
    /// When each of Discord's `max_concurrency` buckets last identified.
    buckets: Vec<Mutex<Option<Instant>>>,
}

/// The right to identify now, at `url`.
pub struct Permit<'a> {
    pub url: String,
    last_identify: MutexGuard<'a, Option<Instant>>,
}

impl Permit<'_> {
    /// A permit that is only dropped, because the connection failed, delays nobody.
    pub fn spend(mut self) {
        *self.last_identify = Some(Instant::now());
    }
}

impl IdentifyQueue {
    pub fn new(info: &GatewayInfo) -> Self {
        let buckets = info.max_concurrency().max(1);
        Self {
            started: Instant::now(),
            buckets: (0..buckets).map(|_| Mutex::default()).collect(),
        }
    }

    pub async fn wait(&self, shard: u32, rest: &RestClient) -> Result<Permit<'_>, Disconnect> {
        let bucket = &self.buckets[shard as usize % self.buckets.len()];
        let last_identify = bucket.lock().await;
        if let Some(last) = *last_identify {
            sleep_until(last + SPACING).await;
        }
        // Other processes spend the same allowance, so Discord's own count is read each time.
        let info = step("the gateway's address", GatewayInfo::fetch(rest)).await?;
        let since_last = last_identify.unwrap_or(self.started).elapsed();
        let delay = info.identify_delay(self.buckets.len() as u64, since_last);
        if !delay.is_zero() {
            tracing::warn!(
                shard,
                "waiting {} s, because today's identify allowance is running out",
                delay.as_secs()
            );
            sleep(delay).await;
        }
        Ok(Permit {
            url: info.url,
            last_identify,
        })
    }
}
