//! Bounded pools that keep renders and searches off the async threads.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::Semaphore;
use tokio::task::JoinError;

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
    pub fn load(&self) -> usize {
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

pub struct Workers {
    pub renders: Pool,
    /// Leaves a core free, so that people's matches do not wait for the computer.
    pub searches: Pool,
    /// Apart from searches, so that a long review never delays a turn.
    pub reviews: Pool,
}

impl Workers {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self {
            renders: Pool::new(cores),
            searches: Pool::new((cores - 1).clamp(1, 8)),
            reviews: Pool::new(1),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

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
        let crowd = futures_util::future::join_all((0..50).map(|_| pool.run_within(second, job)));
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
