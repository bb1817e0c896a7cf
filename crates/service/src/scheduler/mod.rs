//! Doing each match's jobs when they fall due. A match has at most one task, and many run at once.

mod front_end;
mod jobs;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use hexroutes_matches::ids::MatchId;
use hexroutes_matches::time::{SECOND, Timestamp};
use tokio::sync::Notify;
use tokio::time::{MissedTickBehavior, sleep, timeout};
use tokio_util::task::TaskTracker;

pub use front_end::FrontEnd;
pub(crate) use jobs::JobError;

use crate::queries::lists::{self, Due};
use crate::shards::Shards;
use crate::store::{DB_TIMEOUT, StoreError, within};
use crate::stored::{Job, MatchKey};
use crate::workers::Workers;
use crate::{Commits, Matches, Verdict, lock};

/// How often the database is asked what is due. Work that this process commits starts at once.
const POLL: Duration = Duration::from_millis(250);
/// Work this close is picked up early and timed exactly.
const LOOK_AHEAD: Duration = Duration::from_millis(600);
/// The most matches served at once, at live paces and at the rest. Others wait in their rows.
const MOST_TASKS: usize = 512;
/// An attempt that takes longer is stuck on a silent connection. Discord remembers a nonce for
/// longer than this, so starting again posts nothing twice.
pub const LONGEST_ATTEMPT: Duration = Duration::from_secs(120);

pub struct Scheduler<F: FrontEnd> {
    matches: Arc<Matches<F::State>>,
    workers: Arc<Workers>,
    front_end: Arc<F>,
    /// Once this is closed, work in flight is finished and nothing is started from the clock.
    tracker: TaskTracker,
    /// The matches being served: slower ones, then those at a live pace.
    tasks: [Mutex<HashMap<MatchId, Task>>; 2],
}

/// The way to reach a match's task.
#[derive(Default)]
struct Task {
    wake: Arc<Notify>,
    /// The match changed while the task was running, so the task looks again before it ends.
    has_changed: bool,
}

impl<F: FrontEnd> Scheduler<F> {
    pub fn new(
        matches: Arc<Matches<F::State>>,
        workers: Arc<Workers>,
        front_end: Arc<F>,
        tracker: TaskTracker,
    ) -> Arc<Self> {
        Arc::new(Self {
            matches,
            workers,
            front_end,
            tracker,
            tasks: Default::default(),
        })
    }

    /// Serves what is committed and what comes due, for as long as it is polled.
    pub async fn run(self: &Arc<Self>, commits: Commits<F::State>) {
        tokio::join!(self.follow(commits), self.keep_polling());
    }

    async fn follow(self: &Arc<Self>, mut commits: Commits<F::State>) {
        while let Some(stored) = commits.recv().await {
            let horizon = self.matches.clock.now() + LOOK_AHEAD;
            // Whoever ended a match records its result next, and that commit comes here too.
            if !stored.has_unrecorded_result
                && stored.due_at().is_some_and(|due_at| due_at <= horizon)
            {
                self.serve(stored.key(), stored.game.pace().is_live(), None);
            }
        }
    }

    async fn keep_polling(self: &Arc<Self>) {
        let mut ticks = tokio::time::interval(POLL);
        ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
        loop {
            ticks.tick().await;
            if let Err(error) = self.poll().await {
                tracing::warn!(%error, "could not look for matches that are due");
            }
        }
    }

    async fn poll(self: &Arc<Self>) -> Result<(), StoreError> {
        let horizon = self.matches.clock.now() + LOOK_AHEAD;
        for shards in self.connected_shards() {
            for due in self.servable(shards, horizon).await? {
                self.serve(due.key, due.has_live_pace, Some(due));
            }
        }
        Ok(())
    }

    /// The matches that are due, less those in unavailable servers. Those stay first in the list
    /// for as long as their server is away, so it is read far enough to get past them.
    async fn servable(&self, shards: Shards, horizon: Timestamp) -> Result<Vec<Due>, StoreError> {
        let mut limit = 2 * MOST_TASKS;
        loop {
            let query = lists::due(&self.matches.store, shards, horizon, limit);
            let (servable, stuck): (Vec<_>, Vec<_>) = within(DB_TIMEOUT, query)
                .await?
                .into_iter()
                .partition(|due| {
                    due.server.is_none() || self.matches.health.is_server_available(due.server)
                });
            if stuck.len() + MOST_TASKS <= limit {
                return Ok(servable);
            }
            limit *= 4;
        }
    }

    /// A disconnected shard's backlog must not fill the list that the others are served from.
    fn connected_shards(&self) -> Vec<Shards> {
        let (health, all) = (&self.matches.health, self.matches.health.shards());
        if all.ids().all(|shard| health.is_shard_connected(shard)) {
            return vec![all];
        }
        let connected = all.ids().filter(|&shard| health.is_shard_connected(shard));
        connected.map(|shard| all.only(shard)).collect()
    }

    /// Makes sure that a task looks at the match, unless too many are running. `row` is set if the
    /// match was found by polling, and not by a commit.
    fn serve(self: &Arc<Self>, key: MatchKey, has_live_pace: bool, row: Option<Due>) {
        let mut tasks = lock(&self.tasks[usize::from(has_live_pace)]);
        if let Some(task) = tasks.get_mut(&key.id) {
            if row.is_none() {
                task.has_changed = true;
                task.wake.notify_one();
            }
        } else if tasks.len() < MOST_TASKS && (row.is_none() || !self.tracker.is_closed()) {
            let wake = Arc::clone(&tasks.entry(key.id).or_default().wake);
            self.tracker
                .spawn(Arc::clone(self).run_task(key, has_live_pace, row, wake));
        }
    }

    async fn run_task(
        self: Arc<Self>,
        key: MatchKey,
        has_live_pace: bool,
        mut row: Option<Due>,
        wake: Arc<Notify>,
    ) {
        loop {
            // On its own task, so that a panic spoils one attempt and the match is still released.
            let work = Arc::clone(&self).do_jobs(key, row.take(), Arc::clone(&wake));
            let attempt = tokio::spawn(async { timeout(LONGEST_ATTEMPT, work).await? });
            if let Err(error) = attempt.await.unwrap_or_else(|panic| Err(panic.into())) {
                tracing::error!(match_id = %key.id, %error, "a match could not be served");
                sleep(SECOND).await;
            }
            let mut tasks = lock(&self.tasks[usize::from(has_live_pace)]);
            match tasks.get_mut(&key.id) {
                Some(task) if task.has_changed => task.has_changed = false,
                _ => return drop(tasks.remove(&key.id)),
            }
        }
    }

    /// Performs a match's jobs until none is due or near.
    async fn do_jobs(
        self: Arc<Self>,
        mut key: MatchKey,
        row: Option<Due>,
        wake: Arc<Notify>,
    ) -> Result<(), JobError> {
        let matches = &self.matches;
        if let Some(row) = row {
            matches
                .reconcile(row, matches.clock.now() + LOOK_AHEAD)
                .await?;
        }
        loop {
            let found = matches.get(key).await?;
            if !found.is_some_and(|game| matches.health.is_connected(game.stored.clock_server())) {
                return Ok(());
            }
            let Verdict::Done(game) = matches.catch_up(key).await? else {
                return Ok(());
            };
            key = game.key();
            let (stored, now, is_stopping) =
                (&game.stored, matches.clock.now(), self.tracker.is_closed());
            match (stored.job(now), stored.due_at()) {
                (Some(Job::Expire), _) if is_stopping => return Ok(()),
                (Some(job), _) => self.perform(job, stored).await?,
                (None, Some(due_at)) if due_at <= now + LOOK_AHEAD && !is_stopping => {
                    self.prepare_to_expire(stored);
                    timeout(due_at.since(now), wake.notified()).await.ok();
                }
                (None, _) => return Ok(()),
            }
        }
    }
}
