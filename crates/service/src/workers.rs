//! Bounded pools that keep renders and searches off the async threads.

use std::sync::Arc;
use std::time::Duration;

use hexroutes_matches::ids::PlayerId;
use hexroutes_matches::time::SECOND;
use tokio::sync::Semaphore;
use tokio::task::JoinError;

use crate::health::mark_event_applied;
use crate::quota::{OverQuota, Quota};

/// Runs CPU-heavy jobs, a few at a time, in the order that they came.
pub struct Pool {
    threads: usize,
    slots: Arc<Semaphore>,
    /// One clone is held by each job that is waiting or running.
    jobs: Arc<()>,
}

impl Pool {
    fn new(threads: usize) -> Self {
        Self {
            threads,
            slots: Arc::new(Semaphore::new(threads)),
            jobs: Arc::new(()),
        }
    }

    /// Jobs waiting or running.
    fn load(&self) -> usize {
        Arc::strong_count(&self.jobs) - 1
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        self.run_within(Duration::ZERO, |_| job()).await
    }

    /// Runs a job that is told its time limit: `most`, or less when others are waiting, so that
    /// the whole queue drains in about that long.
    pub async fn run_within<T: Send + 'static>(
        &self,
        most: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let counted = Arc::clone(&self.jobs);
        let load_on_arrival = self.load();
        let slot = Arc::clone(&self.slots).acquire_owned().await;
        let sharers = self.load().max(load_on_arrival).div_ceil(self.threads);
        let limit = most / sharers as u32;
        let hold_slot_while_working = move || {
            let _held = (slot, counted);
            job(limit)
        };
        tokio::task::spawn_blocking(hold_slot_while_working).await
    }
}

#[derive(Debug)]
pub enum WorkError {
    /// Too many people are waiting for the pool.
    Busy,
    OverQuota(OverQuota),
    Panicked(JoinError),
}

/// A pool for work that no match waits for. It refuses work rather than let its queue grow.
pub struct OptionalPool {
    pool: Pool,
    /// The most jobs waiting or running.
    capacity: usize,
    quota: Arc<Quota>,
    /// What a job takes from its person's quota.
    cost: Duration,
}

impl OptionalPool {
    pub async fn run<T: Send + 'static>(
        &self,
        player: PlayerId,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        self.run_within(player, Duration::ZERO, |_| job()).await
    }

    /// Runs a job that is told its time limit, as [`Pool::run_within`] does.
    pub async fn run_within<T: Send + 'static>(
        &self,
        player: PlayerId,
        most: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, WorkError> {
        mark_event_applied();
        let admitted = self.quota.admit(player, self.cost).await;
        let _permit = admitted.map_err(WorkError::OverQuota)?;
        if self.pool.load() >= self.capacity {
            return Err(WorkError::Busy);
        }
        let done = self.pool.run_within(most, job).await;
        done.map_err(WorkError::Panicked)
    }
}

/// Each kind of work has its own pool, so none waits behind another.
pub struct Workers {
    /// The boards of live matches, and nothing else.
    pub renders: Pool,
    /// The pictures that end tournaments.
    pub charts: Pool,
    /// The computer's turns. It leaves a core free for people's matches.
    pub searches: Pool,
    search_quota: Quota,
    /// Private boards, lessons and charts.
    pub pictures: OptionalPool,
    pub replays: OptionalPool,
    pub hints: OptionalPool,
    pub reviews: OptionalPool,
    /// Single positions, for the analysis board.
    pub analyses: OptionalPool,
}

impl Default for Workers {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = cores.div_ceil(4);
        let optional = |jobs_a_thread: usize, quota: &Arc<Quota>, cost| OptionalPool {
            pool: Pool::new(threads),
            capacity: threads * jobs_a_thread,
            quota: Arc::clone(quota),
            cost,
        };
        // The three long kinds share a quota, so one person keeps at most one of their threads busy.
        let (short, long) = (Arc::new(Quota::new(1, 8)), Arc::new(Quota::new(1, 3)));
        Self {
            renders: Pool::new(cores),
            charts: Pool::new(1),
            searches: Pool::new((cores - 1).clamp(1, 8)),
            search_quota: Quota::new(1, usize::MAX),
            pictures: optional(200, &short, Duration::from_millis(400)),
            replays: optional(20, &long, 6 * SECOND),
            hints: optional(100, &long, 2 * SECOND),
            // With more waiting, each review would be too shallow to trust.
            reviews: optional(6, &long, 10 * SECOND),
            // Its callers count their requests before the checks that come first.
            analyses: optional(8, &Arc::new(Quota::new(1, 2)), Duration::ZERO),
        }
    }
}

impl Workers {
    /// Runs the computer's turn against `player`. All of one person's games share one place in
    /// the queue and one time limit, so having many takes nothing more from other people's.
    pub async fn search_against<T: Send + 'static>(
        &self,
        player: PlayerId,
        most: Duration,
        job: impl FnOnce(Duration) -> T + Send + 'static,
    ) -> Result<T, JoinError> {
        let permit = self.search_quota.wait(player).await;
        let share = most / permit.pending as u32;
        self.searches.run_within(share, job).await
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU64;
    use std::sync::atomic::{AtomicUsize, Ordering};

    use futures_util::FutureExt;
    use futures_util::future::join_all;

    use super::*;

    fn person(number: usize) -> PlayerId {
        PlayerId(NonZeroU64::MIN.saturating_add(number as u64))
    }

    #[tokio::test]
    async fn boards_and_turns_go_on_while_every_optional_pool_is_full() {
        let workers = Workers::default();
        let (mut stuck, mut waiting) = (Vec::new(), Vec::new());
        for optional in [
            &workers.pictures,
            &workers.replays,
            &workers.hints,
            &workers.reviews,
            &workers.analyses,
        ] {
            let Pool { slots, threads, .. } = &optional.pool;
            stuck.push(slots.acquire_many(*threads as u32).await.unwrap());
            for _ in 0..optional.capacity {
                let job = tokio::task::unconstrained(optional.run(person(waiting.len()), || ()));
                let mut job = Box::pin(job);
                assert!(job.as_mut().now_or_never().is_none());
                waiting.push(job);
            }
            let one_more = optional.run(person(waiting.len()), || ()).await;
            assert!(matches!(one_more, Err(WorkError::Busy)));
        }
        assert_eq!(workers.renders.run(|| "board").await.unwrap(), "board");
        let turn = workers.search_against(person(0), SECOND, |limit| limit);
        assert_eq!(turn.await.unwrap(), SECOND);
    }

    #[tokio::test]
    async fn fifty_games_of_one_person_share_one_place_in_the_queue() {
        let workers = Workers::default();
        let players = [[person(0); 50].as_slice(), &[person(1)]].concat();
        let turn = |player| workers.search_against(player, SECOND, |limit| limit);
        let mut limits = join_all(players.into_iter().map(turn)).await;
        assert!(limits.pop().unwrap().unwrap() >= SECOND / 2);
        assert!(limits.into_iter().flatten().sum::<Duration>() < 3 * SECOND);
    }

    #[tokio::test]
    async fn a_crowd_takes_turns_and_thinks_less_deeply() {
        static RUNNING: AtomicUsize = AtomicUsize::new(0);
        let (pool, second) = (Pool::new(1), Duration::from_secs(1));
        let job = |limit| {
            let others = RUNNING.fetch_add(1, Ordering::SeqCst);
            std::thread::yield_now();
            RUNNING.fetch_sub(1, Ordering::SeqCst);
            (others, limit)
        };
        assert_eq!(pool.run_within(second, job).await.unwrap(), (0, second));

        let busy = pool.slots.acquire().await.unwrap();
        let crowd = join_all((0..50).map(|_| pool.run_within(second, job)));
        let release = async {
            while pool.load() < 50 {
                tokio::task::yield_now().await;
            }
            drop(busy);
        };
        for result in tokio::join!(crowd, release).0 {
            let (others, limit) = result.unwrap();
            assert!(
                others == 0 && limit <= second / 25,
                "{others} others, {limit:?}"
            );
        }
    }
}
