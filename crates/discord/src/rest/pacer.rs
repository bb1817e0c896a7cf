//! Keeping under the global limit and under each route's, with speed boards first.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_service::lock;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};
use tokio::time::{Instant, sleep, sleep_until, timeout};

use super::SendError;
use super::call::Bucket;

/// A request that would be held for longer fails at once, so that no task waits on it.
pub(super) const LONGEST_HOLD: Duration = Duration::from_secs(20);
/// A slot is free again this long after Discord has counted its request.
const SLOT_REST: Duration = Duration::from_millis(1010);
/// An answer proves that it has. One that is slow is waited for no longer than this.
const LONGEST_FLIGHT: Duration = Duration::from_millis(240);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    /// Exempt from the global limit.
    Interaction,
    Speed,
    Slow,
    /// For what no match waits on, such as a reply in chat.
    Background,
}

/// The requests that a rate limit holds back.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Hold {
    Route(Bucket),
    /// All but answers to interactions.
    Global,
    Everything,
}

pub(super) struct Pacer {
    slots: Arc<Semaphore>,
    /// Most of the slots. The rest are kept free for speed boards.
    slow_share: Arc<Semaphore>,
    /// Lets one slow request queue for a slot at a time, so a speed board overtakes the others.
    slow_queue: tokio::sync::Mutex<()>,
    /// Lets one background request queue among the slow ones at a time.
    background_queue: tokio::sync::Mutex<()>,
    /// When each hold ends.
    holds: Mutex<HashMap<Hold, Instant>>,
}

/// The right to send one request.
pub(super) struct Ticket(Vec<OwnedSemaphorePermit>);

impl Ticket {
    pub async fn spend<T>(self, request: impl Future<Output = T>) -> T {
        let (_in_flight, landed) = oneshot::channel::<()>();
        if !self.0.is_empty() {
            tokio::spawn(async move {
                timeout(LONGEST_FLIGHT, landed).await.ok();
                sleep(SLOT_REST).await;
                drop(self);
            });
        }
        request.await
    }
}

impl Pacer {
    pub fn new(per_second: usize) -> Self {
        Self {
            slots: Arc::new(Semaphore::new(per_second)),
            slow_share: Arc::new(Semaphore::new(per_second - per_second / 10)),
            slow_queue: tokio::sync::Mutex::default(),
            background_queue: tokio::sync::Mutex::default(),
            holds: Mutex::default(),
        }
    }

    pub async fn admit(&self, lane: Lane, bucket: Bucket) -> Result<Ticket, SendError> {
        let mut permits = Vec::new();
        if lane == Lane::Interaction {
            self.wait_out(&[Hold::Everything]).await?;
            return Ok(Ticket(permits));
        }
        self.wait_out(&[Hold::Route(bucket)]).await?;
        let mut _first_in_background = None;
        if lane == Lane::Background {
            _first_in_background = Some(self.background_queue.lock().await);
        }
        let mut at_the_front = None;
        if lane != Lane::Speed {
            at_the_front = Some(self.slow_queue.lock().await);
            permits.extend(Arc::clone(&self.slow_share).acquire_owned().await);
        }
        permits.extend(Arc::clone(&self.slots).acquire_owned().await);
        drop(at_the_front);
        self.wait_out(&[Hold::Global, Hold::Everything]).await?;
        Ok(Ticket(permits))
    }

    pub fn hold(&self, hold: Hold, wait: Duration) {
        let (now, mut holds) = (Instant::now(), lock(&self.holds));
        holds.retain(|_, until| *until > now);
        let until = holds.entry(hold).or_insert(now);
        *until = (*until).max(now + wait);
    }

    pub fn is_held(&self, hold: Hold) -> bool {
        let until = lock(&self.holds).get(&hold).copied();
        until.is_some_and(|until| until > Instant::now())
    }

    async fn wait_out(&self, kinds: &[Hold]) -> Result<(), SendError> {
        let held_until = || {
            let holds = lock(&self.holds);
            kinds
                .iter()
                .filter_map(|kind| holds.get(kind))
                .max()
                .copied()
        };
        let give_up_at = Instant::now() + LONGEST_HOLD;
        while let Some(until) = held_until()
            && until > Instant::now()
        {
            if until > give_up_at {
                return Err(SendError::RateLimited(until - Instant::now()));
            }
            sleep_until(until).await;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use serenity::http::Route;

    use super::super::Call;
    use super::*;

    /// Returns when the request reached Discord.
    async fn send_delayed(pacer: &Pacer, lane: Lane, flight: Duration) -> Instant {
        let ticket = pacer
            .admit(lane, Call::get(Route::Gateway).bucket())
            .await
            .unwrap();
        ticket.spend(async { sleep(flight).await }).await;
        Instant::now()
    }

    async fn send(pacer: &Pacer, lane: Lane) -> Instant {
        send_delayed(pacer, lane, Duration::ZERO).await
    }

    #[tokio::test(start_paused = true)]
    async fn a_request_that_was_slow_to_arrive_does_not_crowd_the_next() {
        let pacer = Pacer::new(1);
        let slow = send_delayed(&pacer, Lane::Speed, Duration::from_millis(200)).await;
        assert!(send(&pacer, Lane::Speed).await - slow > Duration::from_secs(1));
    }

    #[tokio::test(start_paused = true)]
    async fn no_second_holds_more_than_the_limit() {
        let pacer = Pacer::new(50);
        let lanes = [Lane::Slow, Lane::Speed].into_iter().cycle().take(400);
        let mut sent = futures_util::future::join_all(lanes.map(|lane| send(&pacer, lane))).await;
        sent.sort();
        assert!(
            sent.windows(51)
                .all(|run| run[50] - run[0] > Duration::from_secs(1))
        );
        assert!(sent[399] - sent[0] < Duration::from_secs(9));
    }

    #[tokio::test(start_paused = true)]
    async fn a_slow_board_does_not_wait_behind_replies_in_chat() {
        let (pacer, start) = (Pacer::new(50), Instant::now());
        let replies = (0..500).map(|_| send(&pacer, Lane::Background));
        let board = async {
            sleep(Duration::from_millis(2500)).await;
            send(&pacer, Lane::Slow).await
        };
        let (_, sent_at) = tokio::join!(futures_util::future::join_all(replies), board);
        assert!(sent_at - start < Duration::from_millis(2500) + SLOT_REST);
    }

    #[tokio::test(start_paused = true)]
    async fn a_speed_board_does_not_wait_behind_a_backlog() {
        let (pacer, start) = (Pacer::new(50), Instant::now());
        let backlog = futures_util::future::join_all((0..500).map(|_| send(&pacer, Lane::Slow)));
        let late_speed_board = async {
            sleep(Duration::from_millis(2500)).await;
            send(&pacer, Lane::Speed).await
        };
        let (_, sent_at) = tokio::join!(backlog, late_speed_board);
        assert_eq!(sent_at - start, Duration::from_millis(2500));
    }

    #[tokio::test(start_paused = true)]
    async fn only_a_block_holds_back_interactions() {
        let (pacer, start) = (Pacer::new(50), Instant::now());
        let wait = Duration::from_secs(5);
        pacer.hold(Hold::Global, wait);
        assert_eq!(send(&pacer, Lane::Interaction).await, start);
        pacer.hold(Hold::Everything, wait);
        assert_eq!(send(&pacer, Lane::Interaction).await, start + wait);
    }

    #[tokio::test(start_paused = true)]
    async fn a_long_hold_fails_a_request_at_once() {
        let (pacer, start) = (Pacer::new(50), Instant::now());
        let long = Duration::from_secs(3000);
        pacer.hold(Hold::Everything, long);
        for lane in [Lane::Interaction, Lane::Speed, Lane::Slow] {
            let admitted = pacer.admit(lane, Call::get(Route::Gateway).bucket()).await;
            assert!(matches!(admitted, Err(SendError::RateLimited(wait)) if wait == long));
        }
        assert_eq!(Instant::now(), start);
    }
}
