//! Each person's share of something that everyone uses.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::MINUTE;
use moka::policy::EvictionPolicy;
use moka::sync::Cache;
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::Instant;

use crate::lock;

/// How much a rested person may spend at once. It comes back at the rate that time passes, so a
/// cost of ten seconds allows six at once, and then one every ten seconds.
const BURST: Duration = MINUTE;
const TRACKED_PEOPLE: u64 = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OverQuota {
    /// The person's earlier requests are still being worked on.
    TooManyAtOnce,
    TooOften {
        retry_after: Duration,
    },
}

/// A rate limit and a queue for each person.
pub struct Quota {
    /// How many of a person's requests may run at once.
    max_running: usize,
    /// How many may be waiting or running.
    max_pending: usize,
    people: Cache<PlayerId, Arc<Usage>>,
}

struct Usage {
    /// One clone is held by each request that is waiting or running.
    queue: Arc<Semaphore>,
    /// When all that the person has spent will have come back.
    rested_at: Mutex<Instant>,
}

/// Counts as one of the person's running requests until it is dropped.
pub struct Permit {
    /// How many of their requests were pending when this one came or began, itself included.
    pub pending: usize,
    _slot: Option<OwnedSemaphorePermit>,
}

impl Quota {
    pub fn new(max_running: usize, max_pending: usize) -> Self {
        let people = Cache::builder()
            .max_capacity(TRACKED_PEOPLE)
            .eviction_policy(EvictionPolicy::lru())
            .time_to_idle(2 * BURST)
            .build();
        Self {
            max_running,
            max_pending,
            people,
        }
    }

    /// Counts a request that need not wait for the person's others. A refusal costs nothing.
    pub fn spend(&self, player: PlayerId, cost: Duration) -> Result<(), OverQuota> {
        self.usage(player).spend(cost)
    }

    /// Adds a cost that was not known in advance. It may leave the person in debt.
    pub fn charge(&self, player: PlayerId, cost: Duration) {
        let usage = self.usage(player);
        let mut rested_at = lock(&usage.rested_at);
        *rested_at = Instant::now().max(*rested_at) + cost;
    }

    /// Counts a request, and waits for the person's earlier ones. A refusal does not wait.
    pub async fn admit(&self, player: PlayerId, cost: Duration) -> Result<Permit, OverQuota> {
        let usage = self.usage(player);
        if usage.pending() >= self.max_pending {
            return Err(OverQuota::TooManyAtOnce);
        }
        usage.spend(cost)?;
        Ok(usage.wait().await)
    }

    /// Waits for the person's earlier requests, for work that must not be refused.
    pub async fn wait(&self, player: PlayerId) -> Permit {
        self.usage(player).wait().await
    }

    fn usage(&self, player: PlayerId) -> Arc<Usage> {
        self.people.get_with(player, || {
            Arc::new(Usage {
                queue: Arc::new(Semaphore::new(self.max_running)),
                rested_at: Mutex::new(Instant::now()),
            })
        })
    }
}

impl Usage {
    fn pending(&self) -> usize {
        Arc::strong_count(&self.queue) - 1
    }

    fn spend(&self, cost: Duration) -> Result<(), OverQuota> {
        let (now, mut rested_at) = (Instant::now(), lock(&self.rested_at));
        let spent = rested_at.saturating_duration_since(now) + cost;
        if spent > BURST {
            let retry_after = spent - BURST;
            return Err(OverQuota::TooOften { retry_after });
        }
        *rested_at = now + spent;
        Ok(())
    }

    async fn wait(&self) -> Permit {
        let queue = Arc::clone(&self.queue);
        let pending_on_arrival = self.pending();
        let slot = queue.acquire_owned().await.ok();
        Permit {
            pending: self.pending().max(pending_on_arrival),
            _slot: slot,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;
    use std::pin::pin;

    use futures_util::FutureExt;

    use super::*;
    use hexroutes_matches::time::SECOND;

    const ANN: PlayerId = PlayerId(NonZeroU64::MIN);
    const BOB: PlayerId = PlayerId(NonZeroU64::MAX);

    #[tokio::test(start_paused = true)]
    async fn a_burst_is_followed_by_a_steady_rate() {
        let (quota, cost) = (Quota::new(1, 1), 10 * SECOND);
        let allowed = |player| {
            (0..20)
                .filter(|_| quota.spend(player, cost).is_ok())
                .count()
        };
        assert_eq!(allowed(ANN), 6);
        tokio::time::advance(3 * SECOND).await;
        let retry_after = 7 * SECOND;
        assert_eq!(
            quota.spend(ANN, cost),
            Err(OverQuota::TooOften { retry_after })
        );
        assert_eq!(allowed(BOB), 6);
        tokio::time::advance(retry_after).await;
        assert_eq!(allowed(ANN), 1);
        tokio::time::advance(60 * MINUTE).await;
        quota.charge(ANN, 3 * cost);
        assert_eq!(allowed(ANN), 3);
    }

    #[tokio::test]
    async fn a_person_waits_only_for_their_own_requests() {
        let quota = Quota::new(1, 2);
        let first = quota.admit(ANN, SECOND).await.unwrap();
        let mut second = pin!(quota.admit(ANN, SECOND));
        assert!(second.as_mut().now_or_never().is_none());
        let third = quota.admit(ANN, SECOND).now_or_never().unwrap();
        assert_eq!(third.err(), Some(OverQuota::TooManyAtOnce));
        assert!(quota.admit(BOB, SECOND).now_or_never().unwrap().is_ok());
        drop(first);
        assert_eq!(second.await.unwrap().pending, 2);
    }
}
